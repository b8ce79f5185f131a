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
const LONGEST_WORD = 40;
const REST_OF_WORD = new RegExp(`^\\S{1,${LONGEST_WORD}}(?!\\S)`, 'u');
const START_OF_WORD = new RegExp(`(?<!\\S)\\S{1,${LONGEST_WORD}}$`, 'u');
/** Words this long are themselves, wherever they now stand. Shorter ones need some of their context. */
const TELLING_QUOTE = 16;
const TELLING_CONTEXT = 6;
/** Two characters of one word, in the scripts that put spaces between words. */
const JOINED = /^[\p{Cased_Letter}\p{Number}\p{Script=Arabic}\p{Script=Hebrew}]{2}$/u;

export const withoutSpace = (text: string) => text.replace(/\s+/g, '');

const head = (text: string, length: number) => [...text.slice(0, length * 2)].slice(0, length).join('');
const tail = (text: string, length: number) => [...text.slice(-length * 2)].slice(-length).join('');

/** These go on to the edge of the word that they would cut, if that is near. */
function firstWords(text: string, length: number): string {
  const cut = head(text, length);
  const [rest = ''] = /\S$/.test(cut) ? (REST_OF_WORD.exec(text.slice(cut.length)) ?? []) : [];
  return cut + rest;
}

function lastWords(text: string, length: number): string {
  const cut = tail(text, length);
  const lead = tail(text.slice(0, text.length - cut.length), LONGEST_WORD + 1);
  const [rest = ''] = /^\S/.test(cut) ? (START_OF_WORD.exec(lead) ?? []) : [];
  return rest + cut;
}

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
    before: CONTEXT_LENGTHS.map((length) => lastWords(before, length).trim()).find(
      (words) => words && !others.some((span) => follows(text, span, words)),
    ),
    after: CONTEXT_LENGTHS.map((length) => firstWords(after, length).trim()).find(
      (words) => words && !others.some((span) => precedes(text, span, words)),
    ),
    occurrence:
      others.length > 0 ? { number: all.findIndex((span) => span.start === start) + 1, of: all.length } : undefined,
  };
}

export function quoteOf(selected: string): string {
  const tidy = (text: string) => text.replace(/[^\S\n]+$/gm, '').replace(/^\n+|\n+$/g, '');
  const whole = selected.includes('\n') ? tidy(selected) : selected.trim();
  if (whole.length <= LONGEST_QUOTE) return whole;
  return tidy(firstWords(whole, QUOTED_END)) + ELISION + tidy(lastWords(whole, QUOTED_END));
}

/** Undefined if the words are gone, or if it cannot be told which of several places is theirs. */
export function locate(anchor: Anchor, anyText: string): Span | undefined {
  const { quote, before, after, occurrence } = anchor;
  const text = withoutSpace(anyText);
  const all = occurrencesOf(quote, text);
  const fitOf = (span: Span) => Number(follows(text, span, before)) + Number(precedes(text, span, after));
  const sides = [before, after].filter(Boolean).length;
  if (sides === 0 && occurrence) return all.length === occurrence.of ? all[occurrence.number - 1] : undefined;

  const best = all.reduce((most, span) => Math.max(most, fitOf(span)), 0);
  const [span, rival] = all.filter((one) => fitOf(one) === best);
  if (!span || rival) return undefined;
  // Where a side was left out for a twin's sake, nothing says how the word went on there.
  if (best === sides && (sides === 2 || occurrence)) return span;
  if (sides > 0 && isInsideWord(anyText, span, anchor)) return undefined;
  if (best === sides) return span;

  const isLed = follows(text, span, tail(withoutSpace(before ?? ''), TELLING_CONTEXT));
  const isTrailed = precedes(text, span, head(withoutSpace(after ?? ''), TELLING_CONTEXT));
  const hasTellingSide = (isLed && isTelling(before)) || (isTrailed && isTelling(after));
  // When a passage is taken out, its twin may move up to the words that stood on one side of it.
  if (occurrence)
    return best > 0 && (all.length < occurrence.of ? isLed && isTrailed : hasTellingSide) ? span : undefined;
  const isLong = span.end - span.start >= Math.min(TELLING_QUOTE, text.length);
  return hasTellingSide || (isLong && all.length === 1) ? span : undefined;
}

/** A full stop, say, stands after too many words to tell one from another. */
function isTelling(context = ''): boolean {
  return withoutSpace(context).length >= TELLING_CONTEXT;
}

/** Whether the words have become part of a longer one, as "safe" is of "unsafe", and 30 of 300. */
function isInsideWord(anyText: string, { start, end }: Span, { before = '', after = '' }: Anchor): boolean {
  const offsets = [...anyText.matchAll(/\S/g)].map(({ index }) => index);
  const [from = 0, last = 0] = [offsets[start], offsets[end - 1]];
  const isJoinedAt = (offset: number) => offset > 0 && JOINED.test(anyText.slice(offset - 1, offset + 1));
  const hasGrownBefore = isJoinedAt(from) && anyText[from - 1] !== before.at(-1);
  return hasGrownBefore || (isJoinedAt(last + 1) && anyText[last + 1] !== after[0]);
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
