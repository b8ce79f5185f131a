// From a document to those that it is linked to. `links.ts` says which those are.

import type { FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import { type Listing, listingOf } from '../../document/listing.ts';
import type { Workspace } from '../../document/workspace.ts';
import { answeredBy, answersIn, answersTo, continuationsOf, continuedBy, nearestOf, withId } from './links.ts';

export function reviewsWithId(workspace: Workspace, from: string, id: string): ReviewDocument[] {
  return workspace.readReviews(withId(workspace, from, id));
}

export function feedbackWithId(workspace: Workspace, from: string, id: string): FeedbackDocument[] {
  return id ? workspace.readFeedback(nearestOf(workspace, from, (files) => files.feedbackWithId(id))) : [];
}

/** The reviews that feedback answers. More than one is a fault, unless the file's name tells which. */
export function reviewsAnsweredBy(workspace: Workspace, feedback: FeedbackDocument): ReviewDocument[] {
  return workspace.readReviews(answeredBy(workspace, listingOf(feedback)));
}

/**
 * A review's feedback, with the file of the usual name first. Feedback that sits nearer to
 * another review of the same id, as in a copied folder, is that review's.
 */
export function feedbackOn(workspace: Workspace, review: ReviewDocument): FeedbackDocument[] {
  return workspace.readFeedback(answersTo(workspace, listingOf(review)));
}

/** The one that its copies are compared with. */
export function firstReadableFeedbackOn(workspace: Workspace, review: ReviewDocument): FeedbackDocument | undefined {
  const first = answersTo(workspace, listingOf(review)).find(({ readable }) => readable);
  return first && workspace.readFeedback([first])[0];
}

/** With the copies in other folders, which never count over feedback beside the review, but may contradict it. */
export function allFeedbackOn(workspace: Workspace, review: ReviewDocument): FeedbackDocument[] {
  const anywhere = answersIn(workspace, workspace.filesInWorkspace(review.file), listingOf(review));
  return [...new Set([...feedbackOn(workspace, review), ...workspace.readFeedback(anywhere)])];
}

export function hasFeedbackBeside(workspace: Workspace, review: Listing): boolean {
  return answersIn(workspace, workspace.filesInFolder(review.file), review).length > 0;
}

export function reviewsBefore(workspace: Workspace, review: ReviewDocument): ReviewDocument[] {
  return workspace.readReviews(continuedBy(workspace, listingOf(review)));
}

export function reviewsAfter(workspace: Workspace, review: ReviewDocument): ReviewDocument[] {
  return workspace.readReviews(continuationsOf(workspace, listingOf(review)));
}

/** Other reviews in the same folder with the same id. One in another folder is a fault only for a file that refers to that id. */
export function twinsOf(workspace: Workspace, review: ReviewDocument): ReviewDocument[] {
  return reviewsWithId(workspace, review.file, review.value.id).filter(({ file }) => file !== review.file);
}

/** The one review that feedback answers, if there is exactly one. */
export function reviewOf(workspace: Workspace, feedback: FeedbackDocument): ReviewDocument | undefined {
  const [review, twin] = reviewsAnsweredBy(workspace, feedback);
  return twin ? undefined : review;
}
