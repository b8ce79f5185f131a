import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { EXAMPLES, PROJECT } from '../../scripts/editor/profile.mjs';
import { callOf, machine, valueOfFlag } from './support.js';

const START = join(PROJECT, 'scripts/start.mjs');
const start = (env) => spawnSync(process.execPath, [START], { env, encoding: 'utf8' });
const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

/** Like the real launcher, it leaves the listening to a child process. */
const LISTENS = `require('node:child_process').spawn(process.execPath, ['-e', \`
  const server = require('node:net').createServer((socket) => socket.end()).listen(0, '127.0.0.1', () =>
    console.log('HTTP server listening on http://127.0.0.1:' + server.address().port + '/'));
\`], { stdio: 'inherit' });`;

const ASKS_FOR_CHANGES = `fs.writeFileSync('answers.json', '{ "verdicts": { "go-ahead": "change" } }');
require('node:child_process').execFileSync(process.execPath, [
  ${JSON.stringify(join(PROJECT, 'dist/cli.js'))}, 'answer', 'plan/prices-2.review.json', 'answers.json',
]);`;

async function startServed(env) {
  const child = spawn(process.execPath, [START], { env });
  onTestFinished(() => child.kill());
  let output = '';
  child.stdout.on('data', (chunk) => {
    output += chunk;
  });
  await expect.poll(() => output).toContain('Ctrl+C');
  return { child, port: Number(/Address: +http:\/\/127\.0\.0\.1:(\d+)/.exec(output)[1]), output };
}

function isListening(port) {
  return new Promise((resolve) => {
    connect(port, '127.0.0.1', () => resolve(true)).on('error', () => resolve(false));
  });
}

describe('npm start', () => {
  it('opens a copy of the examples in VS Code, with the extension and a profile of its own', () => {
    const { env, install } = machine();
    const code = install('code');
    expect(start(env).status).toBe(0);
    const [folder, ...flags] = callOf(code).args;
    expect(folder.startsWith(env.TMPDIR)).toBe(true);
    expect(filesIn(folder)).toEqual(filesIn(EXAMPLES));
    expect(flags).toContain(`--extensionDevelopmentPath=${PROJECT}`);
    expect(flags).toContain(`--user-data-dir=${join(folder, '../data')}`);
  });

  it('serves code-server on loopback with the password that it prints, whatever the environment says', async () => {
    const { env, install } = machine();
    const program = install('code-server', LISTENS);
    const overrides = { PORT: '1', CODE_SERVER_HOST: 'localhost', HASHED_PASSWORD: 'x', VSCODE_IPC_HOOK_CLI: 'x' };
    const { output } = await startServed({ ...env, ...overrides, PASSWORD: 'weak' });

    const call = callOf(program);
    expect(valueOfFlag(call.args, '--bind-addr')).toBe('127.0.0.1:0');
    expect(valueOfFlag(call.args, '--auth')).toBe('password');
    expect(call.env.PASSWORD).toMatch(/^[0-9a-f]{24}$/);
    expect(output).toContain(call.env.PASSWORD);
    expect(Object.keys(overrides).filter((name) => name in call.env)).toEqual([]);
    expect(call.args.filter((arg) => arg.includes(' '))).toEqual([]);
    expect(realpathSync(join(call.cwd, 'extensions/verdict'))).toBe(realpathSync(PROJECT));
  });

  it.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('ends all of the editor on %s, and keeps the answers', async (signal) => {
    const { env, install } = machine();
    const program = install('code-server', LISTENS);
    const { child, port } = await startServed(env);
    expect(await isListening(port)).toBe(true);
    child.kill(signal);
    await once(child, 'exit');
    await expect.poll(() => isListening(port)).toBe(false);
    expect(existsSync(join(callOf(program).cwd, 'examples/rounds'))).toBe(true);
  });

  it('passes on why code-server would not start', () => {
    const { env, install } = machine();
    install('code-server', 'console.error("The disk is full."); process.exit(3);');
    expect(start(env)).toMatchObject({
      status: 1,
      stderr: 'code-server ended before it was ready.\nThe disk is full.\n',
    });
  });

  it('opens a plan in the browser when there is no editor, and prints the answers', () => {
    const { env, install } = machine();
    const browser = install('browser', ASKS_FOR_CHANGES);
    const { status, stdout } = start({ ...env, VERDICT_EDITOR: 'none', BROWSER: browser });
    expect(callOf(browser).args).toEqual([expect.stringMatching(/^http:\/\/127\.0\.0\.1:/)]);
    expect(callOf(browser).cwd.startsWith(env.TMPDIR)).toBe(true);
    expect(stdout).toContain('Install VS Code or code-server');
    expect(stdout).toContain('Do not go ahead yet.');
    expect(status).toBe(0);
  });
});
