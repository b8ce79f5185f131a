// Which items the next round has.

import { groupBy } from '../../base/collections.ts';
import { freeName } from '../../base/text/free-name.ts';
import { type DiagramRemark, diagramRemarksIn, targetKeyOf } from '../../meaning/answers/diagram-remarks.ts';
import { passageCommentIn } from '../../meaning/answers/passages.ts';
import { quotedItemOf } from '../../meaning/answers/places.ts';
import type { AnsweredRound } from '../../meaning/answers/statements.ts';
import { statementsIn } from '../../meaning/answers/statements.ts';
import { carriedIds, homeOf } from '../../meaning/chains/points.ts';
import type { Item } from '../../schema/types.ts';
import { answeringItem, carriedItem } from './carry.ts';

export interface Entry {
  item: Item;
  /** The comments and proposals that it answers. */
  remarks: DiagramRemark[];
}

/** `isTaken` knows the item ids of every round so far. */
export function entriesFor(round: AnsweredRound, isTaken: (id: string) => boolean): Entry[] {
  const { review, feedback } = round;
  const carried = carriedIds(review, statementsIn(round));
  const byHome = groupBy(diagramRemarksIn(feedback), (remark) => homeOf(review, remark, carried));

  const entries = inReadingOrder(round).flatMap(({ id }): Entry[] => {
    const remarks = byHome.get(id) ?? [];
    const item = carried.has(id) && carriedItem(round, id, remarks);
    return item ? [{ item, remarks }] : [];
  });
  const ids = new Set(entries.map(({ item }) => item.id));
  for (const remarks of groupBy(byHome.get(undefined) ?? [], targetKeyOf).values()) {
    const [first, ...others] = remarks as [DiagramRemark, ...DiagramRemark[]];
    const id = freeName(`on-${first.id}`, (name) => isTaken(name) || ids.has(name));
    ids.add(id);
    entries.push({ item: answeringItem(feedback, first, id, others), remarks });
  }
  return entries;
}

/** A comment follows the item that it quotes. What else the reviewer added comes last. */
function inReadingOrder({ review, feedback }: AnsweredRound): { id: string }[] {
  const added = groupBy(feedback.addedItems ?? [], (item) => {
    const place = passageCommentIn(item)?.place;
    return place && quotedItemOf(review, place);
  });
  return [...review.items.flatMap((item) => [item, ...(added.get(item.id) ?? [])]), ...(added.get(undefined) ?? [])];
}
