import { isError } from '../../../core/base/problem.ts';
import { hashOf } from '../../../core/base/text/hash.ts';
import type { ReviewDocument } from '../../../core/document/document.ts';
import { checkFeedback, checkReview } from '../../../core/features/check/documents.ts';
import { blockersIn, composeFeedback } from '../../../core/features/form/compose.ts';
import { staleAnswers } from '../../../core/meaning/answers/draft.ts';
import { feedbackOn } from '../../../core/meaning/chains/find.ts';
import type { Consent, SendResult } from '../../../core/messages.ts';
import type { Feedback } from '../../../core/schema/types.ts';
import { feedbackTarget, freeFeedbackFile, isSavedWith } from '../../files/feedback-target.ts';
import { FileError } from '../../files/read.ts';
import { writeAtomically } from '../../files/write.ts';
import { isOnDisk } from '../uris.ts';
import type { Handler, Session } from './handler.ts';

export const refused = (...reasons: string[]): SendResult => ({ kind: 'refused', reasons });

export const send: Handler<'verdict/send'> = async (session, { uri, draft, consent }) => {
  const { workspace } = session;
  await workspace.reindex();
  const host = workspace.host();
  const review = workspace.get(uri);
  if (review?.kind !== 'review') return refused('The review is gone.');
  const blockers = blockersIn(review, checkReview(host, review));
  if (blockers.length > 0) {
    return refused(...blockers.map(({ range, message }) => `Line ${range.start.line + 1} of the review: ${message}`));
  }
  if (staleAnswers(draft, review.value).length > 0) {
    return refused('The review has just changed. Look over it, and send again.');
  }
  const composed = composeFeedback(host, review, draft.answers, { at: host.now(), via: 'page' });
  return 'reasons' in composed ? refused(...composed.reasons) : deliver(session, review, composed, consent);
};

/** Writes checked feedback. An existing file is replaced only with consent to exactly the text that it has now. */
export function deliver(
  { workspace, diagnostics }: Session,
  review: ReviewDocument,
  { text, feedback }: { text: string; feedback: Feedback },
  consent: Consent | undefined,
): SendResult {
  if (!isOnDisk(review.file)) return refused('Save the review as a file first: its feedback is written beside it.');
  const host = workspace.host();
  const [existing] = consent === 'copy' ? [] : feedbackOn(host, review);
  if (existing) {
    const found = { uri: workspace.uriOf(existing.file), hash: hashOf(existing.source.text) };
    const hasErrors = checkFeedback(host, existing, review).some(isError);
    // Writing the same answers again would only lose when and how they were given.
    if (!hasErrors && isSavedWith(existing.file, feedback)) {
      return { kind: 'sent', ...found, unchanged: true };
    }
    const hasConsent = typeof consent === 'object' && consent.replace === found.hash;
    if (!hasConsent) return { kind: 'exists', ...found, hasErrors };
  }

  const target = consent === 'copy' ? freeFeedbackFile(review, '.copy') : feedbackTarget(host, review);
  try {
    writeAtomically(target, text);
  } catch (failure) {
    if (failure instanceof FileError) return refused(failure.message);
    throw failure;
  }
  diagnostics.schedule();
  return { kind: 'sent', uri: workspace.uriOf(target), hash: hashOf(text), unchanged: false };
}
