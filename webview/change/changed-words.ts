// The words in which a line differs from the one that it replaces.
import { diffArrays } from 'diff';
import type { LineSide } from '../../core/meaning/change.ts';
import type { Run } from '../text/code-lines.ts';

const MOST_EDITS = 60;
/** Lines that share less than this are different lines, and marks would only speckle them. */
const LEAST_SHARED = 0.4;

export interface Stretch {
  runs: Run[];
  isMarked: boolean;
}

const wordsOf = (line: string) => line.replace(/\r$/, '').match(/[\p{L}\p{N}_]+|\s+|./gsu) ?? [];

/** The runs of that side's line, cut where its changed words begin and end. */
export function withChangedWords(runs: Run[], lines: Record<LineSide, string>, side: LineSide): Stretch[] {
  const changes = diffArrays(wordsOf(lines.old), wordsOf(lines.new), { maxEditLength: MOST_EDITS }) ?? [];
  const shared = changes.flatMap(({ added, removed, value }) => (added || removed ? [] : value)).join('');
  const sizeOf = (text: string) => text.replace(/\s/g, '').length;
  const isAlike = 2 * sizeOf(shared) >= LEAST_SHARED * sizeOf(lines.old + lines.new);
  if (changes.length === 0 || !isAlike) return [{ runs, isMarked: false }];

  const own = changes.filter(({ added, removed }) => !(side === 'old' ? added : removed));
  let end = 0;
  return own.map(({ added, removed, value }, index) => {
    const text = value.join('');
    const isBetweenMarks = index > 0 && index < own.length - 1 && text.trim() === '';
    end += text.length;
    return { runs: sliceOf(runs, end - text.length, end), isMarked: added || removed || isBetweenMarks };
  });
}

function sliceOf(runs: Run[], from: number, to: number): Run[] {
  let end = 0;
  return runs.flatMap(({ text, scope }) => {
    const start = end;
    end += text.length;
    return start < to && end > from ? { text: text.slice(Math.max(0, from - start), to - start), scope } : [];
  });
}
