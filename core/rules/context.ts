import type { FeedbackDocument, ReviewDocument } from '../document/document.ts';
import { isSound } from '../document/refusals.ts';
import type { Host } from '../host.ts';
import type { Feedback, Review } from '../schema/types.ts';
import { type ReviewScopes, scopesOf } from '../symbols/review-scopes.ts';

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

export interface ReviewSurroundings {
  past?: Past;
  /** The feedback that quotes are held against. Without it they go unchecked. */
  quotable?: (reviewId: string) => readonly FeedbackDocument[];
  /** Continued or settled: the code that it refers to is free to move on. */
  isFinished?: () => boolean;
}

export interface ReviewContext extends ReviewSurroundings {
  host: Host;
  document: ReviewDocument;
  review: Review;
  scopes: ReviewScopes;
  past: Past;
}

export function reviewContext(host: Host, document: ReviewDocument, around: ReviewSurroundings = {}): ReviewContext {
  const past = around.past ?? { rounds: [], reach: 'partial' };
  return { ...around, host, document, review: document.value, scopes: scopesOf(document), past };
}

/** Whether the review may lean on earlier rounds for its steps. */
export function isLaterRound({ review, past }: ReviewContext): boolean {
  const isInChain = past.reach !== 'partial' && past.rounds.length > 0;
  return isInChain || review.continues !== undefined || !isSound(review, 'continues');
}

export interface FeedbackContext {
  host: Host;
  document: FeedbackDocument;
  feedback: Feedback;
  /** Its review, when that is known, readable and really the one that was answered. */
  asked?: ReviewDocument;
  /** True where the feedback is about to be acted on, so that a lapsed approval is an error. */
  acting: boolean;
}

export function feedbackContext(
  host: Host,
  document: FeedbackDocument,
  review: ReviewDocument | undefined,
  acting = false,
): FeedbackContext {
  const asked = review && isAnswerTo(document, review) ? review : undefined;
  return { host, document, feedback: document.value, asked, acting };
}

export function isAnswerTo(feedback: FeedbackDocument, review: ReviewDocument): boolean {
  const [answered, asked] = [feedback.value.review.id, review.value.id];
  // An id that the schema refused is empty, and no reason to doubt the pair.
  return feedback.readable && review.readable && (answered === asked || !answered || !asked);
}

/** The round before, when its review and feedback can both be built on. */
export function roundBefore({ past }: ReviewContext): Required<Round> | undefined {
  const { review, feedback } = past.rounds.at(-1) ?? {};
  return review && feedback && isAnswerTo(feedback, review) ? { review, feedback } : undefined;
}
