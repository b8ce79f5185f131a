// A review without feedback beside it takes feedback from any folder, so one that cannot be read may hide its answers.

import type { FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import { listingOf } from '../../document/listing.ts';
import { at } from '../../document/place.ts';
import type { Workspace } from '../../document/workspace.ts';
import { feedbackOn, hasFeedbackBeside } from '../../meaning/chains/find.ts';
import { error, type Finding, warning } from '../findings.ts';

function reasonsFor(workspace: Workspace, review: ReviewDocument): string[] {
  if (hasFeedbackBeside(workspace, listingOf(review))) return [];
  return workspace.index.unreadFoldersIn(workspace.rootOf(review.file) ?? workspace.host.path.dirname(review.file));
}

export function* checkFoldersWhileWaiting(workspace: Workspace, review: ReviewDocument): Iterable<Finding> {
  if (feedbackOn(workspace, review).length > 0) return;
  for (const reason of reasonsFor(workspace, review)) {
    yield warning('files-can-be-read', at(review.value, 'id'), `${reason} Feedback in that folder would be missed.`);
  }
}

export function* checkFoldersForCopies(
  workspace: Workspace,
  review: ReviewDocument,
  feedback: FeedbackDocument,
): Iterable<Finding> {
  for (const reason of reasonsFor(workspace, review)) {
    const message = `${reason} That folder may hold other answers. Make it readable, or move this file beside its review.`;
    yield error('files-can-be-read', at(feedback.value.review, 'id'), message);
  }
}
