import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import {
  assistant,
  at,
  compaction,
  jsonLines,
  meta,
  record,
  sideCall,
  spawned,
  total,
  turn,
  user,
} from '../../agents/logs.js';
import { feedback, plan } from '../../support/fixtures.js';
import { CLI } from '../../support/lsp.js';

const REVIEW = 'plan.review.json';
const LOG = [user(1), assistant(2, 'a', [1200, 30, 400, 5])];

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'verdict-usage-'));
  write(REVIEW, JSON.stringify(plan(), null, 2));
  write('log.jsonl', jsonLines(LOG));
});
afterEach(() => rmSync(folder, { recursive: true }));

function write(name, text, minute) {
  const file = join(folder, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  if (minute !== undefined) utimesSync(file, new Date(at(minute)), new Date(at(minute)));
}

/** The home is always the test's own, so that no real session is ever read. */
function verdict(args, env = {}, cwd = '.') {
  const home = join(folder, 'home');
  const options = { cwd: join(folder, cwd), encoding: 'utf8', env: { HOME: home, USERPROFILE: home, ...env } };
  return spawnSync(process.execPath, [CLI, ...args], options);
}

const usage = (...args) => verdict(['usage', REVIEW, ...args]);
const text = () => readFileSync(join(folder, REVIEW), 'utf8');
const written = () => JSON.parse(text()).usage;

it.each([
  [['--log', 'other.jsonl'], 'The log holds no session'],
  [['--codex'], 'No Codex session was found'],
])('with %j, which finds no session, says so in the review unless that would replace counts', (args, cause) => {
  write('other.jsonl', '{"level":"info"}\n');
  expect(usage(...args).status).toBe(0);
  expect(written()).toMatchObject({ status: 'unavailable', reason: expect.stringContaining(cause) });
  usage('--log', 'log.jsonl');
  const measured = text();
  expect(usage(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(`${cause}.* keeps the counts`) });
  expect(text()).toBe(measured);
});

describe('--log', () => {
  it('writes numbers and names only, and the review still passes', () => {
    expect(usage('--log', 'log.jsonl')).toMatchObject({
      status: 0,
      stdout: `Wrote the usage in ${REVIEW}, from log.jsonl.
measured: 1 call; tokens: 1,200 input, 30 output, 400 read from cache, 5 written to cache.\n`,
    });
    expect(written().tokens).toEqual({ input: 1200, output: 30, cacheRead: 400, cacheWrite: 5 });
    expect(JSON.stringify(written())).not.toMatch(/garden|oak|jsonl/);
    expect(verdict(['check', REVIEW]).status).toBe(0);
  });

  it.each([
    ['four spaces', (review) => `${JSON.stringify(review, null, 4)}\n`],
    [
      'tabs, CRLF and a byte order mark',
      (review) => `\uFEFF${JSON.stringify(review, null, '\t').replaceAll('\n', '\r\n')}`,
    ],
    ['one line', (review) => JSON.stringify(review)],
  ])('keeps a file with %s as it is, on adding and on replacing', (_, format) => {
    write(REVIEW, format(plan()));
    for (const [since, status] of [
      [at(0), 'measured'],
      [at(9), 'unavailable'],
    ]) {
      usage('--log', 'log.jsonl', '--since', since);
      const after = JSON.parse(text().trim());
      expect(text()).toBe(format(after));
      expect(after).toEqual({ ...plan(), usage: expect.objectContaining({ status }) });
    }
  });

  it('reads a log with a byte order mark, CRLF and lines longer than a buffer', () => {
    const long = { ...assistant(3, 'b', [1, 1]), padding: 'é🌱'.repeat(100_000) };
    write('log.jsonl', `\uFEFF${jsonLines([LOG[1], long], '\r\n').trimEnd()}`);
    usage('--log', 'log.jsonl');
    expect(written()).toMatchObject({ status: 'measured', calls: 2 });
  });

  it('counts the sub-agents and compactions that are logged beside it', () => {
    write('log.jsonl', jsonLines([...LOG, compaction(3)]));
    write('log/subagents/agent-1.jsonl', jsonLines([assistant(1, 's', [9, 9])]));
    write('log/subagents/agent-1.meta.json', '{ "usage": ');
    write('log/subagents/deeper/agent-2.jsonl', jsonLines([assistant(1, 't', [20, 1])]));
    write('log/subagents/model-calls/calls.jsonl.record', jsonLines(sideCall(3, 'c', [300, 5])));
    expect(usage('--log', 'log.jsonl').stdout).toContain('from log.jsonl and 3 more logs.');
    expect(written()).toMatchObject({ status: 'measured', calls: 4, tokens: { input: 1529 } });
    usage('--log', 'log.jsonl', '--since', at(2));
    expect(written()).toMatchObject({ status: 'measured', calls: 2, tokens: { input: 1500 } });
  });

  it('finds the sub-agents in the folder of a rollout, and counts no copy of one twice', () => {
    const main = jsonLines([meta({ id: 'main' }), turn(1), total(2, [5, 1])]);
    const helper = jsonLines([meta({ id: 'helper', parent_thread_id: 'main' }), turn(1), total(2, [70, 1])]);
    for (const name of ['main', 'main-copy']) write(`kept/rollout-${name}.jsonl`, main);
    for (const name of ['helper', 'helper-copy']) write(`kept/rollout-${name}.jsonl`, helper);
    usage('--log', 'kept/rollout-main.jsonl');
    expect(written()).toMatchObject({ status: 'measured', calls: 2, tokens: { input: 75 } });
  });
});

describe('--claude', () => {
  const session = (id, home = 'home/.claude') =>
    write(`${home}/projects/-elsewhere/${id}.jsonl`, jsonLines([assistant(1, 'a', [1, 1], id)]));

  it.each([[['--claude']], [[]]])('takes the session that the environment names, with %j', (args) => {
    for (const id of ['mine', 'other']) session(id);
    verdict(['usage', REVIEW, ...args], { CLAUDE_CODE_SESSION_ID: 'mine' });
    expect(written().models).toEqual(['mine']);
  });

  it('looks in CLAUDE_CONFIG_DIR, and says when the log is not there', () => {
    session('mine', 'moved');
    verdict(['usage', REVIEW], { CLAUDE_CODE_SESSION_ID: 'mine' });
    expect(written().reason).toBe('No log was found of the Claude Code session in CLAUDE_CODE_SESSION_ID.');
    verdict(['usage', REVIEW], { CLAUDE_CODE_SESSION_ID: 'mine', CLAUDE_CONFIG_DIR: join(folder, 'moved') });
    expect(written().models).toEqual(['mine']);
  });

  it('must be given when the environment names a session of each agent', () => {
    session('mine');
    const env = { CLAUDE_CODE_SESSION_ID: 'mine', CODEX_THREAD_ID: 'other' };
    expect(verdict(['usage', REVIEW], env)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Add --claude'),
    });
    verdict(['usage', REVIEW, '--claude'], env);
    expect(written().models).toEqual(['mine']);
  });
});

