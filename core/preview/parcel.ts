// A view goes to the page after every keystroke. Its pictures, which may be most of it, go only once.
import { isRecord } from '../collections.ts';
import type { ReviewView } from '../messages.ts';

const BULKY = 16_000;
/** No key of a review or of feedback can be this. */
const REFERENCE = '<bulk>';

export interface Parcel {
  /** The view, with a reference in place of each long text. */
  json: string;
  /** By id, those long texts that the page does not have yet. */
  bulk: Record<string, string>;
}

export function pack(view: ReviewView, known: ReadonlySet<string>, idOf: (text: string) => string): Parcel {
  const bulk: Parcel['bulk'] = {};
  const json = JSON.stringify(view, (_key, value) => {
    if (typeof value !== 'string' || value.length < BULKY) return value;
    const id = idOf(value);
    if (!known.has(id)) bulk[id] = value;
    return { [REFERENCE]: id };
  });
  return { json, bulk };
}

/** `kept` has the long texts of earlier parcels, and gets those of this one. */
export function unpack({ json, bulk }: Parcel, kept: Map<string, string>): ReviewView {
  for (const [id, text] of Object.entries(bulk)) kept.set(id, text);
  const restore = (_key: string, value: unknown) =>
    isRecord(value) && REFERENCE in value ? kept.get(String(value[REFERENCE])) : value;
  return JSON.parse(json, json.includes(REFERENCE) ? restore : undefined);
}
