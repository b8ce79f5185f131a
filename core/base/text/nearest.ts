import { distance } from 'fastest-levenshtein';
import { quote } from './words.ts';

const LONGEST_NAME = 140;

const plain = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
const letters = (name: string) => [...name].sort().join('');

/** The name that `typed` is most likely a typo for, if any is close. */
export function nearest(typed: string, names: Iterable<string>): string | undefined {
  if (!typed || typed.length > LONGEST_NAME) return undefined;
  const wanted = plain(typed);
  let best: string | undefined;
  let bestCost = Math.max(1, Math.min(3, Math.floor(wanted.length / 3))) + 1;
  for (const name of names) {
    const cost = typoCost(wanted, plain(name));
    if (name !== typed && cost < bestCost) [best, bestCost] = [name, cost];
  }
  return best;
}

function typoCost(typed: string, name: string): number {
  // One letter apart, and opposite in meaning.
  if (typed === 'sync' && name === 'async') return Number.POSITIVE_INFINITY;
  const edits = distance(typed, name);
  if (edits >= Math.max(typed.length, name.length)) return Number.POSITIVE_INFINITY;
  const swapped = edits === 2 && letters(typed) === letters(name);
  const unfinished = Math.min(typed.length, name.length) >= 4 && (name.startsWith(typed) || typed.startsWith(name));
  if (swapped) return 1;
  return unfinished ? Math.min(edits, 1.5) : edits;
}

export function didYouMean(name: string | undefined): string | undefined {
  return name === undefined ? undefined : `Did you mean ${quote(name)}?`;
}
