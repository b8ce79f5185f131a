// Files find each other by id, never by name: in the same folder first, then in the workspace folder.

import { feedbackFileFor } from '../../base/file-names.ts';
import type { AnyDocument, FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';

function nearestOf<T extends AnyDocument>(
  workspace: Workspace,
  from: string,
  wanted: (document: AnyDocument) => document is T,
): T[] {
  const beside = workspace.documentsInFolder(from).filter(wanted);
  return beside.length > 0 ? beside : workspace.documentsInWorkspace(from).filter(wanted);
}

export function reviewsWithId(workspace: Workspace, from: string, id: string): ReviewDocument[] {
  return id
    ? nearestOf(workspace, from, (other): other is ReviewDocument => other.kind === 'review' && other.value.id === id)
    : [];
}

export function feedbackWithId(workspace: Workspace, from: string, id: string): FeedbackDocument[] {
  return id
    ? nearestOf(
        workspace,
        from,
        (other): other is FeedbackDocument => other.kind === 'feedback' && other.value.review.id === id,
      )
    : [];
}

/** The reviews that feedback answers. More than one is a fault, unless the file's name tells which. */
export function reviewsAnsweredBy(workspace: Workspace, feedback: FeedbackDocument): ReviewDocument[] {
  const reviews = reviewsWithId(workspace, feedback.file, feedback.value.review.id);
  const named = reviews.filter((review) => feedbackFileFor(review.file) === feedback.file);
  return named.length > 0 ? named : reviews;
}

/**
 * A review's feedback, with the file of the usual name first. Feedback that sits nearer to
 * another review of the same id, as in a copied folder, is that review's.
 */
export function feedbackOn(workspace: Workspace, review: ReviewDocument): FeedbackDocument[] {
  const isOwn = (other: AnyDocument) => answers(workspace, other, review);
  const hasUsualName = ({ file }: FeedbackDocument) => Number(file === feedbackFileFor(review.file));
  return nearestOf(workspace, review.file, isOwn).sort((a, b) => hasUsualName(b) - hasUsualName(a));
}

/** With the copies in other folders, which never count over feedback beside the review, but may contradict it. */
export function allFeedbackOn(workspace: Workspace, review: ReviewDocument): FeedbackDocument[] {
  const anywhere = workspace.documentsInWorkspace(review.file).filter((other) => answers(workspace, other, review));
  return [...new Set([...feedbackOn(workspace, review), ...anywhere])];
}

export function hasFeedbackBeside(workspace: Workspace, review: ReviewDocument): boolean {
  return workspace.documentsInFolder(review.file).some((other) => answers(workspace, other, review));
}

function answers(workspace: Workspace, document: AnyDocument, review: ReviewDocument): document is FeedbackDocument {
  return (
    document.kind === 'feedback' &&
    document.value.review.id === review.value.id &&
    reviewsAnsweredBy(workspace, document).some(({ file }) => file === review.file)
  );
}

export function reviewsBefore(workspace: Workspace, review: ReviewDocument): ReviewDocument[] {
  const isBefore = (other: AnyDocument): other is ReviewDocument =>
    other.kind === 'review' && other.value.id === review.value.continues && other.file !== review.file;
  return nearestOf(workspace, review.file, isBefore);
}

export function reviewsAfter(workspace: Workspace, review: ReviewDocument): ReviewDocument[] {
  const isAfter = (other: AnyDocument): other is ReviewDocument =>
    other.kind === 'review' &&
    other.value.continues === review.value.id &&
    reviewsBefore(workspace, other).some(({ file }) => file === review.file);
  return nearestOf(workspace, review.file, isAfter);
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
