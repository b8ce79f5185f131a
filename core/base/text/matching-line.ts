import { diffArrays } from 'diff';

/** In lines. Texts that differ by more have little to do with each other, and take long to compare. */
const MOST_EDITS = 1000;

/** Where a line of one text is in another version of it, both counted from 0. A changed line gives its replacement. */
export function matchingLine(from: string, line: number, to: string): number {
  const [before, after] = [from.split(/\r\n?|\n/), to.split(/\r\n?|\n/)];
  const changes = diffArrays(before, after, { maxEditLength: MOST_EDITS });
  const last = after.length - 1;
  if (!changes) return Math.min(line, last);

  let [passed, reached] = [0, 0];
  for (const [index, { added, removed, count }] of changes.entries()) {
    if (!added && line < passed + count) {
      const next = changes[index + 1];
      const room = removed ? (next?.added ? next.count : 1) : count;
      return Math.min(reached + Math.min(line - passed, room - 1), last);
    }
    if (!added) passed += count;
    if (!removed) reached += count;
  }
  return last;
}
