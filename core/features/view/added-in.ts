import type { RoundView } from '../../meaning/chains/round.ts';
import { itemsById } from '../../meaning/review.ts';

/** The index of the round in which the reviewer added an item that each round since has carried, or -1. */
export function roundThatAdded(rounds: readonly RoundView[], id: string): number {
  // The id of a settled item is free again, so an earlier use of it is another item's.
  const index = rounds.findLastIndex(({ review }) => !itemsById(review).has(id));
  return rounds[index]?.feedback?.addedItems?.some((added) => added.id === id) ? index : -1;
}
