// What can go at the cursor. The text there is rarely valid, so it is patched, and then parsed like any other.
import { createScanner, type JSONScanner } from 'jsonc-parser';
import type { Key, Path } from '../../base/json-path.ts';
import { LIMITS } from '../../base/limits.ts';
import { isBlank } from '../../base/text/words.ts';
import { endOf, type Span } from '../../document/source.ts';
import { parseLeniently } from '../../document/syntax.ts';

/** Stands for what is being typed. It is a valid id, so no dictionary refuses it, and near no real key. */
export const BEING_TYPED = '0-being-typed';

/** A position in the text where a key or a value can go. */
export interface Cursor {
  expects: 'key' | 'value';
  /** What is written there, with any quotes. A completion replaces it. */
  span: Span;
  /** The part of `span` before the cursor. */
  typed: string;
  /** Whether `span` is a string with both its quotes. */
  isInString: boolean;
  /** For a key: what is still missing after it. */
  lacks?: 'colon' | 'colon and value';
  /** Where the entry before lacks its comma. */
  commaAt?: number;
  needsCommaAfter: boolean;
  /** The whole text as a value, with `BEING_TYPED` at the cursor. */
  written: unknown;
  path: Path;
}

type Gap = Pick<Cursor, 'expects' | 'lacks' | 'needsCommaAfter'>;

const NEARBY = 4000;
const WORD = /[\p{L}\p{N}_.:/$-]/u;

export function cursorAt(text: string, offset: number): Cursor | undefined {
  // No string spans lines, so a scan can start at any line. The open bracket is usually near.
  const nearby = scanBetween(text, text.lastIndexOf('\n', offset - NEARBY) + 1, offset);
  const { bracket, beforeLast, last, lastEnd } = nearby.bracket ? nearby : scanBetween(text, 0, offset);
  const span = replacedSpan(text, lastEnd, offset);
  if (!span || (last && !bracket)) return undefined;

  const followsEntry = !!last && !'{[,:'.includes(last);
  const followsKey = followsEntry && bracket === '{' && !'}]'.includes(last) && beforeLast !== ':';
  const gap = followsKey ? undefined : gapAt(text, endOf(span), bracket, last);
  if (!gap) return undefined;

  const filler = `${followsEntry ? ',' : ''}${fillerFor(gap)}`;
  const written = parseLeniently(text.slice(0, span.offset) + filler + text.slice(endOf(span)));
  const path = pathOfFiller(written);
  const commaAt = followsEntry ? lastEnd : undefined;
  const isInString = /^".*"$/.test(text.slice(span.offset, endOf(span)));
  return path && { ...gap, span, typed: text.slice(span.offset, offset), isInString, commaAt, written, path };
}

/** Moves to the next token, and gives its first character. At the end of the text that is empty. */
function nextToken(scanner: JSONScanner, text: string): string {
  scanner.scan();
  return text.charAt(scanner.getTokenOffset());
}

/** The innermost bracket that is open at the cursor, and the first characters of the two tokens before it. */
function scanBetween(text: string, start: number, offset: number) {
  const scanner = createScanner(text, true);
  scanner.setPosition(start);
  const open: string[] = [];
  let [beforeLast, last, lastEnd] = ['', '', 0];
  for (let token = nextToken(scanner, text); token; token = nextToken(scanner, text)) {
    const end = scanner.getPosition();
    if (end > offset || (end === offset && !'{}[],:'.includes(token))) break;
    if (token === '{' || token === '[') open.push(token);
    else if (token === (open.at(-1) === '{' ? '}' : ']')) open.pop();
    beforeLast = last;
    last = token;
    lastEnd = end;
  }
  return { bracket: open.at(-1), beforeLast, last, lastEnd };
}

/** What a completion replaces. Undefined in a comment, and right after a closed string. */
function replacedSpan(text: string, lastEnd: number, offset: number): Span | undefined {
  const scanner = createScanner(text);
  scanner.setPosition(lastEnd);
  let first = '';
  while (scanner.getPosition() < offset) first = nextToken(scanner, text);
  if (isBlank(first)) return { offset, length: 0 };
  const token = { offset: scanner.getTokenOffset(), length: scanner.getTokenLength() };
  if (first !== '"') return first === '/' && token.length > 1 ? undefined : token;

  const next = text.charAt(endOf(token));
  // A pair of quotes that was typed right in front of another string is closed too.
  const endsWell = /^[\s,:}\]]?$/.test(next) || (next === '"' && offset === endOf(token) - 1);
  const isClosed = token.length > 1 && text[endOf(token) - 1] === '"' && endsWell;
  if (isClosed) return offset < endOf(token) ? token : undefined;
  // An unclosed string runs on to the end of its line, or into the next string. Only its start was meant.
  let end = offset;
  while (end < endOf(token) && WORD.test(text.charAt(end)) && !/^:[\s"[{]/.test(text.slice(end, end + 2))) end += 1;
  return { offset: token.offset, length: end - token.offset };
}

/** What fits between the token `last` and the text from `end` on. Undefined where there is no room. */
function gapAt(text: string, end: number, bracket: string | undefined, last: string): Gap | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(end);
  const next = nextToken(scanner, text);
  const continues = next !== '' && !',}]'.includes(next);
  const isValueNext = continues && ('{['.includes(next) || nextToken(scanner, text) !== ':');
  if (bracket === '{' && last !== ':') {
    if (next === ':') return { expects: 'key', needsCommaAfter: false };
    if (isValueNext) return { expects: 'key', lacks: 'colon', needsCommaAfter: false };
    return { expects: 'key', lacks: 'colon and value', needsCommaAfter: continues };
  }
  const isTaken = next === ':' || (bracket !== '[' && isValueNext);
  return isTaken ? undefined : { expects: 'value', needsCommaAfter: continues };
}

function fillerFor({ lacks, needsCommaAfter }: Gap): string {
  const rest = { colon: ':', 'colon and value': `:"${BEING_TYPED}"` };
  return `"${BEING_TYPED}"${lacks ? rest[lacks] : ''}${needsCommaAfter ? ',' : ''}`;
}

/** Undefined where the parser, thrown by an earlier fault, has skipped the filler. */
function pathOfFiller(value: unknown, depth = 0): Path | undefined {
  if (value === BEING_TYPED) return [];
  if (typeof value !== 'object' || value === null || depth > LIMITS.nesting) return undefined;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const rest = key === BEING_TYPED ? [] : pathOfFiller((value as Record<Key, unknown>)[key], depth + 1);
    if (rest) return [key, ...rest];
  }
  return undefined;
}
