import { diffWords } from 'diff';
import { useMemo } from 'preact/hooks';

/** Past this many changed words, a difference is slower to compute and no easier to read than both texts. */
const MOST_EDITS = 300;

/** The later text, with what was taken out and put in marked word by word. */
export function Difference({ before, after }: { before: string; after: string }) {
  const changes = useMemo(() => diffWords(before, after, { maxEditLength: MOST_EDITS }), [before, after]);
  if (!changes) {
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
