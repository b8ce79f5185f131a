import type { Key } from '../base/json-path.ts';

/** A position in a document, named by the object or list that holds it. */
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
