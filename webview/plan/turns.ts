import { memoize } from '../../core/base/collections.ts';
import { type Turn, threadOf } from '../../core/meaning/chains/thread.ts';
import { DROP } from '../../core/meaning/plan.ts';
import type { Item } from '../../core/schema/types.ts';
import type { Page } from '../state/page.ts';

const roundsUpTo = memoize(({ review, lastGoodView }: Page) => [...lastGoodView.earlier, { review }]);

/** What both sides have said about an item before the answers of this round. */
export function turnsOn(page: Page, itemId: string): Turn[] {
  return threadOf(roundsUpTo(page), itemId);
}

export const hasWords = (turn: Turn) => 'reply' in turn || turn.said.words.length > 0;

/** `remarks` are the earlier comments that stand in the part. */
export function turnsOnPart(page: Page, { items, remarks }: Record<'items' | 'remarks', readonly Item[]>): Turn[] {
  // A bare "Change" beside comments only says that there were comments, and further pieces repeat the first's mark.
  return items.flatMap(({ id }, index) =>
    turnsOn(page, id).filter((turn) => {
      const isDrop = 'said' in turn && turn.said.kind === 'item' && turn.said.said.verdict === DROP;
      return hasWords(turn) || (index === 0 && (isDrop || remarks.length === 0));
    }),
  );
}
