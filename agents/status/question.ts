import { isRule, type Lines, oneLine } from './lines.ts';

const MOST_WRAPS = 3;
const ENDS_SENTENCE = /[.?!:]$/;

/** The sentence on a line, with the parts of it that were wrapped onto the lines around, above `end`. */
export function sentenceAt(lines: Lines, line: number, end = lines.length): string {
  const text = (index: number) => lines[index]?.trim() ?? '';
  const isProse = (index: number) => index < end && /[\p{L}\p{N}]/u.test(text(index)) && !isRule(text(index));
  const runsOn = (index: number) => isProse(index) && isProse(index + 1) && !ENDS_SENTENCE.test(text(index));

  let [first, last] = [line, line];
  while (first > line - MOST_WRAPS && !/^\p{Lu}/u.test(text(first)) && runsOn(first - 1)) first -= 1;
  while (last < line + MOST_WRAPS && runsOn(last)) last += 1;
  const sentence = oneLine(lines.slice(first, last + 1).join(' '));
  // What follows a question explains it.
  return /^.*?\?(?= )/.exec(sentence)?.[0] ?? sentence;
}
