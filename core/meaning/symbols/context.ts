import type { FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import { isSound } from '../../document/refusals.ts';
import type { Workspace } from '../../document/workspace.ts';
import type { Feedback, Review } from '../../schema/types.ts';
import { pastOf } from '../chains/chain.ts';
import { feedbackOn, feedbackWithId, reviewsAfter } from '../chains/find.ts';
import { isSettled } from '../chains/open-points.ts';
import type { Past, Round } from '../chains/round.ts';
import { isAnswerTo } from '../chains/round.ts';
import { type ReviewScopes, scopesOf } from './review-scopes.ts';

export interface ReviewSurroundings {
  past?: Past;
  /** The feedback that quotes are compared with. Without it they go unchecked. */
  quotable?: (reviewId: string) => readonly FeedbackDocument[];
  /** Whether the review is continued or settled, so that the code it refers to may have changed since. */
  isFinished?: () => boolean;
}

export interface ReviewContext extends ReviewSurroundings {
  workspace: Workspace;
  document: ReviewDocument;
  review: Review;
  scopes: ReviewScopes;
  past: Past;
}

export function reviewContext(
  workspace: Workspace,
  document: ReviewDocument,
  surroundings: ReviewSurroundings = {},
): ReviewContext {
  const past = surroundings.past ?? { rounds: [], reach: 'partial' };
  return { ...surroundings, workspace, document, review: document.value, scopes: scopesOf(document), past };
}

/** Whether some of the review's steps may be defined in earlier rounds. */
export function isLaterRound({ review, past }: ReviewContext): boolean {
  const isInChain = past.reach !== 'partial' && past.rounds.length > 0;
  return isInChain || review.continues !== undefined || !isSound(review, 'continues');
}

export interface FeedbackContext {
  workspace: Workspace;
  document: FeedbackDocument;
  feedback: Feedback;
  /** Its review, when that is known, readable and really the one that was answered. */
  asked?: ReviewDocument;
  /** True where the feedback is about to be acted on, so that a lapsed approval is an error. */
  acting: boolean;
}

export function feedbackContext(
  workspace: Workspace,
  document: FeedbackDocument,
  review: ReviewDocument | undefined,
  acting = false,
): FeedbackContext {
  const asked = review && isAnswerTo(document, review) ? review : undefined;
  return { workspace, document, feedback: document.value, asked, acting };
}

/** The round before, when its review and feedback can both be built on. */
export function roundBefore({ past }: ReviewContext): Required<Round> | undefined {
  const { review, feedback } = past.rounds.at(-1) ?? {};
  return review && feedback && isAnswerTo(feedback, review) ? { review, feedback } : undefined;
}

export function surroundingsOf(workspace: Workspace, review: ReviewDocument) {
  return {
    past: pastOf(workspace, review),
    quotable: (id: string) => feedbackWithId(workspace, review.file, id),
    isFinished: () =>
      reviewsAfter(workspace, review).length > 0 || isSettled(workspace, review, feedbackOn(workspace, review)),
  } satisfies ReviewSurroundings;
}
