import { blockersIn, composeFeedback } from '../../../core/answers/compose.ts';
import { staleAnswers } from '../../../core/answers/draft.ts';
import { answersIn } from '../../../core/answers/from-feedback.ts';
import { checkFeedback, checkReview } from '../../../core/check/files.ts';
import { sameJson } from '../../../core/collections.ts';
import type { SendResult } from '../../../core/messages.ts';
import { stampOf } from '../../../core/preview/view.ts';
import { isError } from '../../../core/problem.ts';
import { feedbackOn } from '../../../core/rounds/find.ts';
import { feedbackTarget, freeFeedbackFile } from '../../files/feedback-target.ts';
import { FileError } from '../../files/read.ts';
import { writeAtomically } from '../../files/write.ts';
import { isOnDisk } from '../uris.ts';
import type { Handler } from './handler.ts';

const refused = (...reasons: string[]): SendResult => ({ kind: 'refused', reasons });

/** Writes feedback. An existing file is replaced only with consent to exactly the text that it has now. */
export const send: Handler<'verdict/send'> = async ({ workspace, diagnostics }, { uri, draft, consent }) => {
  await workspace.reindex();
  const host = workspace.host();
  const review = workspace.get(uri);
  if (review?.kind !== 'review') return refused('The review is gone.');
  if (!isOnDisk(review.file)) return refused('Save the review as a file first: its feedback is written beside it.');
  const blockers = blockersIn(review, checkReview(host, review));
  if (blockers.length > 0) {
    return refused(...blockers.map(({ range, message }) => `Line ${range.start.line + 1} of the review: ${message}`));
  }
  if (staleAnswers(draft, review.value).length > 0)
    return refused('The review has just changed. Look over it, and send again.');

  const [existing] = consent === 'copy' ? [] : feedbackOn(host, review);
  const found = existing && {
    uri: workspace.uriOf(existing.file),
    stamp: stampOf(existing.source.text),
    hasErrors: checkFeedback(host, existing, review).some(isError),
  };
  // Writing the same answers again would only lose when and how they were given.
  if (existing && found && !found.hasErrors && sameJson(answersIn(existing.value), draft.answers)) {
    return { kind: 'sent', uri: found.uri, stamp: found.stamp, unchanged: true };
  }
  const composed = composeFeedback(host, review, draft.answers, { at: host.now(), via: 'page' });
  if ('reasons' in composed) return refused(...composed.reasons);
  if (found && (typeof consent !== 'object' || consent.replace !== found.stamp)) return { kind: 'exists', ...found };

  const target = consent === 'copy' ? freeFeedbackFile(review, '.copy') : feedbackTarget(host, review);
  try {
    writeAtomically(target, composed.text);
  } catch (failure) {
    if (failure instanceof FileError) return refused(failure.message);
    throw failure;
  }
  diagnostics.schedule();
  return { kind: 'sent', uri: workspace.uriOf(target), stamp: stampOf(composed.text), unchanged: false };
};
