// Files that may hold answers, but cannot be read. While there is one, nobody can say where its chain stands.

import { groupBy, memoize } from '../../base/collections.ts';
import { Failure } from '../../base/failure.ts';
import { feedbackFileFor, nameOf } from '../../base/file-names.ts';
import type { Host } from '../../base/host.ts';
import { isError, type Problem } from '../../base/problem.ts';
import type { AnyDocument, FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import { type Catalog, isUnreadFeedback, type Listing, listingOf } from '../../document/listing.ts';
import type { Workspace } from '../../document/workspace.ts';
import { hasFeedbackBeside } from './find.ts';
import { answeredBy, inverseOf } from './links.ts';

const unreadIn = inverseOf((files) => files.unreadFeedback, possibleReviewsOf);

/** The broken files that may answer a review. As for any feedback, other folders count only if none is beside it. */
export function unreadFeedbackOn(workspace: Workspace, review: ReviewDocument): FeedbackDocument[] {
  return workspace.readFeedback(unreadAnswersTo(workspace, listingOf(review)));
}

/** As `unreadFeedbackOn`, without reading. Any other review that comes or goes may change it. */
export function unreadAnswersTo(workspace: Workspace, review: Listing): Listing[] {
  const { file } = review;
  const beside = workspace.filesInFolder(file);
  const farther = hasFeedbackBeside(workspace, review) ? [] : [workspace.filesInWorkspace(file)];
  // Such a file may answer a review of any id.
  const found = [beside, ...farther].flatMap((files) => unreadIn(workspace, files, { file, id: '' }));
  return [...new Set(found)];
}

/** The reviews that what is left of the file, or its name, points to. If neither tells, all those beside it. */
function possibleReviewsOf(workspace: Workspace, feedback: Listing): Listing[] {
  const beside = workspace.filesInFolder(feedback.file);
  const likely = [...answeredBy(workspace, feedback), ...namesakesOf(feedback, beside)];
  if (likely.length > 0) return likely;
  const farther = namesakesOf(feedback, workspace.filesInWorkspace(feedback.file));
  // The file may end before the id, or in the middle of it.
  return [...beside.reviews, ...farther].filter(({ id }) => id.startsWith(feedback.id));
}

function namesakesOf({ file }: Listing, files: Catalog): Listing[] {
  const name = nameOf(file).toLowerCase();
  const starts = Array.from({ length: name.length }, (_, index) => name.slice(0, index + 1));
  return starts.flatMap((start) => byStartOfName(files).get(start) ?? []).map(({ review }) => review);
}

/** Named after `plan.review.json` with the id "garden" are `Plan.feedback (1).json` and `garden.copy.feedback.json`. */
const byStartOfName = memoize((files: Catalog) => {
  const starts = files.reviews.flatMap((review) => {
    const usual = nameOf(feedbackFileFor(review.file)).replace(/\.json$/, '');
    return [usual, `${review.id}.`].map((start) => ({ review, start }));
  });
  return groupBy(starts, ({ start }) => start.toLowerCase());
});

/** Names each of a chain's files that is unread, with the cause. Undefined if there is none. */
export function unreadFailure(host: Host, files: readonly AnyDocument[]): Failure | undefined {
  const unread = files.filter((document) => document.readFailure || isUnreadFeedback(listingOf(document)));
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
