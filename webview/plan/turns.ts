import { memoize } from '../../core/base/collections.ts';
import { type Turn, threadOf } from '../../core/meaning/chains/thread.ts';
import type { Page } from '../state/page.ts';

const roundsUpTo = memoize(({ review, lastGoodView }: Page) => [...lastGoodView.earlier, { review }]);

/** What both sides have said about an item before the answers of this round. */
export function turnsOn(page: Page, itemId: string): Turn[] {
  return threadOf(roundsUpTo(page), itemId);
}

export const hasWords = (turn: Turn) => 'reply' in turn || turn.said.words.length > 0;
