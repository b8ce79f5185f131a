import { createScanner } from 'jsonc-parser';
import type { Span } from '../../../../core/document/source.ts';

/** The place at the cursor where a key or a value can go. */
export interface Slot {
  expects: 'key' | 'value';
  /** What has been typed there, with any quotes. A completion replaces it. */
  span: Span;
  /** For a key: whether its colon is already there. */
  hasColon: boolean;
  /** Where the entry before lacks its comma. */
  commaAt?: number;
  needsCommaAfter: boolean;
}

interface Token extends Span {
  first: string;
}

const WORD = /[\p{L}\p{N}_.:/$-]/u;
const isPunctuation = (token: Token) => '{}[],:'.includes(token.first);
const endOf = ({ offset, length }: Span) => offset + length;

function* tokensOf(text: string, from: number, skipTrivia: boolean): Iterable<Token> {
  const scanner = createScanner(text, skipTrivia);
  scanner.setPosition(from);
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    if (offset < text.length) yield { offset, length: scanner.getPosition() - offset, first: text.charAt(offset) };
  }
}

/** Works from tokens, not from a tree, because the text at the cursor is rarely valid. */
export function slotAt(text: string, cursor: number): Slot | undefined {
  const open: string[] = [];
  let before: Token | undefined;
  let typed: Span = { offset: cursor, length: 0 };

  for (const token of tokensOf(text, 0, false)) {
    if (token.offset > cursor || (token.offset === cursor && (isPunctuation(token) || /\s/.test(token.first)))) break;
    if (/\s/.test(token.first)) continue;
    if (text.startsWith('//', token.offset) || text.startsWith('/*', token.offset)) {
      if (endOf(token) >= cursor) return undefined;
      continue;
    }
    if (!isPunctuation(token) && endOf(token) >= cursor) {
      typed = token.first === '"' ? stringSpan(text, token, cursor) : token;
      break;
    }
    if (token.first === '{' || token.first === '[') open.push(token.first);
    if (token.first === '}' || token.first === ']') open.pop();
    before = token;
  }
  if (open.length === 0 && before) return undefined;

  const [after] = tokensOf(text, endOf(typed), true);
  const expects = open.at(-1) === '{' && before?.first !== ':' ? 'key' : 'value';
  const hasColon = expects === 'key' && after?.first === ':';
  const followsEntry = before !== undefined && !'{[,:'.includes(before.first);
  return {
    expects,
    span: typed,
    hasColon,
    commaAt: before && followsEntry ? endOf(before) : undefined,
    needsCommaAfter: !hasColon && after !== undefined && !',}]'.includes(after.first),
  };
}

/** An unclosed string runs on to the end of its line, or into the next string. Only its start was meant. */
function stringSpan(text: string, token: Token, cursor: number): Span {
  const written = text.slice(token.offset, endOf(token));
  const isClosed = written.length > 1 && written.endsWith('"') && /^[\s,:}\]]?$/.test(text.charAt(endOf(token)));
  if (isClosed) return token;
  let end = Math.max(cursor, token.offset + 1);
  while (end < endOf(token) && WORD.test(text.charAt(end)) && !/^:(?:\s|")/.test(text.slice(end, end + 2))) end += 1;
  return { offset: token.offset, length: end - token.offset };
}
