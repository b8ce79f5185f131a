// The marks of the tolerant model. Reading replaces what the schema refused with a stand-in of the
// right type, or leaves it out if it is optional, and marks the value with the problem that said so.

import { follow, type Key, type Path } from '../base/json-path.ts';
import type { Problem } from '../base/problem.ts';

/**
 * An enumerable symbol key: `{ ...item }` copies it, while JSON and `Object.keys` ignore it.
 * A copy of a list loses it, so `isSound` and `isIntact` take no list: ask `isWhole` of its owner.
 * `structuredClone` loses it too, so the linter forbids it.
 */
const MARKS = Symbol('refusals');

/** Only a value with something refused in or below it has these. */
interface Marks {
  /** Why the whole value is a stand-in. */
  standIn?: Problem;
  keys: Map<Key, Problem>;
  within: Problem[];
}

type Marked = { [MARKS]?: Marks };
type NotList<T> = T extends readonly unknown[] ? never : T;

const marksOf = (value: object) => (value as Marked)[MARKS];

function mark(value: Marked): Marks {
  value[MARKS] ??= { keys: new Map(), within: [] };
  return value[MARKS];
}

export function markRefused(root: object, path: Path, cause: Problem): void {
  const owner = follow(root, path.slice(0, -1));
  const key = path.at(-1);
  if (typeof owner !== 'object' || owner === null || key === undefined) return;
  mark(owner).keys.set(key, cause);
  for (let depth = 0; depth < path.length; depth++) {
    mark(follow(root, path.slice(0, depth)) as object).within.push(cause);
  }
}

export function markStandIn(value: unknown, cause: Problem): void {
  if (typeof value !== 'object' || value === null) return;
  Object.assign(mark(value), { standIn: cause, within: [cause] });
  for (const child of Object.values(value)) markStandIn(child, cause);
}

export function refusalOf(owner: object, key?: Key): Problem | undefined {
  const marks = marksOf(owner);
  return marks?.standIn ?? (key === undefined ? undefined : marks?.keys.get(key));
}

/** The problems that refused anything in or below `value`. */
export function refusalsWithin(value: object): Problem[] {
  return marksOf(value)?.within ?? [];
}

/** Whether nothing in or below `value` was refused. */
export function isIntact<T extends object>(value: T & NotList<T>): boolean {
  return !marksOf(value);
}

type KeysOf<T> = T extends unknown ? keyof T & Key : never;

/** Whether these keys hold what the author meant, or are absent because the author left them out. */
export function isSound<T extends object>(owner: T & NotList<T>, ...keys: KeysOf<T>[]): boolean {
  return !marksOf(owner) || (!refusalOf(owner) && keys.every((key) => !refusalOf(owner, key)));
}

type EntryOf<L> = NonNullable<L> extends readonly (infer E)[] ? E : never;

/** Whether a list, and these keys of each of its entries, are sound: only then is "not in it" true. */
export function isWhole<T extends object, K extends keyof T & string>(
  owner: T,
  key: K,
  ...entryKeys: KeysOf<EntryOf<T[K]>>[]
): boolean {
  if (!marksOf(owner)) return true;
  if (refusalOf(owner, key)) return false;
  const entries = (owner[key] ?? []) as unknown[];
  return entries.every(
    (entry, index) =>
      !refusalOf(entries, index) && entryKeys.every((entryKey) => !refusalOf(entry as object, entryKey)),
  );
}
