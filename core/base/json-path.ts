// Paths into JSON values, and JSON pointers.
import { own } from './collections.ts';

export type Key = string | number;
export type Path = readonly Key[];

export function pointerOf(path: Path): string {
  return path.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

/** Reads a JSON pointer against the value that it points into, which tells an index from a key. */
export function pathOfPointer(root: unknown, pointer: string): Path {
  const path: Key[] = [];
  let value = root;
  for (const segment of pointer.split('/').slice(1)) {
    const key = Array.isArray(value) ? Number(segment) : segment.replaceAll('~1', '/').replaceAll('~0', '~');
    path.push(key);
    value = follow(value, [key]);
  }
  return path;
}

export function follow(root: unknown, path: Path): unknown {
  let value = root;
  for (const key of path) {
    value = typeof value === 'object' && value !== null ? own(value as Record<Key, unknown>, String(key)) : undefined;
  }
  return value;
}
