import { spawnSync } from 'node:child_process';

/** Undefined outside a repository, and where no branch is checked out. */
export function branchOf(folder: string): string | undefined {
  const { status, stdout } = spawnSync('git', ['branch', '--show-current'], { cwd: folder, encoding: 'utf8' });
  return (status === 0 && stdout.trim()) || undefined;
}
