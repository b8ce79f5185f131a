// A comment follows its words into the next round: to the part that continues its own, or to one that took them over.

import { memoize } from '../../base/collections.ts';
import { anchorOf, locate, type Span } from '../../base/text/anchor.ts';
import { sanitize } from '../../base/text/placeholder.ts';
import type { Target } from '../../meaning/answers/places.ts';
import { shownText } from './parser.ts';
import { markdownOf, type Part } from './parts.ts';

export interface Followed {
  part: Part;
  target: Target;
}

/** A part whose words are not what they were, with what it was if it is not new. */
export interface Altered {
  now: Part;
  was?: Part;
}

const textOf = memoize((part: Part) => shownText(markdownOf(part)));

/** Undefined if the words are gone, or if it cannot be told where they went. */
export function follow(target: Target, successor: Part | undefined, altered: readonly Altered[]): Followed | undefined {
  const stayed = successor && foundIn(successor, target);
  if (stayed) return stayed;
  // The same words in a part that had them before are a twin, and not the passage that was meant.
  const elsewhere = altered.filter(({ now }) => now !== successor);
  const [moved, second] = elsewhere.flatMap(({ now, was }) => {
    const found = foundIn(now, target);
    return found && !(was && foundIn(was, target)) ? found : [];
  });
  return second ? undefined : moved;
}

/** Words that are cut out of their text may read as a secret. They would be masked, and never be found again. */
const ifStorable = (words = '') => (words && sanitize(words) === words ? words : undefined);

function foundIn(part: Part, target: Target): Followed | undefined {
  const text = textOf(part);
  if (target.box) return hasBox(text, target.box, target.quote) ? { part, target } : undefined;
  const span = ifStorable(target.quote) ? locate(target, text) : undefined;
  if (!span) return undefined;
  const { before, after, occurrence } = anchorAt(text, span);
  return { part, target: { quote: target.quote, before: ifStorable(before), after: ifStorable(after), occurrence } };
}

/** A label may be written with markup, so its words are looked for one by one. */
function hasBox(text: string, id: string, label: string): boolean {
  const wordsIn = (some: string) => some.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const words = new Set(wordsIn(text.replaceAll('\\n', ' ')));
  return wordsIn(`${id} ${label}`).every((word) => words.has(word));
}

/** With the words that are around it now, or it would be lost once those of the first round had all changed. */
function anchorAt(text: string, { start, end }: Span) {
  const offsets = [...text.matchAll(/\S/g)].map(({ index }) => index);
  const [from, to] = [offsets[start] ?? 0, (offsets[end - 1] ?? 0) + 1];
  return anchorOf(text.slice(0, from), text.slice(from, to), text.slice(to));
}
