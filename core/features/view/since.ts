// Compares a round with the one before: what is carried, changed, settled or dropped.

import { byId, groupBy, memoize } from '../../base/collections.ts';
import { escapeText } from '../../base/text/markdown.ts';
import { splitAnswerKey } from '../../meaning/answers/answer-keys.ts';
import { type RecapLine, recapOf } from '../../meaning/answers/recap.ts';
import { carriersIn, droppedPoints } from '../../meaning/chains/open-points.ts';
import type { RoundView } from '../../meaning/chains/round.ts';
import { itemsById } from '../../meaning/review.ts';
import type { Feedback, Item, Review, Screen } from '../../schema/types.ts';
import {
  type DiagramChanges,
  diagramChanges,
  type ListChanges,
  listChanges,
  type TextChange,
  textChanges,
} from './changes.ts';

export type ItemState = 'changed' | 'added' | 'open' | 'again' | 'new';

export interface ItemPast {
  state: ItemState;
  /** The round that it was last in, counted from 1. */
  round?: number;
  /** What the reviewer said then: on the item, its entries, and whatever it quotes. */
  said: RecapLine[];
  changes: TextChange[];
}

export interface Since {
  items: Map<string, ItemPast>;
  /** Answers of the round before that this one does not ask again. */
  settled: RecapLine[];
  dropped: RecapLine[];
  screens: ListChanges<Screen>;
  /** By id, for each diagram that the round before had too. */
  diagrams: Map<string, DiagramChanges>;
}

export function sinceLastTime(earlier: readonly RoundView[], review: Review): Since | undefined {
  const last = earlier.at(-1);
  if (!last) return undefined;
  const carriers = last.feedback ? carriersIn(review, last.feedback) : new Map<string, Item[]>();
  const pairs = [...carriers].flatMap(([id, items]) => items.map((item) => ({ id, item })));
  const carried = groupBy(pairs, ({ item }) => item);
  const idsCarriedBy = (item: Item) => carried.get(item)?.map(({ id }) => id) ?? [];
  const rounds = earlier.map((round) => round.review);
  // A round may leave out its flow or a diagram, and the next bring it back.
  const flow = rounds.findLast((round) => round.flow)?.flow;
  const diagrams = byId(rounds.toReversed().flatMap((round) => round.diagrams ?? []));
  return {
    items: new Map(review.items.map((item) => [item.id, pastOfItem(earlier, review, item, idsCarriedBy(item))])),
    ...leftBehind(last, review, carriers),
    screens: listChanges(review.flow ? (flow?.screens ?? []) : [], review.flow?.screens ?? []),
    diagrams: new Map(
      review.diagrams?.flatMap((diagram) => {
        const before = diagrams.get(diagram.id);
        return before ? [[diagram.id, diagramChanges(before, diagram)] as const] : [];
      }),
    ),
  };
}

/** An entry's line goes with its step, and a pick with the option that was picked. */
const linesByItem = memoize((feedback: Feedback) =>
  groupBy(recapOf(feedback), ({ answerKey }) => {
    const [kind, id] = splitAnswerKey(answerKey);
    if (kind === 'choice') return feedback.choices?.find(({ sectionId }) => sectionId === id)?.itemId;
    return kind === 'layer' ? id.split('/')[0] : kind === 'item' || kind === 'added' ? id : undefined;
  }),
);

function pastOfItem(earlier: readonly RoundView[], review: Review, item: Item, carried: string[]): ItemPast {
  const index =
    carried.length > 0 ? earlier.length - 1 : earlier.findLastIndex((round) => itemsById(round.review).has(item.id));
  const round = earlier[index];
  if (!round) return { state: 'new', said: [], changes: [] };

  const { feedback } = round;
  const ids = carried.length > 0 ? carried : [item.id];
  const said = feedback ? ids.flatMap((id) => linesByItem(feedback).get(id) ?? []) : [];
  const id = ids.includes(item.id) ? item.id : successorOf(item, ids);
  const added = feedback?.addedItems?.find((one) => one.id === id);
  // Escaping the reviewer's text for Markdown is no change to it.
  const body = added?.body && escapeText(added.body) === item.body ? item.body : added?.body;
  const before = added ? { id: added.id, title: added.title, body } : itemsById(round.review).get(id ?? '');
  const changes = before ? textChanges(round.review, before, review, item) : [];
  const past = { round: index + 1, said, changes };
  if (added) return { ...past, state: 'added' };
  if (!before) return { ...past, state: 'new' };
  if (!wasAnswered(feedback, before)) return { ...past, state: 'open' };
  return { ...past, state: changes.length > 0 ? 'changed' : 'again' };
}

/** An item that only builds on an answer is new. One that reopens or contradicts it takes its place. */
function successorOf({ affects = [] }: Item, carried: string[]): string | undefined {
  const takesPlace = affects.filter(({ effect }) => effect === 'reopens' || effect === 'contradicts');
  return takesPlace.map(({ decision }) => decision.itemId).find((id) => carried.includes(id));
}

function wasAnswered(feedback: Feedback | undefined, item: Item): boolean {
  if (!feedback) return false;
  const hasPick = feedback.choices?.some(({ sectionId, itemId }) => sectionId === item.sectionId && itemId !== null);
  const own = linesByItem(feedback)
    .get(item.id)
    ?.find(({ answerKey }) => answerKey === `item:${item.id}`);
  return hasPick || own?.answer !== undefined;
}

function leftBehind({ review, feedback, changed = [] }: RoundView, next: Review, carriers: Map<string, Item[]>) {
  if (!feedback) return { settled: [], dropped: [] };
  const points = droppedPoints({ review, feedback, changed }, next);
  const lost = new Set(points.map((point) => ('itemId' in point ? point.itemId : point.id)));
  const remarks = linesByItem(feedback).get(undefined) ?? [];
  const uncarried = [...linesByItem(feedback)].filter(([id]) => typeof id === 'string' && !carriers.has(id));
  const linesWhere = (isLost: boolean) =>
    uncarried.flatMap(([id, lines]) => (lost.has(id ?? '') === isLost ? lines : []));
  return {
    settled: linesWhere(false),
    dropped: [...linesWhere(true), ...remarks.filter(({ answerKey }) => lost.has(splitAnswerKey(answerKey)[1]))],
  };
}
