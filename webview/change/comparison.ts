// The two texts that a file's lines are drawn from.
import { memoize } from '../../core/base/collections.ts';
import { type Edit, type LineSide, linesOf, type ReviewedFile, type Version } from '../../core/meaning/change.ts';
import { editsBetween } from '../../core/meaning/line-edits.ts';

export interface Comparison {
  path: string;
  old: Version | undefined;
  new: Version | undefined;
  edits: Edit[];
  /** The old side is then what the reviewer last saw. A comment cannot name its lines. */
  isSinceLastLook: boolean;
}

export function comparisonOf(file: ReviewedFile, isWhole: boolean): Comparison {
  const { path, before, after, edits, lastLook } = file;
  if (isWhole || !lastLook) return { path, old: before, new: after, edits, isSinceLastLook: false };
  return { path, old: lastLook.version, new: after, edits: lastLook.edits, isSinceLastLook: true };
}

const linesOfVersion = memoize((version: Version) => linesOf(version.text));

export function linesOn(comparison: Comparison, side: LineSide): string[] {
  const version = comparison[side];
  return version ? linesOfVersion(version) : [];
}

export const takesComments = ({ isSinceLastLook }: Comparison, side: LineSide) => side === 'new' || !isSinceLastLook;

export function editsBeyondWhitespace(comparison: Comparison): Edit[] {
  const bare = (side: LineSide, start: number, count: number) =>
    linesOn(comparison, side)
      .slice(start, start + count)
      .map((line) => line.replace(/\s/g, ''));
  return comparison.edits.flatMap(([oldStart, oldCount, newStart, newCount]) =>
    editsBetween(bare('old', oldStart, oldCount), bare('new', newStart, newCount)).map(
      ([oldAt, removed, newAt, added]): Edit => [oldStart + oldAt, removed, newStart + newAt, added],
    ),
  );
}

const lineEndsOf = memoize(({ text = '' }: Version) => {
  const [hasCrlf, hasLf] = [text.includes('\r\n'), /(?<!\r)\n/.test(text)];
  return hasCrlf && hasLf ? 'mixed' : hasCrlf ? 'CRLF' : hasLf ? 'LF' : undefined;
});

/** As "line ends were LF, are now CRLF". Undefined where both sides end their lines alike. */
export function lineEndChangeIn(comparison: Comparison): string | undefined {
  const [was, now] = [comparison.old, comparison.new].map((version) => version && lineEndsOf(version));
  return was && now && was !== now ? `line ends were ${was}, are now ${now}` : undefined;
}

/** What is to be said about the end of a changed line, which its text does not show. */
export function lineEndOf(comparison: Comparison, side: LineSide, number: number): string | undefined {
  const lines = linesOn(comparison, side);
  if (number === lines.length && !comparison[side]?.text?.endsWith('\n')) {
    const isPlainFile = comparison[side]?.mode.startsWith('100');
    return isPlainFile ? 'no line end' : undefined;
  }
  const isMixed = [comparison.old, comparison.new].some((version) => version && lineEndsOf(version) === 'mixed');
  return lines[number - 1]?.endsWith('\r') && (isMixed || lineEndChangeIn(comparison)) ? 'CRLF' : undefined;
}
