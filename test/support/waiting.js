import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { folderWith } from './folder.js';
import { CLI } from './lsp.js';

/** As `env`, it makes a command say "Listening on ADDRESS" for each port that it opens. */
export const TELL_PORTS = {
  NODE_OPTIONS: `--require ${JSON.stringify(fileURLToPath(new URL('tell-ports.cjs', import.meta.url)))}`,
};

/**
 * Starts a `verdict` command that waits, in `cwd` and for the user whose folder is `home`. It starts no browser.
 * `ended` resolves to `{ status, stdout, stderr }`, and `address()` to the page's address once that is printed.
 */
export function startWaiting({ cwd, home, env }, ...args) {
  const user = { HOME: home, USERPROFILE: home, BROWSER: 'none', SSH_CONNECTION: '', SSH_TTY: '' };
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: { ...process.env, ...user, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = new Promise((resolve) => child.on('close', (status) => resolve({ status, ...output })));
  const said = (pattern) => expect.poll(() => output.stderr).toMatch(pattern);
  function kill(signal = 'SIGKILL') {
    child.kill(signal);
    return ended;
  }
  onTestFinished(() => kill());
  const address = () => said(/http:\S+\n/).then(() => /http:\S+/.exec(output.stderr)[0]);
  return { ended, output, said, kill, address, isRunning: () => child.exitCode === null };
}

/** As `folderWith`, with a `home` of its own, and `open(...args)` or `openWith(env, ...args)` for `verdict open`. */
export function projectWith(files) {
  const [folder, home] = [folderWith(files), folderWith()];
  const openWith = (env, ...args) => startWaiting({ cwd: folder.root, home: home.root, env }, 'open', ...args);
  return { ...folder, home, openWith, open: (...args) => openWith({}, ...args) };
}
