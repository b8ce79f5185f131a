// An answer follows its question when only the question's id or place changes, as after a rename.

import { sameJson } from '../../base/collections.ts';
import type { Comment, Review } from '../../schema/types.ts';
import type { AnswerKey } from './answer-keys.ts';
import { answerKeysIn, splitAnswerKey } from './answer-keys.ts';
import type { Answers } from './answers.ts';
import type { Draft, StaleAnswer } from './draft.ts';
import { staleAnswers, withNewId } from './draft.ts';
import { patched, withPick } from './edits.ts';
import { hasLastingIds } from './places.ts';
import { isOnArrow } from './proposed.ts';
import type { Answerable } from './question-index.ts';
import { questionsWorded } from './question-index.ts';

/** The same draft if nothing has moved. */
export function followQuestions(draft: Draft, review: Review): Draft {
  let followed = draft;
  for (const stale of staleAnswers(draft, review)) {
    const [question, twin] = successorsOf(review, stale);
    if (question && !twin) followed = moved(followed, stale.answerKey, question);
  }
  return followed;
}

/** The questions with exactly the answer's words; or else the items with its title, where it must still be confirmed. */
function successorsOf(review: Review, { answerKey, was, now }: StaleAnswer): Answerable[] {
  if (!was || was.hasTwin) return [];
  const sameWords = questionsWorded(review, was);
  if (sameWords.length > 0 || now || !answerKey.startsWith('item:') || hasLastingIds(review)) return sameWords;
  return review.items.filter(({ title }) => title === was.title).map(({ id }) => ({ kind: 'item', id }));
}

function moved(draft: Draft, from: AnswerKey, question: Answerable): Draft {
  const [kind, id] = splitAnswerKey(from);
  const to: AnswerKey = question.kind === 'comment' ? from : `${question.kind}:${question.id}`;
  if (to !== from && (question.kind !== kind || answerKeysIn(draft.answers).includes(to))) return draft;
  const renamed = withNewId(draft, from, splitAnswerKey(to)[1]);
  let { answers } = renamed;
  if (question.kind === 'choice') answers = withPick(answers, question.id, question.itemId);
  if (question.kind === 'comment') answers = retargeted(answers, id, question.target);
  return sameJson(answers, draft.answers) ? draft : { ...renamed, answers, unsent: true };
}

function retargeted(answers: Answers, id: string, { diagram, node, edge }: Pick<Comment, 'diagram' | 'node' | 'edge'>) {
  const proposal = answers.proposals.find((other) => other.id === id);
  if (!proposal) return { ...answers, comments: patched(answers.comments, id, { diagram, node, edge }) };
  const isSameKind = proposal.op !== 'add-edge' && isOnArrow(proposal.op) === !!edge;
  const target = edge ? { nth: undefined, ...edge } : proposal.op === 'add-node' ? { from: node } : { node };
  return isSameKind ? { ...answers, proposals: patched(answers.proposals, id, { diagram, ...target }) } : answers;
}
