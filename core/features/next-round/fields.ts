import type { Field, Item, Review } from '../../schema/types.ts';

const MOST_FIELDS = 8;

/** The fields of `earlier` that `items` use and `next` lacks. `items` are fresh copies, and may be changed. */
export function fieldsFor(next: Review, earlier: Review, items: Item[]): Field[] {
  const declared = new Set(next.fields?.map(({ key }) => key));
  const used = new Set(items.flatMap(({ fields = {} }) => Object.keys(fields)));
  const lacking = earlier.fields?.filter(({ key }) => used.has(key) && !declared.has(key)) ?? [];
  const added = lacking.slice(0, Math.max(0, MOST_FIELDS - (next.fields?.length ?? 0)));
  // A field for which there is no room is kept as text.
  for (const { key, label } of lacking.slice(added.length)) {
    for (const item of items) {
      if (!item.fields || !Object.hasOwn(item.fields, key)) continue;
      item.body = [item.body, `${label}: ${item.fields[key]}`].filter(Boolean).join('\n\n');
      delete item.fields[key];
    }
  }
  return added;
}
