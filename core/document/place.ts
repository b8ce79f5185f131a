export type Key = string | number;
export type Path = readonly Key[];

/** A spot in a document, named by the object or list that holds it. */
export interface Place {
  owner: object;
  key?: Key;
  /** `key` means the name and not its value; `absent` means the owner, which lacks the key. */
  part?: 'key' | 'absent';
}

type KeyOf<T> = T extends readonly unknown[] ? number : T extends unknown ? keyof T & string : never;

export function at<T extends object>(owner: T, key?: KeyOf<T>): Place {
  return { owner, key };
}

export function keyAt<T extends object>(owner: T, key: KeyOf<T>): Place {
  return { owner, key, part: 'key' };
}

/** The value under `key`, or its owner when there is none. */
export function atOrAbsent<T extends object>(owner: T, key: KeyOf<T>): Place {
  return Object.hasOwn(owner, key) ? { owner, key } : { owner, key, part: 'absent' };
}

export function valueAt({ owner, key, part }: Place): unknown {
  if (key === undefined) return owner;
  if (part === 'key') return key;
  return Object.hasOwn(owner, key) ? (owner as Record<Key, unknown>)[key] : undefined;
}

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
    value = typeof value === 'object' && value !== null ? valueAt({ owner: value, key }) : undefined;
  }
  return value;
}
