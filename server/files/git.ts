import { join, resolve } from 'node:path';
import { disk, realPlace } from './disk.ts';

// An import would load this whenever a plan is handed in, which costs 2 ms.
declare function require(name: 'node:child_process'): typeof import('node:child_process');

/** Empty outside a repository, and without git. */
function git(folder: string, ...args: string[]): string {
  const { spawnSync } = require('node:child_process');
  const { status, stdout } = spawnSync('git', args, { cwd: folder, encoding: 'utf8' });
  return status === 0 ? stdout.trimEnd() : '';
}

/** Undefined outside a repository, and where no branch is checked out. */
export function branchOf(folder: string): string | undefined {
  return git(folder, 'branch', '--show-current') || undefined;
}

/** The same folder in each other worktree of its repository. */
export function inOtherWorktrees(folder: string): string[] {
  const tops = git(folder, 'worktree', 'list', '--porcelain').match(/(?<=^worktree ).+/gm) ?? [];
  const fromTop = git(folder, 'rev-parse', '--show-prefix');
  // Git also lists a bare repository, and a worktree that was deleted by hand.
  const checkedOut = tops.filter((top) => disk.stat(join(top, '.git')));
  return checkedOut.map((top) => resolve(realPlace(top), fromTop)).filter((other) => other !== realPlace(folder));
}
