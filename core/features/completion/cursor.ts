import type { Path } from '../../base/json-path.ts';
import type { Span } from '../../document/source.ts';
import { isKey, Sketch } from './partial-parser.ts';
import { codeTokenFrom, endOf, isComment, isPunctuation, type Token, tokenFrom } from './tokens.ts';

/** Stands for what is being typed. It is a valid id, so no dictionary refuses it, and near no real key. */
export const BEING_TYPED = '0-being-typed';

/** The place at the cursor where a key or a value can go. */
export interface Slot {
  expects: 'key' | 'value';
  /** What is written there, with any quotes. A completion replaces it. */
  span: Span;
  /** The part of that before the cursor. */
  typed: string;
  /** For a key: what is still missing after it. */
  lacks?: 'colon' | 'colon and value';
  /** Where the entry before lacks its comma. */
  commaAt?: number;
  needsCommaAfter: boolean;
  /** The whole text as a value, with `BEING_TYPED` in the slot. */
  written: unknown;
  path: Path;
}

const WORD = /[\p{L}\p{N}_.:/$-]/u;

/** Works from tokens, not from a tree, because the text at the cursor is rarely valid. */
export function slotAt(text: string, cursor: number): Slot | undefined {
  const sketch = new Sketch(text);
  let before: Token | undefined;
  let token = tokenFrom(text, 0);
  for (; token && isBehind(token, cursor); token = tokenFrom(text, endOf(token))) {
    if (isComment(token)) continue;
    token = sketch.take(token, cursor);
    before = token;
  }
  const span = writtenAt(text, token, cursor);
  if (!span || (before && !sketch.isInside)) return undefined;

  const after = codeTokenFrom(text, endOf(span));
  const ending = endingOf(text, sketch, before, after);
  if (!ending) return undefined;
  const expects = sketch.expectsKey ? 'key' : 'value';
  if (expects === 'key') sketch.setKey(BEING_TYPED);
  const path = sketch.put(BEING_TYPED);
  if (expects === 'key' && ending.lacks !== 'colon and value') sketch.setKey(BEING_TYPED);
  for (let rest = after; rest; ) rest = codeTokenFrom(text, endOf(sketch.take(rest, text.length)));

  const commaAt = before && !['{', '[', ',', ':'].includes(before.text) ? endOf(before) : undefined;
  return { expects, span, typed: text.slice(span.offset, cursor), commaAt, ...ending, written: sketch.root, path };
}

function isBehind(token: Token, cursor: number): boolean {
  return isPunctuation(token) ? endOf(token) <= cursor : endOf(token) < cursor;
}

/** What must follow a completion. Undefined where there is no room for one. */
function endingOf(text: string, sketch: Sketch, before: Token | undefined, after: Token | undefined) {
  const continues = after !== undefined && ![',', '}', ']'].includes(after.text);
  const isValueNext = continues && after.text !== ':' && (isPunctuation(after) || !isKey(text, after));
  if (sketch.expectsKey) {
    if (after?.text === ':') return { needsCommaAfter: false };
    if (isValueNext) return { lacks: 'colon' as const, needsCommaAfter: false };
    return { lacks: 'colon and value' as const, needsCommaAfter: continues };
  }
  const isTaken = !sketch.isInList && (isValueNext || (before !== undefined && before.text !== ':'));
  return isTaken || after?.text === ':' ? undefined : { needsCommaAfter: continues };
}

function writtenAt(text: string, token: Token | undefined, cursor: number): Span | undefined {
  if (!token || token.offset >= cursor) return { offset: cursor, length: 0 };
  if (isComment(token)) return undefined;
  if (!token.text.startsWith('"')) return token;
  const next = text.charAt(endOf(token));
  // A pair of quotes that was typed right in front of another string is closed too.
  const endsWell = /^[\s,:}\]]?$/.test(next) || (next === '"' && cursor === endOf(token) - 1);
  const isClosed = token.length > 1 && token.text.endsWith('"') && endsWell;
  if (isClosed) return cursor < endOf(token) ? token : undefined;
  // An unclosed string runs on to the end of its line, or into the next string. Only its start was meant.
  let end = cursor;
  while (end < endOf(token) && WORD.test(text.charAt(end)) && !/^:[\s"[{]/.test(text.slice(end, end + 2))) end += 1;
  return { offset: token.offset, length: end - token.offset };
}
