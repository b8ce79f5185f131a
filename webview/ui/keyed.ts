/** Pairs each entry with a key that follows its id when the list changes, also where ids repeat. */
export function keyed<T>(entries: readonly T[], idOf: (entry: T) => string): [key: string, entry: T][] {
  const seen = new Map<string, number>();
  return entries.map((entry) => {
    const id = idOf(entry);
    const times = seen.get(id) ?? 0;
    seen.set(id, times + 1);
    return [`${id} ${times}`, entry];
  });
}
