import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { CLAUDE, CODEX } from '../../agents/screens.js';
import { CLI } from '../../support/lsp.js';

const folder = mkdtempSync(join(tmpdir(), 'verdict-status-'));
afterAll(() => rmSync(folder, { recursive: true }));

function status(args, input = '', files = {}) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return spawnSync(process.execPath, [CLI, 'status', ...args.split(' ')], { cwd: folder, encoding: 'utf8', input });
}

describe('verdict status', () => {
  it('prints the state first, for a file with a byte order mark and CRLF', () => {
    const files = { 'screen.txt': `\uFEFF${CODEX.approval['a command'].join('\r\n')}\r\n` };
    expect(status('--agent codex screen.txt', '', files)).toMatchObject({
      status: 0,
      stdout: `approval
question: Would you like to run this? (rm weeds)
choice: Go ahead (y)
choice: Stop (esc)
last words: Three beds fit.\n`,
    });
  });

  const [WORKING, IDLE] = [CLAUDE.working['a spinner above the prompt'], CLAUDE.idle['a boxed prompt']];
  const frames = (lineEnd) => [WORKING, IDLE].map((lines) => `\x1b[2J\x1b[H${lines.join(lineEnd)}`);

  it.each([
    ['text', WORKING.join('\n'), 'working'],
    ['nothing', '', 'unknown'],
    ['a character that is repeated two billion times', 'a\x1b[2147483647b', 'unknown'],
    ['raw output', frames('\r\n').join(''), 'idle'],
    ['raw output with bare line feeds', frames('\n').join(''), 'idle'],
    ['a recording', JSON.stringify({ chunks: frames('\r\n').map((data) => ({ data })) }), 'idle'],
  ])('reads %s from stdin', (_, input, state) => {
    expect(status('--agent claude', input).stdout.split('\n')[0]).toBe(state);
  });

  it('takes profiles from a file', () => {
    const files = { 'mine.json': JSON.stringify({ bot: { spinner: { patterns: [{ regex: 'busy' }] } } }) };
    expect(status('--agent bot --profiles mine.json', 'busy', files).stdout).toBe('working\n');
  });

  it.each([
    ['screen.txt', 'Call it like this'],
    ['--agent cluade', 'There is no profile "cluade". Did you mean "claude"?'],
    ['--agent codex none.txt', 'Cannot read none.txt: no such file or directory.'],
    ['--agent bot --profiles bad.json', 'bad.json: The profile "bot" is not used. It must be an object'],
    ['--agent bot --profiles cut.json', 'Cannot read cut.json: '],
  ])('refuses %s', (args, message) => {
    const result = status(args, '', { 'bad.json': '{ "bot": 1 }', 'cut.json': '{' });
    expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});

it('keeps the terminal emulator out of every bundle but its own', () => {
  const hasEmulator = (name) => readFileSync(join(dirname(CLI), `${name}.js`), 'utf8').includes('windowsPty');
  expect(['agents', 'cli', 'extension', 'server'].filter(hasEmulator)).toEqual(['agents']);
});
