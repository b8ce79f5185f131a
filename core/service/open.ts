// From a file that the user named to the documents that a request is about.

import { Failure } from '../base/failure.ts';
import { nameOf } from '../base/file-names.ts';
import type { AnyDocument, ReviewDocument } from '../document/document.ts';
import type { Workspace } from '../document/workspace.ts';
import { filesWith } from '../meaning/chains/chain.ts';
import { reviewOf } from '../meaning/chains/find.ts';
import { unreadFailure } from '../meaning/chains/unread.ts';

/** A feedback file stands for its review. */
export function openReview(workspace: Workspace, file: string): ReviewDocument {
  const document = workspace.open(file);
  if (document.kind === 'review') return document;
  const review = reviewOf(workspace, document);
  if (!review) throw reviewNotFound(document);
  return review;
}

export function reviewNotFound({ file }: AnyDocument): Failure {
  return new Failure('content', `The review that ${nameOf(file)} answers is not in this folder or workspace.`);
}

/** Opens a round whose answers are about to be built on. A file that gives no text is no ground for any report. */
export function openRound(workspace: Workspace, file: string): AnyDocument {
  const document = workspace.open(file);
  const failure = unreadFailure(workspace.host, filesWith(workspace, document));
  if (failure?.kind === 'file') throw failure;
  return document;
}

/** Nothing is written beside a review that is only text in an editor. */
export function requireSaved(workspace: Workspace, { file }: AnyDocument): void {
  if (workspace.isSaved(file) && workspace.host.stat(file)) return;
  throw new Failure('request', 'Save the review as a file first: its feedback and later rounds are written beside it.');
}
