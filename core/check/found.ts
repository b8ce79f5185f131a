// Checking where the files find each other by id: in the editor, and in `verdict check PATH…`.
import type { AnyDocument, FeedbackDocument, ReviewDocument } from '../document/document.ts';
import type { Host } from '../host.ts';
import { inReadingOrder, type Problem } from '../problem.ts';
import { chainOf, pastOf } from '../rounds/chain.ts';
import { feedbackOn, feedbackWithId, reviewsAfter, reviewsAnsweredBy, twinsOf } from '../rounds/find.ts';
import type { ReviewSurroundings } from '../rules/context.ts';
import { toProblems } from '../rules/report.ts';
import { differences } from '../rules/rounds/copies.ts';
import { feedbackLinks, links } from '../rules/rounds/links.ts';
import { checkFeedback, checkReview, isSettled } from './files.ts';

export function surroundingsOf(host: Host, review: ReviewDocument) {
  return {
    past: pastOf(host, review),
    quotable: (id: string) => feedbackWithId(host, review.file, id),
    isFinished: () => reviewsAfter(host, review).length > 0 || isSettled(review, feedbackOn(host, review)),
  } satisfies ReviewSurroundings;
}

/** The one review that feedback answers, if there is exactly one. */
export function reviewOf(host: Host, feedback: FeedbackDocument): ReviewDocument | undefined {
  const [review, twin] = reviewsAnsweredBy(host, feedback);
  return twin ? undefined : review;
}

/** The problems of one file, in the light of the files that it is linked to. */
export function checkFile(host: Host, document: AnyDocument): Problem[] {
  if (!document.readable) return [...document.problems];
  return inReadingOrder(
    document.kind === 'review' ? checkFoundReview(host, document) : checkFoundFeedback(host, document),
  );
}

function checkFoundReview(host: Host, review: ReviewDocument): Problem[] {
  const around = surroundingsOf(host, review);
  return [...toProblems(review, links(host, review, around.past)), ...checkReview(host, review, around)];
}

function checkFoundFeedback(host: Host, feedback: FeedbackDocument): Problem[] {
  const review = reviewOf(host, feedback);
  const [first] = review ? feedbackOn(host, review).filter((other) => other.readable) : [];
  return [
    ...toProblems(feedback, feedbackLinks(feedback, reviewsAnsweredBy(host, feedback))),
    ...checkFeedback(host, feedback, review),
    ...(first && first.file !== feedback.file ? toProblems(feedback, differences(first, feedback)) : []),
  ];
}

/** A file with all that belongs to it: every round of its chain, and their feedback. */
export function filesWith(host: Host, document: AnyDocument): AnyDocument[] {
  const reviews = document.kind === 'review' ? [document] : reviewsAnsweredBy(host, document);
  const rounds = reviews.flatMap((review) => chainOf(host, review));
  const files = rounds.flatMap((review) => [review, ...twinsOf(host, review), ...feedbackOn(host, review)]);
  return [...new Map([...files, document].map((member) => [member.file, member])).values()];
}
