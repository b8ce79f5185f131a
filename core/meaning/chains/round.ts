import type { FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import type { AnsweredRound } from '../answers/statements.ts';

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

/** A round as the page gets it. */
export type RoundView = Pick<AnsweredRound, 'review'> & Partial<AnsweredRound>;
