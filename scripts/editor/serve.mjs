// Runs code-server, which is VS Code served to a browser, on a profile.
import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { constants } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';

// Relative to the profile, because conda-forge's launcher splits its arguments at spaces.
const OWN_FOLDERS = ['--user-data-dir', 'data', '--extensions-dir', 'extensions'];
const FLAGS = ['--disable-telemetry', '--disable-update-check', '--disable-proxy', '--ignore-last-opened'];
/** These would override the address or the password, or hand the folder to an editor that is already running. */
const OVERRIDES = /^(?:PORT$|PASSWORD$|HASHED_PASSWORD$|CODE_SERVER_|VSCODE_|XDG_)/;
const START_TIMEOUT = 120_000;

function optionsFor({ program }, profile) {
  const inherited = Object.entries(process.env).filter(([name]) => !OVERRIDES.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    HOME: profile.home,
    EXTENSIONS_GALLERY: '{}',
    // Its own Node comes first: under an older one the editor opens, but silently runs no extension.
    PATH: dirname(program) + delimiter + process.env.PATH,
  };
  return { cwd: profile.root, env };
}

export async function installExtension(editor, profile, vsix) {
  copyFileSync(vsix, join(profile.root, 'extension.vsix'));
  const args = [...OWN_FOLDERS, '--install-extension', 'extension.vsix'];
  await promisify(execFile)(editor.program, args, optionsFor(editor, profile));
}

/**
 * Serves the profile's workspace on a free loopback port. Only tests go without a password.
 * Resolves to `{ address, password, ended, stop }`; the editor also stops when this process does.
 */
export async function serve(editor, profile, { withoutPassword = false, untrusted = false } = {}) {
  const password = withoutPassword ? undefined : randomBytes(12).toString('hex');
  const access = ['--bind-addr', '127.0.0.1:0', '--auth', password ? 'password' : 'none'];
  if (!untrusted) access.push('--disable-workspace-trust');
  const { cwd, env } = optionsFor(editor, profile);
  const child = spawn(editor.program, [...OWN_FOLDERS, ...FLAGS, ...access, basename(profile.workspace)], {
    cwd,
    env: { ...env, PASSWORD: password },
    stdio: ['ignore', 'pipe', 'pipe'],
    // A process group of its own, so that all it starts can be ended, and nothing else.
    detached: true,
  });
  const ended = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
  const endGroup = endGroupOnExit(child);
  ended.then(endGroup);
  const stop = async () => {
    endGroup();
    await ended;
  };
  try {
    return { address: await addressOf(child), password, ended, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function endGroupOnExit(child) {
  function leave(signal) {
    endGroup();
    process.exit(128 + constants.signals[signal]);
  }
  const listeners = Object.entries({ SIGHUP: leave, SIGINT: leave, SIGTERM: leave, exit: endGroup });
  let isEnded = child.pid === undefined;
  function endGroup() {
    for (const [event, listener] of listeners) process.off(event, listener);
    if (isEnded) return;
    isEnded = true;
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }
  for (const [event, listener] of listeners) process.on(event, listener);
  return endGroup;
}

function addressOf(child) {
  return new Promise((resolve, reject) => {
    let output = '';
    const fail = (what) => reject(new Error(`code-server ${what}.\n${output}`.trim()));
    setTimeout(() => fail('did not start in time'), START_TIMEOUT).unref();
    child.once('error', (error) => fail(`could not be run: ${error.message}`));
    child.once('close', () => fail('ended before it was ready'));
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        const address = /listening on (http:\/\/127\.0\.0\.1:\d+)\//.exec(output)?.[1];
        if (address) resolve(address);
      });
    }
  });
}

/** The page of a served folder. `paths` are the workbench's start-up options, such as `openFile`. */
export function workbenchUrl(address, folder, paths = {}) {
  const remote = (path) => `vscode-remote://${new URL(address).host}${encodeURI(path)}`;
  const payload = Object.entries(paths).map(([option, path]) => [option, remote(path)]);
  return `${address}/?folder=${encodeURIComponent(folder)}&payload=${encodeURIComponent(JSON.stringify(payload))}`;
}
