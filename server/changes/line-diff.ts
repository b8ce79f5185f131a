// Git's own line diff, for any number of pairs of contents at once. They are put in two trees under their numbers,
// so that no name has to be read back, and no attribute, mode or rename has a say.

import type { Edit } from '../../core/index.ts';
import { MOST } from './limits.ts';
import { asLines, linesOf } from './run-git.ts';
import { NEUTRAL, type Scratch } from './scratch.ts';

/** The ids of two contents. */
export type Pair = [before: string | undefined, after: string | undefined];

function diff(scratch: Scratch, pairs: readonly Pair[], ...options: string[]): string[] {
  if (pairs.length === 0) return [];
  const listing = (side: 0 | 1) =>
    asLines(pairs.flatMap((pair, number) => (pair[side] ? `100644 blob ${pair[side]}\t${number}${NEUTRAL}` : [])));
  const trees = linesOf(scratch.git(['mktree', '--batch'], { input: `${listing(0)}\n${listing(1)}\n` }));
  const output = scratch.git(['-c', `core.bigFileThreshold=${MOST.countedBytes}`, 'diff-tree', ...options, ...trees]);
  return output.toString('latin1').split('\n');
}

export function editsOf(scratch: Scratch, pairs: readonly Pair[]): Edit[][] {
  const all = pairs.map((): Edit[] => []);
  let edits: Edit[] = [];
  let open: Edit | undefined;
  let [oldAt, newAt, isInHunk] = [0, 0, false];
  // With no context at all, git takes a short cut that may find other edits than those that it counts.
  for (const line of diff(scratch, pairs, '--unified=1', '--no-prefix')) {
    const sign = line[0];
    if (sign === 'd') {
      edits = all[Number.parseInt(line.slice('diff --git '.length), 10)] as Edit[];
      isInHunk = false;
    } else if (sign === '@') {
      const [oldLine, newLine] = (/-(\d+)\S* \+(\d+)/.exec(line) ?? []).slice(1).map(Number) as [number, number];
      [oldAt, newAt, isInHunk, open] = [Math.max(0, oldLine - 1), Math.max(0, newLine - 1), true, undefined];
    } else if (sign === ' ') {
      [oldAt, newAt, open] = [oldAt + 1, newAt + 1, undefined];
    } else if (isInHunk && (sign === '-' || sign === '+')) {
      if (!open) edits.push([oldAt, 0, newAt, 0]);
      open = edits.at(-1) as Edit;
      open[sign === '-' ? 1 : 3]++;
      if (sign === '-') oldAt++;
      else newAt++;
    }
  }
  return all;
}

/** Undefined for a pair that is binary. */
export function countsOf(scratch: Scratch, pairs: readonly Pair[]): ({ added: number; removed: number } | undefined)[] {
  const counts: ReturnType<typeof countsOf> = pairs.map(() => ({ added: 0, removed: 0 }));
  for (const line of diff(scratch, pairs, '--numstat').filter(Boolean)) {
    const [added = 0, removed = 0, number = 0] = line.split('\t').map((field) => Number.parseInt(field, 10));
    counts[number] = Number.isNaN(added) ? undefined : { added, removed };
  }
  return counts;
}
