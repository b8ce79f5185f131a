import type { ReviewDocument } from '../../core/document/document.ts';
import { splicesFor } from '../../core/features/fixes/edits.ts';
import type { Usage } from '../../core/schema/types.ts';

/** The review's text with this usage, and every other character as it was. */
export function withUsage(review: ReviewDocument, usage: Usage): string {
  return splicesFor(review, { op: 'set', path: ['usage'], value: usage }).reduce(
    (text, { span, text: written }) => text.slice(0, span.offset) + written + text.slice(span.offset + span.length),
    review.source.text,
  );
}
