import { replaceSecrets } from './secrets.ts';

/** Cuts to `limit` characters, the ellipsis included, without splitting one. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const characters = [...text.slice(0, limit * 2 + 1)];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : text;
}

/** Length as the protocol counts it: an emoji is one character. */
export function lengthOf(text: string): number {
  return text.length - (text.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0);
}

/** One line, with an escape such as `\u001b` for each character that could steer a terminal or reorder the text. */
export function printable(text: string): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/(?!\t)[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, escaped);
}

/** A user's text for a message: short, on one line, and without secrets or control characters. */
export function quote(text: string, limit = 80): string {
  return printable(JSON.stringify(shorten(replaceSecrets(text, '(hidden)'), limit)));
}

function numeral(amount: number): string {
  // The first use of a locale costs as much as a whole check.
  const isShort = Number.isInteger(amount) && Math.abs(amount) < 1000;
  return isShort ? String(amount) : amount.toLocaleString('en-US');
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${numeral(amount)} ${amount === 1 ? noun : plural}`;
}

/** "1,200 of 6,000 questions". */
export function countOf(some: number, all: number, noun: string): string {
  return `${numeral(some)} of ${count(all, noun)}`;
}

/** "the box", or "the 3 boxes". */
export function the(amount: number, noun: string, plural?: string): string {
  return `the ${amount === 1 ? noun : count(amount, noun, plural)}`;
}

export function article(noun: string): string {
  return `${/^(?!us|one)[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function lowerFirst(text = ''): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** "a, b or c". Past `most`, the rest is counted. */
export function series(parts: readonly string[], joint: 'and' | 'or', most = 8): string {
  const shown = parts.length > most ? [...parts.slice(0, most - 1), `${parts.length - most + 1} more`] : parts;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${joint} ${shown.at(-1)}`;
}

export function quoteAll(names: Iterable<string>, joint: 'and' | 'or', most = 8): string {
  return series(
    [...names].map((name, index) => (index < most ? quote(name) : name)),
    joint,
    most,
  );
}

/** For the names that a value may have. Whoever is shown only some of them has to guess again. */
export function quoteEvery(names: Iterable<string>, joint: 'and' | 'or'): string {
  return quoteAll(names, joint, Number.POSITIVE_INFINITY);
}

export function isBlank(text: string | null | undefined): boolean {
  return !text?.trim();
}
