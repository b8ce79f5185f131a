// Checking where the files find each other by id: in the editor, and in `verdict check PATH…`.

import { inReadingOrder, type Problem } from '../../base/problem.ts';
import type { AnyDocument, FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';
import { firstReadableFeedbackOn, reviewOf, reviewsAnsweredBy } from '../../meaning/chains/find.ts';
import { surroundingsOf } from '../../meaning/symbols/context.ts';
import { toProblems } from '../../rules/findings.ts';
import { differences } from '../../rules/rounds/copies.ts';
import { checkFeedbackLinks, checkRoundLinks } from '../../rules/rounds/links.ts';
import { checkFoldersForCopies, checkFoldersWhileWaiting } from '../../rules/rounds/unread-folders.ts';
import { checkFeedback, checkReview } from './documents.ts';

/** The problems of one file, in the light of the files that it is linked to. */
export function checkFile(workspace: Workspace, document: AnyDocument): Problem[] {
  if (!document.readable) return [...document.problems];
  return inReadingOrder(
    document.kind === 'review' ? checkFoundReview(workspace, document) : checkFoundFeedback(workspace, document),
  );
}

function checkFoundReview(workspace: Workspace, review: ReviewDocument): Problem[] {
  const surroundings = surroundingsOf(workspace, review);
  return [
    ...toProblems(review, checkRoundLinks(workspace, review, surroundings.past)),
    ...toProblems(review, checkFoldersWhileWaiting(workspace, review)),
    ...checkReview(workspace, review, surroundings),
  ];
}

function checkFoundFeedback(workspace: Workspace, feedback: FeedbackDocument): Problem[] {
  const review = reviewOf(workspace, feedback);
  const first = review && firstReadableFeedbackOn(workspace, review);
  return [
    ...toProblems(feedback, checkFeedbackLinks(feedback, reviewsAnsweredBy(workspace, feedback))),
    ...(review ? toProblems(feedback, checkFoldersForCopies(workspace, review, feedback)) : []),
    ...checkFeedback(workspace, feedback, review),
    ...(first && first.file !== feedback.file ? toProblems(feedback, differences(first, feedback)) : []),
  ];
}
