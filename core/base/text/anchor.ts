// Finds quoted words again in a text that may have changed. White space never counts, so that the words are the same
// in Markdown, on the page and in a quote.

export interface Anchor {
  quote: string;
  /** The words on either side. A side that another occurrence shares is left out. */
  before?: string;
  after?: string;
  /** Only where the words occurred more than once. `number` counts from 1. */
  occurrence?: { number: number; of: number };
}

/** Offsets into a text without its white space. */
export interface Span {
  start: number;
  end: number;
}

/** Stands for the middle of a passage that is too long to quote. */
export const ELISION = '\n[…]\n';

const LONGEST_QUOTE = 1500;
const QUOTED_END = 400;
const CONTEXT_LENGTHS = [32, 64, 128];
/** Words this long are themselves, wherever they now stand. Shorter ones need some of their context. */
const TELLING_QUOTE = 16;
const TELLING_CONTEXT = 6;

export const withoutSpace = (text: string) => text.replace(/\s+/g, '');

const head = (text: string, length: number) => [...text.slice(0, length * 2)].slice(0, length).join('');
const tail = (text: string, length: number) => [...text.slice(-length * 2)].slice(-length).join('');

/** The anchor of `selected`, in the text that the three parts make together. */
export function anchorOf(preceding: string, selected: string, following: string): Anchor {
  const quote = quoteOf(selected);
  const text = withoutSpace(preceding + selected + following);
  const start = withoutSpace(preceding).length;
  const all = occurrencesOf(quote, text);
  const others = all.filter((span) => span.start !== start);
  const [before, after] = [preceding, following].map((side) => side.replace(/\s+/g, ' ').trim()) as [string, string];
  return {
    quote,
    before: CONTEXT_LENGTHS.map((length) => tail(before, length).trim()).find(
      (words) => words && !others.some((span) => follows(text, span, words)),
    ),
    after: CONTEXT_LENGTHS.map((length) => head(after, length).trim()).find(
      (words) => words && !others.some((span) => precedes(text, span, words)),
    ),
    occurrence:
      others.length > 0 ? { number: all.findIndex((span) => span.start === start) + 1, of: all.length } : undefined,
  };
}

function quoteOf(selected: string): string {
  const tidy = (text: string) => text.replace(/[^\S\n]+$/gm, '').replace(/^\n+|\n+$/g, '');
  const whole = selected.includes('\n') ? tidy(selected) : selected.trim();
  if (whole.length <= LONGEST_QUOTE) return whole;
  return tidy(head(whole, QUOTED_END)) + ELISION + tidy(tail(whole, QUOTED_END));
}

/** Undefined if the words are gone, or if it cannot be told which of several places is theirs. */
export function locate({ quote, before, after, occurrence }: Anchor, anyText: string): Span | undefined {
  const text = withoutSpace(anyText);
  const all = occurrencesOf(quote, text);
  const sidesOf = (span: Span) => Number(follows(text, span, before)) + Number(precedes(text, span, after));
  for (const sides of [2, 1]) {
    const fitting = all.filter((span) => sidesOf(span) === sides);
    if (fitting.length > 0) return fitting.length === 1 ? fitting[0] : undefined;
  }
  if (occurrence) return !before && !after && all.length === occurrence.of ? all[occurrence.number - 1] : undefined;

  const [only, second] = all;
  if (!only || second) return undefined;
  const isTelling =
    only.end - only.start >= Math.min(TELLING_QUOTE, text.length) ||
    (!before && !after) ||
    follows(text, only, tail(withoutSpace(before ?? ''), TELLING_CONTEXT)) ||
    precedes(text, only, head(withoutSpace(after ?? ''), TELLING_CONTEXT));
  return isTelling ? only : undefined;
}

function follows(text: string, { start }: Span, words: string | undefined): boolean {
  return !!words && text.endsWith(withoutSpace(words), start);
}

function precedes(text: string, { end }: Span, words: string | undefined): boolean {
  return !!words && text.startsWith(withoutSpace(words), end);
}

function occurrencesOf(quote: string, text: string): Span[] {
  const whole = startsOf(withoutSpace(quote), text);
  const [first = '', last] = quote.split(ELISION).map(withoutSpace);
  if (whole.length > 0 || !last) return whole;
  return startsOf(first, text).flatMap(({ start, end }) => {
    const closing = text.indexOf(last, end);
    return closing < 0 ? [] : { start, end: closing + last.length };
  });
}

function startsOf(words: string, text: string): Span[] {
  const spans: Span[] = [];
  for (let start = words ? text.indexOf(words) : -1; start >= 0; start = text.indexOf(words, start + 1)) {
    spans.push({ start, end: start + words.length });
  }
  return spans;
}
