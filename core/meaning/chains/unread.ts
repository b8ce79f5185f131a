// Files that may hold answers, but cannot be read. While there is one, nobody can say where its chain stands.

import { Failure } from '../../base/failure.ts';
import { feedbackFileFor, nameOf } from '../../base/file-names.ts';
import type { Host } from '../../base/host.ts';
import { isError, type Problem } from '../../base/problem.ts';
import type { AnyDocument, FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';
import { hasFeedbackBeside, reviewsAnsweredBy } from './find.ts';

function isUnreadFeedback(document: AnyDocument): document is FeedbackDocument {
  return document.kind === 'feedback' && !(document.readable && document.value.review.id);
}

/** The broken files that may answer a review. As for any feedback, other folders count only if none is beside it. */
export function unreadFeedbackOn(workspace: Workspace, review: ReviewDocument): FeedbackDocument[] {
  const farther = hasFeedbackBeside(workspace, review) ? [] : workspace.documentsInWorkspace(review.file);
  return [...new Set([...workspace.documentsInFolder(review.file), ...farther])]
    .filter(isUnreadFeedback)
    .filter((feedback) => possibleReviewsOf(workspace, feedback).some(({ file }) => file === review.file));
}

/** The reviews that what is left of the file, or its name, points to. If neither tells, all those beside it. */
function possibleReviewsOf(workspace: Workspace, feedback: FeedbackDocument): ReviewDocument[] {
  const isReview = (document: AnyDocument) => document.kind === 'review';
  const isNamesake = (review: ReviewDocument) => isNamedAfter(feedback.file, review);
  const beside = workspace.documentsInFolder(feedback.file).filter(isReview);
  const likely = [...reviewsAnsweredBy(workspace, feedback), ...beside.filter(isNamesake)];
  if (likely.length > 0) return likely;
  const farther = workspace.documentsInWorkspace(feedback.file).filter(isReview).filter(isNamesake);
  // The file may end before the id, or in the middle of it.
  return [...beside, ...farther].filter(({ value }) => value.id.startsWith(feedback.value.review.id));
}

/** For `plan.review.json` with the id "garden": `Plan.feedback (1).json`, or `garden.copy.feedback.json`. */
function isNamedAfter(file: string, review: ReviewDocument): boolean {
  const usual = nameOf(feedbackFileFor(review.file)).replace(/\.json$/, '');
  return [usual, `${review.value.id}.`].some((start) => nameOf(file).toLowerCase().startsWith(start.toLowerCase()));
}

/** Names each of a chain's files that is unread, with the cause. Undefined if there is none. */
export function unreadFailure(host: Host, files: readonly AnyDocument[]): Failure | undefined {
  const unread = files.filter((document) => document.readFailure || isUnreadFeedback(document));
  if (unread.length === 0) return undefined;
  const reasons = [...new Set(unread.map((document) => document.readFailure ?? whyUnread(host, document)))];
  const problems = unread.flatMap((document) => (document.readFailure ? [] : document.problems.filter(isError)));
  return problems.length > 0 ? new Failure('content', reasons, { problems }) : new Failure('file', reasons);
}

function whyUnread(host: Host, { file, problems }: AnyDocument): string {
  const errors = problems.filter(isError);
  const cause = errors.find(({ code }) => code === 'declared-once') ?? (errors.at(-1) as Problem);
  return `Cannot read ${host.shown(file)} at line ${cause.range.start.line + 1}. ${cause.message}`;
}
