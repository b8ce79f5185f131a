// The limits of a text. They are known before anything is built from it, so that no file can fill the heap.
import { LIMITS, MIB } from '../base/limits.ts';
import { count } from '../base/text/words.ts';
import type { Span } from './source.ts';
import { Tokens } from './tokens.ts';

/** Searching for one character is many times as fast as a pattern, which counts in a text that is mostly pictures. */
function hasMore(text: string, characters: string, most: number): boolean {
  if (text.length <= most) return false;
  let found = 0;
  for (const character of characters) {
    for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at)) {
      for (; text[at] === character; at++) found += 1;
    }
  }
  return found > most;
}

/** Why a text is too large, whatever its structure. */
function sizeFaultOf(text: string): string | undefined {
  const over = (limit: string) => `This file is over the limit of ${limit}. Split it.`;
  if (text.length > LIMITS.fileBytes) return over(`${LIMITS.fileBytes / MIB} MiB`);
  if (hasMore(text, ' \t\r\n', LIMITS.blanks)) return over(count(LIMITS.blanks, 'blank'));
  if (hasMore(text, '\\', LIMITS.backslashes)) return over(count(LIMITS.backslashes, 'backslash', 'backslashes'));
  return undefined;
}

/** Whether `JSON.parse` may be given a text. It is not recursive, so the depth may be learnt afterwards. */
export function isSmallEnough(text: string): boolean {
  // Each value takes two characters or more, and follows a comma or a bracket.
  const mayHaveTooMany = text.length > 2 * LIMITS.values && hasMore(text, ',[{', LIMITS.values);
  return mayHaveTooMany ? !findExceededLimit(text) : !sizeFaultOf(text);
}

/** Where a text first passes a limit. It reads any text, without recursion and without keeping anything. */
export function findExceededLimit(text: string): { span: Span; message: string } | undefined {
  const excess = (offset: number, message: string) => ({ span: { offset, length: 1 }, message });
  const sizeFault = sizeFaultOf(text);
  if (sizeFault) return excess(0, sizeFault);
  const tokens = new Tokens(text);
  const closers: string[] = [];
  let [values, words] = [0, 0];
  for (let { kind, offset } = tokens.next(); kind !== 'end'; { kind, offset } = tokens.next()) {
    const opens = kind === '{' || kind === '[';
    if (opens) closers.push(kind === '{' ? '}' : ']');
    // The parser skips a bracket of the wrong kind, and stays as deep as it was.
    else if (kind === closers.at(-1)) closers.pop();
    if (closers.length > LIMITS.nesting) {
      return excess(offset, `This is nested over ${LIMITS.nesting} levels deep. Flatten it.`);
    }
    if (opens || kind === ',') values += 1;
    // A value has at most a key, a colon and itself. A broken text may have no comma at all.
    else words += 1;
    if (values > LIMITS.values || words > 3 * LIMITS.values) {
      return excess(offset, `Here the file passes the limit of ${count(LIMITS.values, 'value')}. Split it.`);
    }
  }
  return undefined;
}
