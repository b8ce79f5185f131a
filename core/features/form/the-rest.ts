// "The rest" are the items that one click may agree with: plain ones, on which the reviewer has never said anything.

import { groupBy } from '../../base/collections.ts';
import { type AnswerKey, answerKeysIn, splitAnswerKey } from '../../meaning/answers/answer-keys.ts';
import type { Answers } from '../../meaning/answers/answers.ts';
import { itemsUnder } from '../../meaning/answers/diagram-remarks.ts';
import { confirmed, type Draft } from '../../meaning/answers/draft.ts';
import { commentedItemIds } from '../../meaning/answers/passages.ts';
import { isAnswered, isChoice, type Question, questionsOf } from '../../meaning/answers/questions.ts';
import { itemsWithObjections } from '../../meaning/chains/objections.ts';
import type { RoundView } from '../../meaning/chains/round.ts';
import type { Item, Review, VerdictSet } from '../../schema/types.ts';

/** Why an unanswered question needs an answer of its own. */
export type Exemption = 'approval' | 'choice' | 'doubt' | 'reworded' | 'remark' | 'objection' | 'fault';

export interface Rest {
  verdict: VerdictSet['options'][number];
  items: Item[];
  /** The unanswered questions that are left alone. */
  exempt: Map<Exemption, Question[]>;
}

export interface Setting {
  earlier: readonly RoundView[];
  /** The review's errors. One may hide that an item is an approval, an option or a doubt. */
  faults: readonly { pointer: string }[];
}

/** Undefined if the review has no verdict that agrees. Of several, the first is given. */
export function theRest(review: Review, draft: Draft, { earlier, faults }: Setting): Rest | undefined {
  const verdict = review.verdictSet.options.find(({ tone }) => tone === 'positive');
  if (!verdict) return undefined;
  const remarked = remarkedIds(review, draft.answers);
  const objected = itemsWithObjections(earlier, review);
  const faulty = faultyParts(review, faults);

  function exemptionOf(question: Question): Exemption | undefined {
    const { section, items } = question;
    const [item] = items;
    if (isChoice(question) || !item) return 'choice';
    if (item.approval) return 'approval';
    if (section?.kind === 'challenge') return 'doubt';
    if (isAnswered(question, draft.answers)) return 'reworded';
    if (remarked.has(item.id)) return 'remark';
    if (objected.has(item.id)) return 'objection';
    return faulty.has(item) || faulty.has(section) ? 'fault' : undefined;
  }

  const { answers } = confirmed(draft, review);
  const open = questionsOf(review).filter((question) => !isAnswered(question, answers));
  const rest: Rest = { verdict, items: [], exempt: new Map() };
  for (const [exemption, questions] of groupBy(open, exemptionOf)) {
    if (exemption) rest.exempt.set(exemption, questions);
    else rest.items = questions.flatMap(({ items }) => items);
  }
  return rest;
}

export function withTheRest(answers: Answers, { items, verdict }: Rest): Answers {
  const given = Object.fromEntries(items.map(({ id }) => [id, verdict.value]));
  return { ...answers, verdicts: { ...answers.verdicts, ...given } };
}

/** The items with a note, a request or a picture, or with anything on their words, entries or boxes. */
export function remarkedIds(review: Review, answers: Answers): Set<string> {
  return new Set([
    ...answerKeysIn(answers).flatMap(itemOf),
    ...commentedItemIds(review, answers),
    ...answers.comments.flatMap((said) => itemsUnder(review, { kind: 'comment', said })),
    ...answers.proposals.flatMap((said) => itemsUnder(review, { kind: 'proposal', said })),
  ]);
}

function itemOf(answerKey: AnswerKey): string[] {
  const [kind, id] = splitAnswerKey(answerKey);
  if (kind === 'layer') return id.split('/', 1);
  return kind === 'item' ? [id] : [];
}

/** The items and sections that have an error. Items of one id share an answer, so they count together. */
function faultyParts(review: Review, faults: Setting['faults']): Set<object | undefined> {
  const namesakes = groupBy(review.items, ({ id }) => id);
  const parts = faults.flatMap(({ pointer }): object | object[] => {
    const [, list, index] = pointer.split('/');
    if (list === 'sections') return review.sections?.[Number(index)] ?? [];
    const item = list === 'items' ? review.items[Number(index)] : undefined;
    return (item && namesakes.get(item.id)) ?? [];
  });
  return new Set(parts);
}
