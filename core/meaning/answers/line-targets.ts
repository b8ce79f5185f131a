// A comment on lines of code: how it names them, and where they are in another version.

import { ELISION, withoutSpace } from '../../base/text/anchor.ts';
import { editsBetween } from '../line-edits.ts';
import type { LineRange, Target } from './places.ts';

const LONGEST = { quote: 1500, end: 400, neighbour: 60 };
/** An edited line still counts as itself while it shares this much of its words. */
const LEAST_SHARED = 0.5;
/** Lines that say this much are themselves wherever they stand. */
const TELLING = 16;

/** The summary of an item that carries such a comment. */
export const LINES_GONE = 'The lines that this is about are no longer there.';

export type LineTarget = Target & { lines: LineRange };

/** `text` is the lines of that side of the file. */
export function lineTarget(lines: LineRange, text: readonly string[]): LineTarget {
  const target = quoted(lines, text);
  const twins = placesOf(target, text);
  const number = twins.findIndex((twin) => twin.lines.from === lines.from) + 1;
  return twins.length > 1 && number > 0 ? { ...target, occurrence: { number, of: twins.length } } : target;
}

function quoted(lines: LineRange, text: readonly string[]): LineTarget {
  const whole = text
    .slice(lines.from - 1, lines.to)
    .map((line) => line.trimEnd())
    .join('\n');
  const letters = [...whole];
  const ends = [letters.slice(0, LONGEST.end), letters.slice(-LONGEST.end)].map((end) => end.join('').trimEnd());
  const [before, after] = [text[lines.from - 2], text[lines.to]].map(neighbourOf);
  return { quote: letters.length <= LONGEST.quote ? whole : ends.join(ELISION), before, after, lines };
}

function neighbourOf(line = ''): string | undefined {
  return [...line.replace(/\s+/g, ' ').trim()].slice(0, LONGEST.neighbour).join('').trim() || undefined;
}

/** Each place in `text` that has the quoted lines. */
function placesOf({ lines, quote }: LineTarget, text: readonly string[]): LineTarget[] {
  const size = lines.to - lines.from + 1;
  const [whole, opening] = [withoutSpace(quote), withoutSpace(quote.split('\n')[0] ?? '')];
  return text.flatMap((line, index) => {
    const mayBe = index + size <= text.length && withoutSpace(line).startsWith(opening);
    const there = mayBe && quoted({ ...lines, from: index + 1, to: index + size }, text);
    return there && withoutSpace(there.quote) === whole ? there : [];
  });
}

/** Where the quoted lines are in `text`, which may have changed since. Undefined if gone, or if it cannot be told. */
export function locateLines(target: LineTarget, text: readonly string[]): LineRange | undefined {
  const { lines, before, after, occurrence } = target;
  const found = placesOf(target, text);
  const nearness = (there: LineTarget) => Number(there.before === before) + Number(there.after === after);
  const best = found.reduce((most, there) => Math.max(most, nearness(there)), 0);
  const fitting = found.filter((there) => nearness(there) === best);
  const sameInOrder = found.length === occurrence?.of && found[occurrence.number - 1];
  if (sameInOrder && best > 0 && fitting.includes(sameInOrder)) return sameInOrder.lines;
  const inPlace = best === 2 && fitting.find((there) => there.lines.from === lines.from);
  if (inPlace) return inPlace.lines;
  // Where one of several twins has gone, it may be this one.
  const hasLostTwin = found.length < (occurrence?.of ?? 0);
  const isTelling = hasLostTwin ? best === 2 : best > 0 || withoutSpace(target.quote).length >= TELLING;
  return fitting.length === 1 && isTelling ? fitting[0]?.lines : undefined;
}

/** The lines that `range` of `was` became in `now`. If they are gone, the line that stands where they stood. */
export function followLines(
  range: LineRange,
  was: readonly string[],
  now: readonly string[],
): { lines: LineRange; isGone: boolean } {
  const kept: number[] = [];
  const edits = editsBetween(was, now);
  let nearest = 0;
  for (let index = range.from - 1; index < range.to; index++) {
    const [oldStart, oldCount, newStart, newCount] = edits.findLast(([start]) => start <= index) ?? [0, 0, 0, 0];
    nearest = newStart;
    if (index >= oldStart + oldCount) kept.push(index - oldStart - oldCount + newStart + newCount);
    else {
      const heir = likestOf(was[index] ?? '', now.slice(newStart, newStart + newCount));
      // A line that was deleted must not pass for its neighbour, which was edited.
      const rival = heir && likestOf(now[newStart + heir.index] ?? '', was.slice(oldStart, oldStart + oldCount));
      if (heir && heir.share >= (rival?.share ?? 0)) kept.push(newStart + heir.index);
    }
  }
  const at = (from: number, to: number) => ({ ...range, from: from + 1, to: to + 1 });
  const saidSomething = was.slice(range.from - 1, range.to).some(hasWords);
  // Of a block that was deleted, a brace or a blank line may still pair with another's.
  if (kept.some((index) => !saidSomething || hasWords(now[index] ?? ''))) {
    return { lines: at(Math.min(...kept), Math.max(...kept)), isGone: false };
  }
  const moved = movedTo(lineTarget(range, was), was, now);
  const line = Math.max(0, Math.min(nearest, now.length - 1));
  return { lines: moved ?? at(line, line), isGone: !moved };
}

/** Lines that had a twin before cannot be told from it. */
function movedTo(target: LineTarget, was: readonly string[], now: readonly string[]): LineRange | undefined {
  const quote = withoutSpace(target.quote);
  const hadTwin = withoutSpace(was.join('')).split(quote, 3).length > 2;
  return quote.length >= TELLING && !hadTwin ? locateLines(target, now) : undefined;
}

const wordsIn = (line: string) => new Set(line.match(/[\p{L}\p{N}_]+/gu));
const hasWords = (line: string) => /[\p{L}\p{N}]/u.test(line);

function likestOf(line: string, candidates: readonly string[]) {
  const words = wordsIn(line);
  let best: { index: number; share: number } | undefined;
  for (const [index, candidate] of candidates.entries()) {
    const others = wordsIn(candidate);
    const shared = [...words].filter((word) => others.has(word)).length;
    const share = candidate.trim() === line.trim() ? 1 : (2 * shared) / (words.size + others.size);
    if (share >= LEAST_SHARED && share > (best?.share ?? 0)) best = { index, share };
  }
  return best;
}
