// The one piece of Markdown that a title or a summary takes: code between backticks.

export interface Span {
  text: string;
  isCode: boolean;
}

/** A run of backticks opens code, and the next run of the same length on that line closes it. */
const CODE = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/;

export function spansOf(text: string): Span[] {
  // The split repeats three parts: words, backticks, code.
  return text.split(CODE).flatMap((part, index): Span[] => {
    if (index % 3 === 2) return [{ text: part.replace(/^ (.+) $/, '$1'), isCode: true }];
    return index % 3 === 0 && part ? [{ text: part, isCode: false }] : [];
  });
}

/** For where code cannot be set apart, such as a tooltip or a box of a diagram. */
export function withoutBackticks(text: string): string {
  return spansOf(text)
    .map((span) => span.text)
    .join('');
}
