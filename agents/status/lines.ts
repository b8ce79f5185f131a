import type { State } from './state.ts';

/** The rows of a screen, down to the last that is not blank. */
export type Lines = readonly string[];

/** Something found on a screen, and the state that it indicates. */
export interface Cue {
  line: number;
  state: State;
  /** Where it begins, if it takes several lines. */
  from?: number;
  question?: string;
  choices?: string[];
}

export function linesOf(text: string): Lines {
  return text
    .replaceAll('\u00a0', ' ')
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.trimEnd());
}

/** With "g" or "y" an expression would remember its place from one line to the next. */
export function compile(source: string, flags = ''): RegExp {
  return new RegExp(source, flags.replace(/[gy]/g, ''));
}

/** A screen does not keep the space that ends a prompt, but a pattern may well ask for it. */
export function matchesPadded(pattern: RegExp, line: string): boolean {
  return pattern.test(line) || pattern.test(`${line} `);
}

export function literal(text: string): RegExp {
  return new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
}

/** The numbers from `start` up to, but without, `end`. */
export function range(start: number, end: number): number[] {
  return Array.from({ length: Math.max(0, end - start) }, (_, offset) => start + offset);
}

export function isRule(line: string): boolean {
  return /^\s*(?:[╭╰┌└]?[─━═]{8}|[-=]{20,}$)/.test(line);
}

/** A line without the sides of a box around it. */
export function unframed(line: string): string {
  return line.replace(/^\s*[│┃]|[│┃]$/g, '').trimEnd();
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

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
