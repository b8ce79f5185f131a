// A view goes to the page after every keystroke. Its pictures, which may be most of it, go only once.
import { isRecord } from '../../base/collections.ts';
import { LONG_TEXT } from '../../base/text/long-texts.ts';
import type { ReviewView } from './view.ts';

/** Marks a reference to a long text. No review or feedback can have this key. */
const REFERENCE = '<longTexts>';

export interface PackedView {
  /** The view, with a reference in place of each long text. */
  json: string;
  /** By id, those long texts that the page does not have yet. */
  longTexts: Record<string, string>;
}

export function pack(view: ReviewView, known: ReadonlySet<string>, idOf: (text: string) => string): PackedView {
  const longTexts: PackedView['longTexts'] = {};
  const json = JSON.stringify(view, (_key, value) => {
    if (typeof value !== 'string' || value.length < LONG_TEXT) return value;
    const id = idOf(value);
    if (!known.has(id)) longTexts[id] = value;
    return { [REFERENCE]: id };
  });
  return { json, longTexts };
}

/** `kept` has the long texts of earlier views, and gets those of this one. */
export function unpack({ json, longTexts }: PackedView, kept: Map<string, string>): ReviewView {
  for (const [id, text] of Object.entries(longTexts)) kept.set(id, text);
  const restore = (_key: string, value: unknown) =>
    isRecord(value) && REFERENCE in value ? kept.get(String(value[REFERENCE])) : value;
  return JSON.parse(json, json.includes(REFERENCE) ? restore : undefined);
}
