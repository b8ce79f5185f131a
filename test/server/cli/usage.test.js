import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { assistant, at, jsonLines, meta, record, turn, user } from '../../agents/logs.js';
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
function verdict(args, env = {}) {
  const home = join(folder, 'home');
  const options = { cwd: folder, encoding: 'utf8', env: { HOME: home, USERPROFILE: home, ...env } };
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

  it('is partial for the logs of sub-agents that were written in the period', () => {
    write('log/subagents/agent-1.jsonl', jsonLines([assistant(1, 's', [9, 9])]), 1);
    usage('--log', 'log.jsonl');
    expect(written()).toMatchObject({ status: 'partial', calls: 1 });
    usage('--log', 'log.jsonl', '--since', at(2));
    expect(written()).toMatchObject({ status: 'measured', calls: 1 });
  });
});

describe('--codex', () => {
  function rollout(name, cwd, minute, home = 'home/.codex') {
    const entries = [meta({ cwd }), turn(1, name), record(2, 'r', [1, 1])];
    write(`${home}/sessions/2024/03/01/rollout-${name}.jsonl`, jsonLines(entries), minute);
  }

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
    rollout('moved', folder, 3, 'moved');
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
