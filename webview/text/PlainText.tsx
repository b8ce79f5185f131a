import { spansOf } from '../../core/base/text/code-spans.ts';
import { InlineCode } from './links.tsx';

/** Plain words with code between backticks, as in a summary. Code that names lines of a file opens them. */
export function PlainText({ text }: { text: string }) {
  return <>{spansOf(text).map((span) => (span.isCode ? <InlineCode code={span.text} /> : span.text))}</>;
}
