// How the commands and the MCP tools meet a full disk, pipes, devices and control characters.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CODEX } from '../../agents/screens.js';
import { feedback, plan } from '../../support/fixtures.js';
import { folderWith } from '../../support/folder.js';
import { CLI } from '../../support/lsp.js';
import { describeUnless } from '../../support/needs.js';
import { connect } from '../mcp/client.js';

const OBJECTION = feedback(plan(), { verdicts: { beds: 'disagree' } });
const ANSWERED = { 'a.review.json': plan(), 'a.feedback.json': OBJECTION };

/** Runs a line of bash, in which `verdict` is the command. One that hangs is ended, and has no status. */
function shell({ root }, line) {
  const env = { ...process.env, NODE: process.execPath, CLI };
  const script = `verdict() { exec "$NODE" "$CLI" "$@"; }; ${line}`;
  return spawnSync('bash', ['-c', script], { cwd: root, env, encoding: 'utf8', timeout: 20_000 });
}

describeUnless(process.platform === 'win32' && 'it needs bash and named pipes', 'on a POSIX system', () => {
  it.each([
    ['next a.review.json', 0],
    ['next a.review.json', 1],
    ['init decision b.review.json', 1],
  ])('"%s" leaves nothing when only %i KiB fit, and can be tried again', (call, blocks) => {
    const folder = folderWith({ ...ANSWERED, 'a.review.json': plan({ intro: 'A long text. '.repeat(90) }) });
    const stderr = expect.stringMatching(/^Cannot write .*review\.json: file too large/);
    expect(shell(folder, `ulimit -f ${blocks}; verdict ${call}`)).toMatchObject({ status: 2, stderr });
    expect(folder.names()).toEqual(['a.feedback.json', 'a.review.json']);
    expect(shell(folder, `verdict ${call}`).status).toBe(0);
  });

  it.each([0o664, 0o600, 0o775])('a file that is rewritten keeps the mode %i', (mode) => {
    const folder = folderWith({ 'a.review.json': plan() });
    chmodSync(folder.path('a.review.json'), mode);
    expect(shell(folder, 'umask 077; verdict usage a.review.json --log /dev/null').status).toBe(0);
    expect(folder.json('a.review.json').usage).toBeDefined();
    expect(statSync(folder.path('a.review.json')).mode & 0o777).toBe(mode);
  });

  function withPipes(...names) {
    const folder = folderWith({ 'a.review.json': plan() });
    execFileSync('mkfifo', names, { cwd: folder.root });
    return folder;
  }

  it.each([
    'check pipe',
    'check review pipe',
    'check /dev/zero',
    'answer a.review.json pipe',
    'next pipe',
    'report pipe',
    'render pipe',
    'desk cost pipe',
    'status --agent codex pipe',
    'usage a.review.json --log pipe',
    'usage pipe --log /dev/null',
  ])('"%s" is refused at once', (call) => {
    const stderr = expect.stringMatching(
      /^Cannot \w+ (pipe|\/dev\/zero): it is not a regular file\.\n(Nothing was written\.\n)?$/,
    );
    expect(shell(withPipes('pipe'), `verdict ${call}`)).toMatchObject({ status: 2, stderr });
  });

  it.each(['pipe', '>(cat)'])('a page is not written into %s', (out) => {
    const stderr = expect.stringContaining('is no unanswered page');
    expect(shell(withPipes('pipe'), `verdict render a.review.json ${out}`)).toMatchObject({ status: 2, stderr });
  });

  it.each([
    ["echo '{}' | verdict answer a.review.json /dev/stdin", 'Wrote a.feedback.json'],
    ["verdict answer a.review.json <(echo '{}')", 'Wrote a.feedback.json'],
    ['verdict check <(cat a.review.json)', 'no problems'],
    ['verdict status --agent codex <(echo)', 'unknown'],
    ["verdict usage a.review.json --log <(echo '{}')", 'Wrote the usage'],
  ])('%s reads what the shell hands over', (line, words) => {
    const stdout = expect.stringContaining(words);
    expect(shell(folderWith({ 'a.review.json': plan() }), line)).toMatchObject({ status: 0, stdout });
  });

  it('every MCP tool refuses a pipe, also one in the place of feedback', async () => {
    const { call } = await connect(withPipes('pipe', 'a.feedback.json').root);
    const refusal = { isError: true, text: expect.stringContaining('it is not a regular file') };
    for (const review of ['pipe', 'a.review.json']) {
      expect(await call('check', { paths: [review] })).toMatchObject(refusal);
      for (const tool of ['get_feedback', 'start_next_round', 'write_report']) {
        expect(await call(tool, { review })).toMatchObject(refusal);
      }
    }
  });

  it('a link that leads nowhere does not pass for "not answered yet"', () => {
    const folder = folderWith({ 'a.review.json': plan() });
    symlinkSync('gone.json', folder.path('a.feedback.json'));
    expect(folder.verdict('check', 'a.review.json')).toMatchObject({
      status: 2,
      stderr: 'Cannot read a.feedback.json: it is not a regular file.\n',
      stdout: expect.stringContaining('Checked 1 file: 1 more could not be read.'),
    });
  });

  describe('control characters', () => {
    const NAME = 'a\u001b[2J\n\u009b\u202e.review.json';
    const SHOWN = String.raw`a\u001b[2J\u000a\u009b\u202e.review.json`;
    const RAW = /(?!\n)[\p{Cc}\u202e]/u;

    function expectEscaped(text, shown) {
      expect(text).toContain(shown);
      expect(text).not.toMatch(RAW);
    }

    it.each([
      ['check', '.'],
      ['check', `gone-${NAME}`],
      ['check', `--${NAME}`],
      ['init', 'decision', `new-${NAME}`],
      ['answer', 'other.json', NAME],
      ['desk', 'cost', NAME],
      ['usage', NAME, '--log', '/dev/null'],
    ])('in a name are escaped by %s', (...args) => {
      const { stdout, stderr } = folderWith({ [NAME]: plan(), 'other.json': plan({ id: 'other' }) }).verdict(...args);
      expectEscaped(stdout + stderr, SHOWN);
    });

    it('in JSON are escaped, and read back as they were', () => {
      const { stdout } = folderWith({ [NAME]: plan({ title: 7 }) }).verdict('check', '--format', 'json');
      expect(stdout).not.toMatch(RAW);
      expect(JSON.parse(stdout).problems).toMatchObject([{ file: NAME }]);
    });

    it("in an agent's last words are escaped", () => {
      const screen = CODEX.approval['a command'].join('\n').replace('Three beds', 'Three \u202ebeds');
      const { stdout } = folderWith({ 'screen.txt': screen }).verdict('status', '--agent', 'codex', 'screen.txt');
      expect(stdout).toContain('last words: Three');
      expect(stdout).not.toMatch(RAW);
    });

    it('in names and notes reach no agent', async () => {
      const answers = feedback(plan(), {}, { 'responses/0/note': 'Fine\u001b]0;x\u0007\nSecond line' });
      const { call } = await connect(folderWith({ [NAME]: plan(), 'f.json': answers }).root);
      expectEscaped((await call('check')).text, SHOWN);
      expectEscaped((await call('get_feedback', { review: NAME })).text, '  > Fine\\u001b]0;x\\u0007\n  > Second line');
    });
  });
});
