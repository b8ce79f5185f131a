import { type Change, diffWords } from 'diff';
import { useMemo } from 'preact/hooks';

/** Past this many changed words, a difference is slower to compute and no easier to read than both texts. */
const MOST_EDITS = 300;
const LEAST_KEPT = 0.4;

/** Where two texts share only stray words, marking those leaves neither readable. */
function isRewritten(changes: Change[]): boolean {
  const sizeOf = (parts: Change[]) => parts.reduce((sum, { value }) => sum + value.length, 0);
  const kept = changes.filter(({ added, removed }) => !added && !removed);
  const shorter = Math.min(
    sizeOf(changes.filter(({ added }) => !added)),
    sizeOf(changes.filter(({ removed }) => !removed)),
  );
  return kept.length > 2 && sizeOf(kept) < shorter * LEAST_KEPT;
}

/** The later text, with what was taken out and put in marked word by word. */
export function Difference({ before, after }: { before: string; after: string }) {
  const changes = useMemo(() => diffWords(before, after, { maxEditLength: MOST_EDITS }), [before, after]);
  if (!changes || isRewritten(changes)) {
    return (
      <>
        <del>{before}</del> <ins>{after}</ins>
      </>
    );
  }
  return changes.map(({ added, removed, value }, index) => {
    if (removed) return <del key={index}>{value}</del>;
    return added ? <ins key={index}>{value}</ins> : value;
  });
}
