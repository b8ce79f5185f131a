import { reviewOf, surroundingsOf } from '../check/found.ts';
import type { AnyDocument } from '../document/document.ts';
import type { Host } from '../host.ts';
import { feedbackContext, reviewContext } from '../rules/context.ts';
import { FEEDBACK_USES } from './feedback-uses.ts';
import { REVIEW_USES } from './review-uses.ts';
import { type Reference, referencesIn } from './scope.ts';

/** Every reference that a document makes, with what it may name, in this file and in those linked to it. */
export function referencesOf(host: Host, document: AnyDocument): Iterable<Reference> {
  if (document.kind === 'review') {
    return referencesIn(REVIEW_USES, reviewContext(host, document, surroundingsOf(host, document)));
  }
  // Unlike a check, a feature works with its review even while this file is half typed.
  const asked = reviewOf(host, document);
  return referencesIn(FEEDBACK_USES, { ...feedbackContext(host, document, asked), asked });
}
