// In a plan or a change, an earlier comment and the decision have buttons of their own for the same verdicts.

import { GO_AHEAD } from '../../base/protocol.ts';
import { AGREE, isPiece, madeFrom } from '../../meaning/plan.ts';
import type { Review } from '../../schema/types.ts';

export const BUTTON_WORDS = {
  remark: { yes: 'Resolved', no: 'Still open' },
  plan: { yes: 'Go ahead', no: 'Ask for changes' },
  change: { yes: 'Accept', no: 'Ask for changes' },
};

/** Undefined where the item's buttons have the verdict set's own words. The item may be gone by now. */
export function buttonWordsFor(review: Review, id: string, verdict: string): string | undefined {
  const made = madeFrom(review);
  if (!made || isPiece({ id })) return undefined;
  const { yes, no } = BUTTON_WORDS[id === GO_AHEAD ? made.kind : 'remark'];
  return verdict === AGREE ? yes : no;
}
