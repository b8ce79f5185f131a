import type { FeedbackDocument, ReviewDocument } from '../document/document.ts';
import type { Host } from '../host.ts';
import type { Problem } from '../problem.ts';
import { openPoints } from '../rounds/open.ts';
import { feedbackContext, isAnswerTo, type ReviewSurroundings, reviewContext } from '../rules/context.ts';
import { sameReview } from '../rules/feedback/echoes.ts';
import { FEEDBACK_RULES, REVIEW_RULES } from '../rules/index.ts';
import { runRules, toProblems } from '../rules/report.ts';
import { differences } from '../rules/rounds/copies.ts';

export function checkReview(host: Host, document: ReviewDocument, around?: ReviewSurroundings): Problem[] {
  return [...document.problems, ...runRules(document, REVIEW_RULES, reviewContext(host, document, around))];
}

/** `acting` is for the modes that are run just before an agent acts: there a lapsed approval is an error. */
export function checkFeedback(
  host: Host,
  document: FeedbackDocument,
  review?: ReviewDocument,
  acting = false,
): Problem[] {
  return [
    ...document.problems,
    ...(review ? toProblems(document, sameReview(document, review)) : []),
    ...runRules(document, FEEDBACK_RULES, feedbackContext(host, document, review, acting)),
  ];
}

/** Holds each later feedback file against the first. */
export function checkCopies(review: ReviewDocument, files: readonly FeedbackDocument[]): Problem[] {
  const [first, ...copies] = files.filter((feedback) => isAnswerTo(feedback, review));
  return first ? copies.flatMap((copy) => toProblems(copy, differences(first, copy))) : [];
}

/** Answered, with nothing left for a next round. */
export function isSettled(review: ReviewDocument, files: readonly FeedbackDocument[]): boolean {
  const settles = (feedback: FeedbackDocument) =>
    isAnswerTo(feedback, review) && openPoints(review.value, feedback.value).length === 0;
  return files.length > 0 && files.every(settles);
}
