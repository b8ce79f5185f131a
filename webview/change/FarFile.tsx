import { printable } from '../../core/base/text/words.ts';
import type { ReviewedFile } from '../../core/meaning/change.ts';
import { hunksOf } from '../../core/meaning/line-edits.ts';
import { comparisonOf, linesOn } from './comparison.ts';
import { CONTEXT } from './rows.ts';
import { useLook } from './use-look.ts';

/** About how many rows the file takes when it is open. Each hunk has its context and a gap. */
export function rowsIn({ edits, lastLook }: ReviewedFile): number {
  const shown = lastLook?.edits ?? edits;
  const changed = shown.reduce((sum, [, removed, , added]) => sum + removed + added, 0);
  return changed + hunksOf(shown, CONTEXT).length * (2 * CONTEXT + 1);
}

/** Stands for a file that is far from the window, with the words that a search of the page should find. */
export function FarFile({ file, isOpen }: { file: ReviewedFile; isOpen: boolean }) {
  const comparison = comparisonOf(file, useLook().isWhole);
  const changed = (isOpen ? comparison.edits : []).flatMap(([oldStart, oldCount, newStart, newCount]) => [
    ...linesOn(comparison, 'old').slice(oldStart, oldStart + oldCount),
    ...linesOn(comparison, 'new').slice(newStart, newStart + newCount),
  ]);
  return (
    <div class="far-file" data-path={file.path}>
      <h3>{printable(file.path)}</h3>
      {changed.join('\n')}
    </div>
  );
}
