import { reviewOf, surroundingsOf } from '../../core/check/found.ts';
import type { AnyDocument } from '../../core/document/document.ts';
import type { Host } from '../../core/host.ts';
import { feedbackContext, reviewContext } from '../../core/rules/context.ts';
import { FEEDBACK_USES } from '../../core/symbols/feedback-uses.ts';
import { REVIEW_USES } from '../../core/symbols/review-uses.ts';
import { type Reference, referencesIn } from '../../core/symbols/scope.ts';

/** Every reference that a document makes, with what it may name, in this file and in those linked to it. */
export function referencesOf(host: Host, document: AnyDocument): Reference[] {
  if (document.kind === 'review') {
    return [...referencesIn(REVIEW_USES, reviewContext(host, document, surroundingsOf(host, document)))];
  }
  // Unlike a check, a feature works with its review even while this file is half typed.
  const asked = reviewOf(host, document);
  return [...referencesIn(FEEDBACK_USES, { ...feedbackContext(host, document, asked), asked })];
}
