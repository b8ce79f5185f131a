// A file is read again for each keystroke, and its pictures come back the same. Comparing one with its kept copy
// costs a small part of parsing, decoding or hashing it.

import { memoize } from '../collections.ts';
import { LIMITS } from '../limits.ts';

export const LONG_TEXT = 16_000;

interface Kept {
  text: string;
}

/** As many characters as one file may have. The one that was used last comes last. */
const kept = new Map<string, Kept>();
let characters = 0;

function keep(text: string): Kept {
  // A slice would hold on to the whole file that it was cut from.
  const entry = kept.get(text) ?? { text: ` ${text}`.slice(1) };
  if (!kept.delete(entry.text)) characters += text.length;
  kept.set(entry.text, entry);
  for (const oldest of kept.keys()) {
    if (characters <= LIMITS.fileBytes) break;
    kept.delete(oldest);
    characters -= oldest.length;
  }
  return entry;
}

/** Computes once for a long text, while that is among those used last. A short one is not worth keeping. */
export function memoizeLongTexts<V>(compute: (text: string) => V): (text: string) => V {
  const computeOnce = memoize(({ text }: Kept) => compute(text));
  return (text) => (text.length < LONG_TEXT ? compute(text) : computeOnce(keep(text)));
}
