import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { EXAMPLES } from '../../../scripts/editor/profile.mjs';
import { ENTRY, feedback, flow, nextPlan, plan } from '../../support/fixtures.js';
import { CLI } from '../../support/lsp.js';
import { textOf } from '../../support/memory-host.js';

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'verdict-check-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

function check(files, ...args) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), Buffer.isBuffer(content) ? content : textOf(content));
  }
  return spawnSync(process.execPath, [CLI, 'check', ...args], { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 26 });
}

const report = (files, ...args) => JSON.parse(check(files, ...args, '--format', 'json').stdout);
const SLIP = flow({ 'flow/start': 'shelv' });
const SLIP_LINE = textOf(SLIP).split('\n').indexOf('    "start": "shelv",');
const MESSAGE = 'There is no screen "shelv". Did you mean "shelf"?';

describe('text', () => {
  it('passes the examples', () => {
    const { status, stdout } = check({}, EXAMPLES, '--root', EXAMPLES);
    expect(stdout).toMatch(/3 rounds: .*\nChecked 13 files: no problems\.\n$/);
    expect(status).toBe(0);
  });

  it('fails on an error, and counts lines and columns from 1', () => {
    const stdout = `a.json:${SLIP_LINE + 1}:14: error flow-resolves: ${MESSAGE}\nChecked 1 file: 1 error, 0 warnings.\n`;
    expect(check({ 'a.json': SLIP }, 'review', 'a.json')).toMatchObject({ status: 1, stdout, stderr: '' });
  });

  it('passes with a warning', () => {
    const stdout = expect.stringContaining('0 errors, 1 warning');
    expect(check({ 'a.json': plan({ allowAddedItems: false }) }, 'a.json')).toMatchObject({ status: 0, stdout });
  });

  it('finds the chain of one file, and points at the earlier answer', () => {
    const files = {
      'a.json': plan(),
      'b.json': feedback(plan(), { verdicts: { beds: 'unset' } }),
      'c.json': nextPlan(),
    };
    const { stdout } = check(files, 'a.json');
    expect(stdout).toMatch(/^c\.json:\d+:3: error gaps-carried: .*\n {4}The earlier answer\. b\.json:\d+:17\n/);
    expect(stdout).toContain('1 dropped: "Three raised beds"');
  });
});

describe('JSON', () => {
  it('has the promised members, and no others', () => {
    const range = { start: { line: SLIP_LINE, character: 13 }, end: { line: SLIP_LINE, character: 20 } };
    expect(report({ 'a.json': SLIP }, 'review', 'a.json')).toEqual({
      ok: false,
      mode: 'review',
      problems: [
        { severity: 'error', code: 'flow-resolves', message: MESSAGE, file: 'a.json', pointer: '/flow/start', range },
      ],
    });
  });

  it('arrives whole through a pipe', () => {
    const items = Array.from({ length: 3000 }, (_, index) => ({ id: `i${index}`, title: 7 }));
    const { problems } = report({ 'a.json': plan({ items }) }, 'a.json');
    expect(problems.filter(({ code }) => code === 'matches-the-schema')).toHaveLength(3000);
  });

  it("takes a mode's name for a folder when no file follows", () => {
    expect(report({ 'review/a.json': plan() }, 'review')).toEqual({ ok: true, mode: 'auto', problems: [] });
  });

  it('leaves foreign files and dependencies alone', () => {
    const files = { 'a.json': plan(), 'de/review.json': { title: 'Bewertung' }, 'node_modules/x/a.review.json': '{' };
    expect(report(files).problems).toEqual([]);
  });
});

describe('files as they are saved', () => {
  it('reads a byte order mark and CRLF as it reads a clean file', () => {
    const saved = `\uFEFF${textOf(SLIP).replaceAll('\n', '\r\n')}`;
    expect(report({ 'a.json': saved }, 'a.json')).toEqual(report({ 'a.json': SLIP }, 'a.json'));
  });

  it.each([['a.review.json'], ['.']])('names UTF-16 as the cause, when given %s', (path) => {
    const files = { 'a.review.json': Buffer.from(`\uFEFF${textOf(plan())}`, 'utf16le') };
    expect(check(files, path)).toMatchObject({ status: 2, stderr: expect.stringMatching(/a\.review\.json: .*UTF-16/) });
  });

  it('names UTF-16 without a byte order mark too', () => {
    const files = { 'a.review.json': Buffer.from(textOf(plan()), 'utf16le') };
    expect(report(files).problems).toMatchObject([{ message: expect.stringContaining('UTF-16') }]);
  });
});

describe('--root', () => {
  const pointing = (ref) => flow({ 'items/0/step/outcomes/0/system': [{ ...ENTRY, status: 'exists', ref }] });
  const messages = (ref, ...args) => {
    const files = { 'a.json': pointing(ref), 'app/code.js': 'one\r\ntwo', 'beside.js': 'one' };
    return report(files, 'a.json', ...args).problems.map(({ message }) => message);
  };

  it('has no default', () => {
    expect(messages('app/code.js:1')).toEqual([expect.stringContaining('Pass --root')]);
  });

  it('counts a last line without a line end', () => {
    expect(messages('code.js:2', '--root', 'app')).toEqual([]);
    expect(messages('code.js:3', '--root', 'app')).toEqual([expect.stringContaining('only 2 lines')]);
  });

  it('refuses a folder, and a way out by path or by link', () => {
    expect(messages('app:1', '--root', '.')).toEqual([expect.stringContaining('not a file')]);
    symlinkSync(join(folder, 'beside.js'), join(folder, 'app/link.js'));
    for (const ref of ['../beside.js:1', 'link.js:1']) {
      expect(messages(ref, '--root', 'app')).toEqual([expect.stringContaining('out of the project')]);
    }
  });
});

it.each([
  [['gone.json'], 'Cannot read gone.json: no such file'],
  [['pair', 'a.json'], 'verdict check pair REVIEW FEEDBACK'],
  [['piar', 'a.json', 'a.json'], 'Did you mean "pair"?'],
  [['a.json', '--format', 'xml'], '--format must be text or json'],
  [['a.json', '--root', 'a.json'], '--root must be a folder'],
  [['a.json', '--fast'], '--fast'],
  [['empty'], 'no review or feedback in empty'],
])('exits with 2 on %j', (args, words) => {
  const result = check({ 'a.json': plan(), 'empty/notes.txt': '' }, ...args);
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});

it('refuses an empty path, and does not take it for the current folder', () => {
  expect(check({ 'a.review.json': plan() }, '')).toMatchObject({ status: 2, stdout: '' });
});
