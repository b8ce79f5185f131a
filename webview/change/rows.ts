// The rows of a diff. Lines are numbered from 1.
import type { LineRange } from '../../core/meaning/answers/places.ts';
import type { Edit } from '../../core/meaning/change.ts';

export type Span = Omit<LineRange, 'path'>;

export interface LineRow {
  old?: number;
  new?: number;
  /** Only a changed row has this: the lines that stand against each other, whose words are compared. */
  pair?: { old?: number; new?: number };
}

/** Unchanged lines that are folded away. */
export interface Gap {
  hidden: Span;
}

export type Row = LineRow | Gap;

export const isLine = (row: Row): row is LineRow => !('hidden' in row);

export function isIn(row: LineRow, { side, from, to }: Span): boolean {
  const number = row[side];
  return number !== undefined && number >= from && number <= to;
}

export const CONTEXT = 3;
/** A gap takes a row itself, so fewer lines than this are not worth hiding. */
const SMALLEST_GAP = 3;

interface Layout {
  edits: readonly Edit[];
  /** How many lines the new side has. */
  length: number;
  isSplit: boolean;
  /** Shown though they are far from any edit. */
  wanted: readonly Span[];
}

export function rowsOf({ edits, length, isSplit, wanted }: Layout): Row[] {
  const stretches: Row[][] = [];
  let [oldAt, newAt] = [0, 0];

  function addUnchanged(end: number, isBeforeEdit: boolean) {
    const size = end - newAt;
    const isAfterEdit = stretches.length > 0;
    const lines = Array.from({ length: size }, (_, index) => ({ old: oldAt + index + 1, new: newAt + index + 1 }));
    const isShown = (row: LineRow, index: number) =>
      (isAfterEdit && index < CONTEXT) ||
      (isBeforeEdit && index >= size - CONTEXT) ||
      wanted.some((span) => isIn(row, span));
    stretches.push(withGaps(lines, isShown));
  }

  for (const edit of edits) {
    const [oldStart, oldCount, newStart, newCount] = edit;
    addUnchanged(newStart, true);
    stretches.push(changedRows(edit, isSplit));
    [oldAt, newAt] = [oldStart + oldCount, newStart + newCount];
  }
  addUnchanged(length, false);
  return stretches.flat();
}

function withGaps(lines: { old: number; new: number }[], isShown: (row: LineRow, index: number) => boolean): Row[] {
  const rows: Row[] = [];
  let start = 0;
  function closeGap(end: number) {
    const from = lines[start]?.new ?? 0;
    if (end - start < SMALLEST_GAP) rows.push(...lines.slice(start, end));
    else rows.push({ hidden: { side: 'new', from, to: from + end - start - 1 } });
    start = end + 1;
  }
  for (const [index, line] of lines.entries()) {
    if (!isShown(line, index)) continue;
    closeGap(index);
    rows.push(line);
  }
  closeGap(lines.length);
  return rows;
}

function changedRows([oldStart, oldCount, newStart, newCount]: Edit, isSplit: boolean): LineRow[] {
  const pairs = Array.from({ length: Math.max(oldCount, newCount) }, (_, index) => ({
    old: index < oldCount ? oldStart + index + 1 : undefined,
    new: index < newCount ? newStart + index + 1 : undefined,
  }));
  if (isSplit) return pairs.map((pair) => ({ ...pair, pair }));
  return [
    ...pairs.slice(0, oldCount).map((pair) => ({ old: pair.old, pair })),
    ...pairs.slice(0, newCount).map((pair) => ({ new: pair.new, pair })),
  ];
}
