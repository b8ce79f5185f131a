// Taking an answer that was given to an earlier wording as the answer to the present one.
import { own } from '../../base/collections.ts';
import type { Review } from '../../schema/types.ts';
import { itemsById } from '../review.ts';
import { saidOn, splitAnswerKey } from './answer-keys.ts';
import { type Answers, withEntry } from './answers.ts';
import type { StaleAnswer } from './draft.ts';
import { freeId, patched, withJudgement } from './edits.ts';
import { echoed, isAllowed } from './wording.ts';

/** A changed approval is always asked again, and so is a verdict that the review no longer offers. */
export function keepsVerdict(review: Review, answers: Answers, { answerKey, was, now }: StaleAnswer): boolean {
  const { verdict } = saidOn(answers, answerKey);
  return verdict === undefined || (was?.approval === now?.approval && isAllowed(review, verdict, !!now?.approval));
}

/** The answers with this one made fit for the review as it is now. */
export function confirmedAnswers(review: Review, answers: Answers, stale: StaleAnswer): Answers {
  const [kind, id] = splitAnswerKey(stale.answerKey);
  const label = echoed(stale.now?.title ?? '');
  if (kind === 'comment') return { ...answers, comments: patched(answers.comments, id, { label }) };
  if (kind === 'proposal') return { ...answers, proposals: patched(answers.proposals, id, { label }) };
  const fit = keepsVerdict(review, answers, stale)
    ? answers
    : withJudgement(answers, stale.answerKey, { verdict: undefined });
  return kind === 'added' && itemsById(review).has(id) ? renumbered(review, fit, id) : fit;
}

function renumbered(review: Review, answers: Answers, taken: string): Answers {
  const id = freeId(review, answers, 'added');
  return {
    ...answers,
    added: patched(answers.added, taken, { id }),
    requests: withEntry(withEntry(answers.requests, taken, undefined), id, own(answers.requests, taken)),
    pictures: answers.pictures.map((picture) => (picture.on === taken ? { ...picture, on: id } : picture)),
  };
}

/** Words on something that the review no longer has can still be sent, as an item of the reviewer's own. */
export function asAddedItem(review: Review, answers: Answers, { answerKey, was }: StaleAnswer): Answers {
  const [, gone] = splitAnswerKey(answerKey);
  const id = freeId(review, answers, 'added');
  const item = { id, title: was?.title ?? '', note: saidOn(answers, answerKey).words.join('\n\n') };
  const pictures = answers.pictures.map((picture) => (picture.on === gone ? { ...picture, on: id } : picture));
  return { ...answers, added: [...answers.added, item], pictures };
}
