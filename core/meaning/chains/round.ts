import type { FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import type { Feedback, Review } from '../../schema/types.ts';
import { openPoints } from './open-points.ts';

export interface Round {
  review: ReviewDocument;
  feedback?: FeedbackDocument;
}

/** What is known of the rounds before a review. */
export interface Past {
  /** Oldest first. */
  rounds: readonly Round[];
  /**
   * `whole`: these are all of them. `partial`: there may be more, which were not looked for.
   * `broken`: one is missing or unreadable, and has a problem that says so.
   */
  reach: 'whole' | 'partial' | 'broken';
}

export function isAnswerTo(feedback: FeedbackDocument, review: ReviewDocument): boolean {
  const [answered, asked] = [feedback.value.review.id, review.value.id];
  // An id that the schema refused is empty, and no reason to doubt the pair.
  return feedback.readable && review.readable && (answered === asked || !answered || !asked);
}

/** Answered, with nothing left for a next round. */
export function isSettled(review: ReviewDocument, files: readonly FeedbackDocument[]): boolean {
  const settles = (feedback: FeedbackDocument) =>
    isAnswerTo(feedback, review) && openPoints(review.value, feedback.value).length === 0;
  return files.length > 0 && files.every(settles);
}

export interface RoundView {
  review: Review;
  feedback?: Feedback;
}
