// Finds questions by their words, so that an answer can follow one whose id or place has changed.

import { groupBy, memoize } from '../../base/collections.ts';
import type { Comment, Review } from '../../schema/types.ts';
import { edgesOf, edgeTargetAt, nodesOf } from '../diagrams/targets.ts';
import { diagramsOf } from '../diagrams/user-flow.ts';
import { choiceSections, entriesOf, itemsIn } from '../review.ts';
import type { AnswerKey } from './answer-keys.ts';
import type { Answers } from './answers.ts';
import { noAnswers } from './answers.ts';
import type { Wording } from './wording.ts';
import { wordingOf } from './wording.ts';

/** Something in a review that can be answered. */
export type Answerable =
  | { kind: 'item' | 'layer'; id: string }
  | { kind: 'choice'; id: string; itemId: string }
  | { kind: 'comment'; id: string; target: Pick<Comment, 'diagram' | 'node' | 'edge'> };

function* questionsBesideItems(review: Review): Iterable<Answerable> {
  for (const { id, step } of review.items) {
    for (const { entry } of step ? entriesOf(step) : []) yield { kind: 'layer', id: `${id}/${entry.id}` };
  }
  for (const section of choiceSections(review)) {
    for (const { id } of itemsIn(review, section)) yield { kind: 'choice', id: section.id, itemId: id };
  }
  for (const diagram of diagramsOf(review)) {
    const nodes = nodesOf(diagram).map(({ id }) => ({ node: id }));
    const edges = edgesOf(diagram).map((_, nth) => ({ edge: edgeTargetAt(diagram, nth) }));
    for (const target of [...nodes, ...edges])
      yield { kind: 'comment', id: '', target: { diagram: diagram.id, ...target } };
  }
}

/** The least answers that make `wordingOf` look at this question. */
function answersTo(question: Answerable): Answers {
  if (question.kind === 'choice') return { ...noAnswers(), choices: { [question.id]: question.itemId } };
  const comments = question.kind === 'comment' ? [{ id: question.id, label: '', note: '', ...question.target }] : [];
  return { ...noAnswers(), comments };
}

function byHash(review: Review, questions: Iterable<Answerable>) {
  const hashOf = (question: Answerable) =>
    wordingOf(review, answersTo(question), `${question.kind}:${question.id}`)?.wordingHash;
  return groupBy(questions, hashOf);
}

// Only an item can be worded as another item is. So the first key in a note need not go through every box and arrow.
const itemsByHash = memoize((review: Review) => {
  const items = review.items.map(({ id }): Answerable => ({ kind: 'item', id }));
  return byHash(review, items);
});
const othersByHash = memoize((review: Review) => byHash(review, questionsBesideItems(review)));

export function questionsWorded(review: Review, { wordingHash }: Wording): Answerable[] {
  return itemsByHash(review).get(wordingHash) ?? othersByHash(review).get(wordingHash) ?? [];
}

/** The wording to keep with an answer. */
export function wordingAsAsked(review: Review, answers: Answers, answerKey: AnswerKey): Wording | undefined {
  const wording = wordingOf(review, answers, answerKey);
  return wording && questionsWorded(review, wording).length > 1 ? { ...wording, hasTwin: true } : wording;
}
