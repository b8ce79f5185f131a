import type { ReviewDocument, Usage } from '../../core/index.ts';
import { splicesFor } from '../../core/toolkit.ts';

/** The review's text with this usage, and every other character as it was. */
export function withUsage(review: ReviewDocument, usage: Usage): string {
  return splicesFor(review, { op: 'set', path: ['usage'], value: usage }).reduce(
    (text, { span, text: written }) => text.slice(0, span.offset) + written + text.slice(span.offset + span.length),
    review.source.text,
  );
}
