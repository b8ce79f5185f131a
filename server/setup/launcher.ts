// The script that agents start. Its path never changes; it knows where the copy of Verdict is, and a Node to run it.

import { homedir } from 'node:os';
import * as path from 'node:path';
import { isInside } from '../../core/index.ts';
import { userFolder } from '../files/own-folders.ts';
import { WINDOWS_LAUNCHER } from './commands.ts';

export interface Runtime {
  node: string;
  /** An editor's own program is a Node too, when a variable tells it so. */
  isElectron: boolean;
}

const isWindows = process.platform === 'win32';

export function launcherFile(): string {
  return path.join(userFolder('bin'), isWindows ? WINDOWS_LAUNCHER : 'verdict');
}

/** `copy` is the name of a folder in the user's `program`. */
export function launcherText(copy: string, runtime: Runtime): string {
  return (isWindows ? windowsLauncher : unixLauncher)(copy, runtime);
}

function unixLauncher(copy: string, { node, isElectron }: Runtime): string {
  const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;
  return [
    '#!/bin/sh',
    '# Written by verdict setup. Agents start Verdict through this file.',
    `node=${quoted(node)}`,
    'test -x "$node" || node=$(command -v node) || {',
    `  echo "Verdict's Node is gone, and there is none on PATH. Set the agent up again." >&2`,
    '  exit 1',
    '}',
    ...(isElectron ? ['export ELECTRON_RUN_AS_NODE=1'] : []),
    `exec "$node" ${quoted(path.join(userFolder('program'), copy, 'cli.js'))} "$@"`,
    '',
  ].join('\n');
}

function windowsLauncher(copy: string, { node, isElectron }: Runtime): string {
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
