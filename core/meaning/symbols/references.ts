import type { AnyDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';
import { reviewOf } from '../chains/find.ts';
import { feedbackContext, reviewContext, surroundingsOf } from './context.ts';
import { FEEDBACK_USES } from './feedback-uses.ts';
import { REVIEW_USES } from './review-uses.ts';
import { type Reference, referencesIn } from './scope.ts';

/** Every reference that a document makes, with what it may name, in this file and in those linked to it. */
export function referencesOf(workspace: Workspace, document: AnyDocument): Iterable<Reference> {
  if (document.kind === 'review') {
    return referencesIn(REVIEW_USES, reviewContext(workspace, document, surroundingsOf(workspace, document)));
  }
  // Editing features need the review even while the feedback is half typed, when a check would ignore it.
  const asked = reviewOf(workspace, document);
  return referencesIn(FEEDBACK_USES, { ...feedbackContext(workspace, document, asked), asked });
}
