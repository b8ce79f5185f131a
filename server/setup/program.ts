// Agents run a copy of Verdict in the user's folder, through a launcher whose path never changes. The original may
// go at any time: an extension's folder at each update, and npx's cache when it is cleaned.

import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { homedir } from 'node:os';
import * as path from 'node:path';
import { isInside } from '../../core/index.ts';
import { parseStrictly } from '../../core/toolkit.ts';
import { version } from '../../package.json';
import { disk, orFail } from '../files/disk.ts';
import { userFolder } from '../files/own-folders.ts';
import { WINDOWS_LAUNCHER } from './commands.ts';

interface Installed {
  version: string;
  /** The name of its folder, which is a hash of its files. */
  copy: string;
  node: string;
  isElectron: boolean;
}

const BUNDLE = /\.(?:js|css)$/;
const EDITOR_ONLY = /^(?:extension|panel)\./;
const VERSION_ORDER = new Intl.Collator('en', { numeric: true });

const recordFile = () => path.join(userFolder('program'), 'installed.json');

export function launcherFile(): string {
  return path.join(userFolder('bin'), process.platform === 'win32' ? WINDOWS_LAUNCHER : 'verdict');
}

export function isInstalled(): boolean {
  return disk.stat(launcherFile()) !== undefined;
}

/** Makes the launcher run the bundles in `source`, unless it runs a later version. Says whether anything changed. */
export function installProgram(source = __dirname): boolean {
  const folder = userFolder('program');
  orFail('write', folder, () => fs.mkdirSync(folder, { recursive: true }));
  return disk.exclusively(recordFile(), () => orFail('write', folder, () => install(source, folder)));
}

function install(source: string, folder: string): boolean {
  const old =
    disk.stat(recordFile()) && (parseStrictly(fs.readFileSync(recordFile(), 'utf8')) as Installed | undefined);
  const isWhole = old && disk.stat(path.join(folder, old.copy, 'cli.js'));
  const isLater = isWhole && VERSION_ORDER.compare(old.version, version) > 0;
  const program = isLater ? old : { version, copy: copyBundles(source, folder) };
  const { node, isElectron } =
    old && disk.stat(old.node) ? old : { node: process.execPath, isElectron: 'electron' in process.versions };
  const now = { ...program, node, isElectron };

  const launcher = process.platform === 'win32' ? windowsLauncher(now) : unixLauncher(now);
  if (isWhole && isInstalled() && fs.readFileSync(launcherFile(), 'utf8') === launcher) return false;
  fs.mkdirSync(userFolder('bin'), { recursive: true });
  disk.write(launcherFile(), launcher);
  fs.chmodSync(launcherFile(), 0o755);
  disk.write(recordFile(), JSON.stringify(now));

  // A server or a hook that is running may yet load a bundle of the copy before.
  const unused = fs
    .readdirSync(folder)
    .filter((name) => !name.startsWith('installed.') && name !== now.copy && name !== old?.copy);
  for (const name of unused) fs.rmSync(path.join(folder, name), { recursive: true, force: true });
  return true;
}

function copyBundles(source: string, folder: string): string {
  const names = fs.readdirSync(source).filter((name) => BUNDLE.test(name) && !EDITOR_ONLY.test(name));
  const hash = createHash('sha256');
  for (const name of names.sort()) hash.update(fs.readFileSync(path.join(source, name)));
  const copy = hash.digest('hex').slice(0, 12);
  if (disk.stat(path.join(folder, copy, 'cli.js'))) return copy;

  fs.mkdirSync(path.join(folder, copy), { recursive: true });
  // A package.json in the home folder could otherwise declare the bundles to be modules.
  fs.writeFileSync(path.join(folder, copy, 'package.json'), '{ "type": "commonjs" }\n');
  // The entry comes last, so that a copy which was cut short is made again.
  for (const name of [...names.filter((name) => name !== 'cli.js'), 'cli.js']) {
    fs.copyFileSync(path.join(source, name), path.join(folder, copy, name));
  }
  return copy;
}

function unixLauncher({ copy, node, isElectron }: Installed): string {
  const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;
  return [
    '#!/bin/sh',
    '# Written by verdict setup. Agents start Verdict through this file.',
    `node=${quoted(node)}`,
    'test -x "$node" || node=node',
    ...(isElectron ? ['export ELECTRON_RUN_AS_NODE=1'] : []),
    `exec "$node" ${quoted(path.join(userFolder('program'), copy, 'cli.js'))} "$@"`,
    '',
  ].join('\n');
}

function windowsLauncher({ copy, node, isElectron }: Installed): string {
  // A batch file is not read as UTF-8, so the user's name is left to a variable.
  const literal = (text: string) => text.replaceAll('%', '%%');
  const isOwn = isInside(path, homedir(), node);
  return [
    '@echo off',
    'rem Written by verdict setup. Agents start Verdict through this file.',
    'setlocal',
    `set "VERDICT_NODE=${isOwn ? `%USERPROFILE%\\${literal(path.relative(homedir(), node))}` : literal(node)}"`,
    'if not exist "%VERDICT_NODE%" set "VERDICT_NODE=node"',
    ...(isElectron ? ['set "ELECTRON_RUN_AS_NODE=1"'] : []),
    `"%VERDICT_NODE%" "%~dp0..\\program\\${copy}\\cli.js" %*`,
    '',
  ].join('\r\n');
}
