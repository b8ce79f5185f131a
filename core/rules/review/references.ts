import { gather } from '../../base/collections.ts';
import type { RefTarget } from '../../base/project.ts';
import { type CodeRef, parseCodeRef } from '../../base/text/links.ts';
import { count, isBlank, quote } from '../../base/text/words.ts';
import { at } from '../../document/place.ts';
import { isSound } from '../../document/refusals.ts';
import { entriesOf, stepItems } from '../../meaning/review.ts';
import type { ReviewContext } from '../../meaning/symbols/context.ts';
import type { Review } from '../../schema/types.ts';
import { error, warning } from '../findings.ts';

/** The objects with a `ref` that claims a line of code. An item's own `ref` is free text. */
function provableRefs(review: Review): { ref?: string }[] {
  const steps = stepItems(review).map((item) => item.step);
  const bases = gather([...(review.flow?.parts ?? []), ...steps], ({ basis }) =>
    basis?.kind === 'code' ? [basis] : [],
  );
  const holders: { ref?: string }[] = [...bases, ...gather(steps, entriesOf).map(({ entry }) => entry)];
  return holders.filter((holder) => !isBlank(holder.ref) && isSound(holder, 'ref'));
}

export function* checkCodeRefs({ review, document, workspace, isFinished }: ReviewContext) {
  const holders = provableRefs(review);
  if (!holders[0]) return;
  const lookUp = workspace.project(document.file);
  if (!lookUp) {
    const message = `${count(holders.length, 'reference')} to code went unproven, for lack of a project folder. Pass --root, or open the folder in the editor.`;
    yield warning('references-not-verified', at(holders[0], 'ref'), message);
    return;
  }
  const finished = isFinished?.();
  for (const holder of holders) {
    const place = at(holder, 'ref');
    const ref = parseCodeRef(holder.ref ?? '');
    const fault = ref && faultOf(ref, lookUp(ref.path));
    if (!ref) {
      const message = 'Only a path:line can be proven. Write it like "src/cart.ts:12".';
      yield warning('references-not-verified', place, message);
    } else if (fault && finished)
      yield warning('references-resolve', place, `${fault} This round is over, so the code may have moved since.`);
    else if (fault)
      yield error('references-resolve', place, `${fault} Point at the line that shows it, from the project folder.`);
  }
}

function faultOf({ path, line }: CodeRef, target: RefTarget): string | undefined {
  const file = quote(path, 200);
  if (target === 'missing') return `The project has no file ${file}.`;
  if (target === 'outside') return `${file} leads out of the project.`;
  if (target === 'unreadable') return `${file} is not a file that can be read.`;
  return line > target.lines ? `${file} has only ${count(target.lines, 'line')}.` : undefined;
}
