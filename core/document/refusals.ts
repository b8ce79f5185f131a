// The marks of the tolerant model. Reading replaces what the schema refused with a stand-in of the
// right type, or leaves it out if it is optional, and records here which problem said so.

import { follow, type Key, type Path } from '../base/json-path.ts';
import type { Problem } from '../base/problem.ts';

const refusedKeys = new WeakMap<object, Map<Key, Problem>>();
const standIns = new WeakMap<object, Problem>();
const damaged = new WeakMap<object, Problem[]>();

export function markRefused(root: object, path: Path, cause: Problem): void {
  const owner = follow(root, path.slice(0, -1));
  const key = path.at(-1);
  if (typeof owner !== 'object' || owner === null || key === undefined) return;
  refusedKeys.set(owner, (refusedKeys.get(owner) ?? new Map()).set(key, cause));
  for (let depth = 0; depth < path.length; depth++) {
    const ancestor = follow(root, path.slice(0, depth)) as object;
    const causes = damaged.get(ancestor) ?? [];
    causes.push(cause);
    damaged.set(ancestor, causes);
  }
}

export function markStandIn(value: unknown, cause: Problem): void {
  if (typeof value !== 'object' || value === null) return;
  standIns.set(value, cause);
  damaged.set(value, [cause]);
  for (const child of Object.values(value)) markStandIn(child, cause);
}

export function refusalOf(owner: object, key?: Key): Problem | undefined {
  return standIns.get(owner) ?? (key === undefined ? undefined : refusedKeys.get(owner)?.get(key));
}

/** The problems that refused anything in or below `value`. */
export function refusalsWithin(value: object): Problem[] {
  return damaged.get(value) ?? [];
}

export function isIntact(value: object): boolean {
  return !damaged.has(value);
}

type KeysOf<T> = T extends unknown ? keyof T & Key : never;

/** Whether these keys hold what the author meant, or are absent because the author left them out. */
export function isSound<T extends object>(owner: T, ...keys: KeysOf<T>[]): boolean {
  return isIntact(owner) || (!standIns.has(owner) && keys.every((key) => !refusalOf(owner, key)));
}

type EntryOf<L> = NonNullable<L> extends readonly (infer E)[] ? E : never;

/** Whether a list, and these keys of each of its entries, are sound: only then is "not in it" true. */
export function isWhole<T extends object, K extends keyof T & string>(
  owner: T,
  key: K,
  ...entryKeys: KeysOf<EntryOf<T[K]>>[]
): boolean {
  if (isIntact(owner)) return true;
  if (refusalOf(owner, key)) return false;
  const entries = (owner[key] ?? []) as unknown[];
  return entries.every(
    (entry, index) =>
      !refusalOf(entries, index) && entryKeys.every((entryKey) => !refusalOf(entry as object, entryKey)),
  );
}