describe('--codex', () => {
  const DAY = 'home/.codex/sessions/2024/03/01';

  /** Its one call is of a model with the rollout's name, so the models show which rollouts were counted. */
  function rollout(name, cwd, minute, { into = DAY, more = [], ...head } = {}) {
    const entries = [meta({ id: name, cwd, ...head }), turn(1, name), record(2, name, [1, 1]), ...more];
    write(`${into}/rollout-${name}.jsonl`, jsonLines(entries), minute);
  }

  function counted(env, cwd) {
    expect(verdict(['usage', join(folder, REVIEW), '--codex'], env, cwd).status).toBe(0);
    return written().models?.sort();
  }

  function family() {
    rollout('main', folder, 3, { more: [spawned(2, 'child')] });
    rollout('child', folder, 5, { parent_thread_id: 'main', into: 'home/.codex/sessions/2024/03/02' });
    rollout('grandchild', '/elsewhere', 6, { source: { subagent: { thread_spawn: { parent_thread_id: 'child' } } } });
    rollout('critic', folder, 7, { thread_source: 'subagent', session_id: 'main' });
    return ['child', 'critic', 'grandchild', 'main'];
  }

  it('counts sub-agents at any depth, and takes none for the session', () => {
    const members = family();
    rollout('fork', folder, 2, { forked_from_id: 'main', history_base: { thread_id: 'main' } });
    rollout('stranger', folder, 8, { parent_thread_id: 'gone' });
    expect(counted()).toEqual(members);
    expect(written().status).toBe('measured');
  });

  it.each([
    { CODEX_THREAD_ID: 'main' },
    { CODEX_THREAD_ID: 'grandchild' },
    { CODEX_SESSION_ID: 'main', CODEX_THREAD_ID: 'unlogged' },
  ])('takes the session of %j, though another is newer', (env) => {
    const members = family();
    rollout('newer', folder, 9);
    expect(counted(env)).toEqual(members);
  });

  it('takes no other session for the one that the environment names', () => {
    rollout('other', folder, 3);
    expect(counted({ CODEX_THREAD_ID: 'gone' })).toBeUndefined();
    expect(written().reason).toBe('No log was found of the Codex session in CODEX_THREAD_ID.');
  });

  it('takes an archived session, with its sub-agents wherever they are', () => {
    rollout('older', folder, 3);
    rollout('archived', folder, 4, { into: 'home/.codex/archived_sessions' });
    rollout('child', folder, 4, { parent_thread_id: 'archived' });
    expect(counted()).toEqual(['archived', 'child']);
  });

  it('counts each rollout of a session that was rewound', () => {
    rollout('before', folder, 3, { id: 'main' });
    rollout('after', folder, 4, { id: 'main', history_base: { thread_id: 'main' } });
    expect(counted()).toEqual(['after', 'before']);
    expect(written().status).toBe('measured');
  });

  it('finds the session from a subfolder: the nearest, or in a repository its newest', () => {
    write('shed/tools/rake.txt', '');
    rollout('above', folder, 5);
    expect(counted({}, 'shed/tools')).toEqual(['above']);
    rollout('shed', join(folder, 'shed'), 4);
    rollout('tools', join(folder, 'shed/tools'), 3);
    expect(counted({}, 'shed/tools')).toEqual(['tools']);
    write('shed/.git/HEAD', '');
    expect(counted({}, 'shed/tools')).toEqual(['shed']);
  });

  it('is partial when the rollout of a sub-agent cannot be read', () => {
    rollout('main', folder, 3, { more: [spawned(2, 'child')] });
    mkdirSync(join(folder, DAY, 'rollout-child.jsonl'));
    expect(counted()).toEqual(['main']);
    expect(written()).toMatchObject({ status: 'partial', reason: 'Left out: 1 sub-agent with no log to read.' });
  });

  it('takes the newest rollout of this folder, also through a link', () => {
    symlinkSync(folder, join(folder, 'link'), 'junction');
    rollout('older', folder, 3);
    rollout('newer', join(folder, 'link'), 4);
    rollout('elsewhere', join(folder, 'gone'), 5);
    write('home/.codex/sessions/2024/03/01/rollout-empty.jsonl', '', 6);
    expect(usage('--codex').stdout).toContain('rollout-newer.jsonl');
    expect(written().models).toEqual(['newer']);
  });

  it('looks in CODEX_HOME', () => {
    rollout('usual', folder, 5);
    rollout('moved', folder, 3, { into: 'moved/sessions' });
    verdict(['usage', REVIEW, '--codex'], { CODEX_HOME: join(folder, 'moved') });
    expect(written().models).toEqual(['moved']);
  });

  it('is unavailable without a rollout, or with a stale one', () => {
    expect(usage('--codex').status).toBe(0);
    expect(written()).toMatchObject({ status: 'unavailable', reason: 'No Codex session was found for this folder.' });
    rollout('stale', folder, 3);
    usage('--codex', '--since', at(4));
    expect(written().reason).toBe('No Codex session was found for this folder in this period.');
  });
});

describe('a wrong call', () => {
  it.each([
    [[], 'Call it like this'],
    [['--log', 'log.jsonl', '--codex'], 'Call it like this'],
    [['--claude', '--codex'], 'Call it like this'],
    [['--claude'], '--claude needs CLAUDE_CODE_SESSION_ID'],
    [['--log', 'log.jsonl.zst'], 'it is compressed'],
    [['--log', 'none.jsonl'], 'Cannot read none.jsonl: no such file or directory.'],
    [['--log', '.'], 'Cannot read .: '],
    [['--log', 'log.jsonl', '--since', '2024-03-01T09:00'], 'is not a date and time with a zone'],
    [['--log', 'log.jsonl', '--since', '2999-01-01T00:00:00Z'], 'is in the future'],
  ])('changes nothing: %j', (args, message) => {
    const before = text();
    expect(usage(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(text()).toBe(before);
  });

  it.each([
    ['{ "title": ', 'json-syntax'],
    ['{ "name": "garden" }', 'This file is not a review.'],
    [JSON.stringify(feedback(plan())), 'This file is feedback'],
  ])('leaves alone what is no review: %#', (content, message) => {
    write(REVIEW, content);
    expect(usage('--log', 'log.jsonl')).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(text()).toBe(content);
  });
});
