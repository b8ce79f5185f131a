// An import would load this whenever a plan is handed in, which costs 2 ms.
declare function require(name: 'node:child_process'): typeof import('node:child_process');

/** Undefined outside a repository, and where no branch is checked out. */
export function branchOf(folder: string): string | undefined {
  const { spawnSync } = require('node:child_process');
  const { status, stdout } = spawnSync('git', ['branch', '--show-current'], { cwd: folder, encoding: 'utf8' });
  return (status === 0 && stdout.trim()) || undefined;
}
