// Taking an answer that was given to an earlier wording as the answer to the present one.
import { LIMITS } from '../../base/limits.ts';
import { shorten } from '../../base/text/words.ts';
import type { Review } from '../../schema/types.ts';
import { itemsById } from '../review.ts';
import { saidOn, splitAnswerKey, withAnswerId } from './answer-keys.ts';
import type { Answers } from './answers.ts';
import type { StaleAnswer } from './draft.ts';
import { freeId, patched, withJudgement } from './edits.ts';
import { CHANGE_LABELS } from './recap.ts';
import { DOUBT, echoed, isAllowed } from './wording.ts';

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
  return kind === 'added' && itemsById(review).has(id)
    ? withAnswerId(fit, stale.answerKey, freeId(review, fit, 'added'))
    : fit;
}

/** An answer to something that the review no longer has can still be sent, as an item of the reviewer's own. */
export function asAddedItem(review: Review, answers: Answers, { answerKey, was }: StaleAnswer): Answers {
  const [kind, gone] = splitAnswerKey(answerKey);
  const id = freeId(review, answers, 'added');
  const { verdict, words } = saidOn(answers, answerKey);
  const op = answers.proposals.find((proposal) => proposal.id === gone)?.op;
  // On an approval or a doubt, the same verdict would mean something else, so there it is told in words.
  const isPlain = !was?.approval && !was?.detail?.endsWith(DOUBT);
  const keepsIt = verdict !== undefined && isPlain && isAllowed(review, verdict, false);
  const deed = [
    kind === 'choice' && 'I picked this.',
    op && `I proposed: ${CHANGE_LABELS[op]}.`,
    verdict && !keepsIt && `I answered “${was?.verdictLabel}”.${was?.detail?.endsWith(DOUBT) ? ` ${DOUBT}` : ''}`,
  ].find(Boolean);
  const item = {
    id,
    title: shorten(was?.title ?? '', LIMITS.title),
    body: deed || undefined,
    verdict: keepsIt ? verdict : undefined,
    note: words.join('\n\n') || undefined,
  };
  const pictures = answers.pictures.map((picture) => (picture.on === gone ? { ...picture, on: id } : picture));
  return { ...answers, added: [...answers.added, item], pictures };
}
