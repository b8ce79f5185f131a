export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A lookup for which `constructor` is an ordinary name. */
export function own<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** `flatMap` for lists that may be absent. It is several times as fast, which counts in a rule that walks every item. */
export function gather<T, E>(owners: readonly T[] | undefined, listOf: (owner: T) => readonly E[] | undefined): E[] {
  const entries: E[] = [];
  for (const owner of owners ?? []) {
    const list = listOf(owner);
    if (list) for (const entry of list) entries.push(entry);
  }
  return entries;
}

export function groupBy<T, K>(values: Iterable<T>, keyOf: (value: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

/** Where a key repeats, the first value keeps it. */
export function indexBy<T, K>(values: Iterable<T>, keyOf: (value: T) => K): Map<K, T> {
  const index = new Map<K, T>();
  for (const value of values) {
    const key = keyOf(value);
    if (!index.has(key)) index.set(key, value);
  }
  return index;
}

export function byId<T extends { id: string }>(values: Iterable<T> = []): Map<string, T> {
  return indexBy(values, (value) => value.id);
}

/** Equality of JSON values; the order of keys is no difference. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((entry, index) => sameJson(entry, b[index]));
  }
  if (!isRecord(a) || !isRecord(b)) return false;
  return [...Object.keys(a), ...Object.keys(b)].every((key) => sameJson(own(a, key), own(b, key)));
}

/** Computes a value once for each object, for as long as that object lives. */
export function memoize<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as V;
  };
}

const indexOfList = memoize((list: readonly { id: string }[]) => byId(list));

/** The first entry with this id, at a cost that does not grow with the list. The list must never change. */
export function findById<T extends { id: string }>(list: readonly T[] = [], id: string | undefined): T | undefined {
  if (id === undefined) return undefined;
  if (list.length < 16) return list.find((entry) => entry.id === id);
  return indexOfList(list).get(id) as T | undefined;
}

/** JSON with sorted keys, so that equal values give equal text. */
export function canonical(value: unknown): string {
  const sorted = (_key: string, entry: unknown) =>
    isRecord(entry) ? Object.fromEntries(Object.entries(entry).sort(([a], [b]) => (a < b ? -1 : 1))) : entry;
  return JSON.stringify(value, sorted);
}

/** Computes a value once for each text. */
export function memoizeByText<V>(compute: (key: string) => V): (key: string) => V {
  const known = new Map<string, V>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as V;
  };
}
