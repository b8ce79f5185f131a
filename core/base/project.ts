// The project's code, as refs name it.
import { quietly } from './failure.ts';
import { type Host, isInside } from './host.ts';

/** What is at the path of a `path:line` ref. */
export type RefTarget = { lines: number } | 'missing' | 'outside' | 'unreadable';

const NEWLINE = 0x0a;

/** The file that a ref's path names, if it is there and inside the root, links included. */
export function resolveInProject(host: Host, root: string, path: string): { file: string } | 'missing' | 'outside' {
  const file = host.path.resolve(root, path);
  if (!isInside(host.path, root, file)) return 'outside';
  const [realRoot, realFile] = [host.realPath(root), host.realPath(file)];
  if (!realRoot || !realFile) return 'missing';
  return isInside(host.path, realRoot, realFile) ? { file } : 'outside';
}

export function lookUpRef(host: Host, root: string, path: string): RefTarget {
  const found = resolveInProject(host, root, path);
  if (typeof found === 'string') return found;
  const bytes = readIfFile(host, found.file);
  return bytes ? { lines: countLines(bytes) } : 'unreadable';
}

export function readIfFile(host: Host, file: string): Uint8Array | undefined {
  return host.stat(file)?.type === 'file' ? quietly(() => host.read(file)) : undefined;
}

function countLines(bytes: Uint8Array): number {
  let lines = 0;
  for (let start = 0; start < bytes.length; lines++) start = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
  return lines;
}
