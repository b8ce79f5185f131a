// The way from one version of a text to another, by lines.

import { diffArrays } from 'diff';
import type { Edit } from './change.ts';

/** Past this, finding the shortest way takes seconds, and the middle counts as replaced whole. */
const MOST_EDITS = 2000;

export function editsBetween(was: readonly string[], now: readonly string[]): Edit[] {
  const shortest = Math.min(was.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && was[head] === now[head]) head++;
  while (head + tail < shortest && was.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const [older, newer] = [was.slice(head, was.length - tail), now.slice(head, now.length - tail)];
  const runs = diffArrays(older, newer, { maxEditLength: MOST_EDITS });
  if (!runs) return [[head, older.length, head, newer.length]];

  const edits: Edit[] = [];
  let [oldAt, newAt] = [head, head];
  let open: Edit | undefined;
  for (const { added, removed, count } of runs) {
    if (!added && !removed) open = undefined;
    else {
      if (!open) edits.push([oldAt, 0, newAt, 0]);
      open = edits.at(-1) as Edit;
      open[removed ? 1 : 3] += count;
    }
    if (!added) oldAt += count;
    if (!removed) newAt += count;
  }
  return edits;
}

/** Edits that lie this close are shown together, with `context` lines around them. */
export function hunksOf(edits: readonly Edit[], context: number): Edit[][] {
  const hunks: Edit[][] = [];
  for (const edit of edits) {
    const last = hunks.at(-1);
    const [start = 0, count = 0] = last?.at(-1) ?? [];
    if (last && edit[0] - (start + count) <= 2 * context) last.push(edit);
    else hunks.push([edit]);
  }
  return hunks;
}
