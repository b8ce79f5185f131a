import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { LIMITS } from '../../core/base/limits.ts';
import type { RefTarget } from '../../core/document/workspace.ts';

export function isInside(folder: string, file: string): boolean {
  const route = relative(folder, file);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** The file that a ref's path names, if it is there and inside the root, links included. */
export function resolveInProject(root: string, path: string): { file: string } | 'missing' | 'outside' {
  const file = resolve(root, path);
  if (!isInside(root, file)) return 'outside';
  try {
    return isInside(realpathSync(root), realpathSync(file)) ? { file } : 'outside';
  } catch {
    return 'missing';
  }
}

/** Looks up each path once. Make a new one for each check, since the code may have changed. */
export function projectAt(root: string): (path: string) => RefTarget {
  const known = new Map<string, RefTarget>();
  return (path) => {
    const target = known.get(path) ?? lookUp(root, path);
    known.set(path, target);
    return target;
  };
}

function lookUp(root: string, path: string): RefTarget {
  const found = resolveInProject(root, path);
  if (typeof found === 'string') return found;
  try {
    const stats = statSync(found.file);
    return stats.isFile() && stats.size <= LIMITS.fileBytes
      ? { lines: countLines(readFileSync(found.file)) }
      : 'unreadable';
  } catch {
    return 'unreadable';
  }
}

function countLines(bytes: Buffer): number {
  let lines = 0;
  for (let start = 0; start < bytes.length; lines++) start = bytes.indexOf('\n', start) + 1 || bytes.length;
  return lines;
}
