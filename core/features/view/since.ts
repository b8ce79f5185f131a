// Compares a round with the one before: what is carried, changed, settled or dropped.

import { byId, groupBy, memoize } from '../../base/collections.ts';
import { splitAnswerKey } from '../../meaning/answers/answer-keys.ts';
import { type RecapLine, recapOf } from '../../meaning/answers/recap.ts';
import { carriersIn } from '../../meaning/chains/open-points.ts';
import { type ChainPoint, progressOf } from '../../meaning/chains/progress.ts';
import type { RoundView } from '../../meaning/chains/round.ts';
import { itemsById } from '../../meaning/review.ts';
import type { Feedback, Item, Review, Screen } from '../../schema/types.ts';
import { addedAsItem } from '../next-round/carry.ts';
import { roundThatAdded } from './added-in.ts';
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
  /** For what the reviewer added: the exchange that came before that round, from their first words on. */
  turns: Turn[];
  changes: TextChange[];
}

interface Turn {
  round: number;
  said: RecapLine[];
  /** What the agent replied in the round after. */
  reply: string | undefined;
}

/** Some points, with what the reviewer said on them. */
export interface PastPoints {
  count: number;
  /** The latest first. */
  rounds: { round: number; feedback: Feedback | undefined; lines: RecapLine[] }[];
}

export interface Since {
  items: Map<string, ItemPast>;
  /** In any earlier round, and not asked again. */
  settled: PastPoints;
  dropped: PastPoints;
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
  const { settled, dropped } = progressOf([...earlier, { review }]);
  const rounds = earlier.map((round) => round.review);
  // A round may leave out its flow or a diagram, and the next bring it back.
  const flow = rounds.findLast((round) => round.flow)?.flow;
  const diagrams = byId(rounds.toReversed().flatMap((round) => round.diagrams ?? []));
  return {
    items: new Map(review.items.map((item) => [item.id, pastOfItem(earlier, review, item, idsCarriedBy(item))])),
    settled: pastPoints(settled),
    dropped: pastPoints(dropped),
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
  if (!round) return { state: 'new', said: [], turns: [], changes: [] };

  const { feedback } = round;
  const ids = carried.length > 0 ? carried : [item.id];
  const said = feedback ? ids.flatMap((id) => linesByItem(feedback).get(id) ?? []) : [];
  const id = ids.includes(item.id) ? item.id : successorOf(item, ids);
  const added = feedback?.addedItems?.find((one) => one.id === id);
  // Escaping the reviewer's text for Markdown is no change to it.
  const isCopied = feedback && added && addedAsItem(round.review, feedback, added.id)?.body === item.body;
  const body = isCopied ? item.body : added?.body;
  const before = added ? { id: added.id, title: added.title, body } : itemsById(round.review).get(id ?? '');
  const changes = before ? textChanges(round.review, before, review, item) : [];
  const past = { round: index + 1, said, turns: turnsOn(item.id, earlier.slice(0, index + 1)), changes };
  if (added) return { ...past, state: 'added' };
  if (!before) return { ...past, state: 'new' };
  if (!wasAnswered(feedback, before)) return { ...past, state: 'open' };
  return { ...past, state: changes.length > 0 ? 'changed' : 'again' };
}

/** The item that carries a comment holds only its place, so the comment's words are in no later round. */
function turnsOn(id: string, rounds: readonly RoundView[]): Turn[] {
  const first = roundThatAdded(rounds, id);
  return (first < 0 ? [] : rounds.slice(first, -1)).map(({ feedback }, turn) => {
    const round = first + turn + 1;
    const next = rounds[round]?.review;
    const said = (feedback && linesByItem(feedback).get(id)) ?? [];
    return { round, said, reply: next && itemsById(next).get(id)?.reply };
  });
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

function pastPoints(points: readonly ChainPoint[]): PastPoints {
  const rounds = [...groupBy(points, ({ round }) => round)].map(([round, own]) => {
    const { feedback } = own[0] as ChainPoint;
    const keys = new Set(own.flatMap(({ statements }) => statements.map(({ answerKey }) => answerKey)));
    return { round, feedback, lines: feedback ? recapOf(feedback).filter(({ answerKey }) => keys.has(answerKey)) : [] };
  });
  return { count: points.length, rounds: rounds.reverse() };
}
