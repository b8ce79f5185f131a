import { spansOf } from '../../core/base/text/code-spans.ts';

/** Plain words with code between backticks. It holds no link, so it may stand in a button. */
export function Title({ text }: { text: string | undefined }) {
  return <>{spansOf(text ?? '').map((span) => (span.isCode ? <code>{span.text}</code> : span.text))}</>;
}
