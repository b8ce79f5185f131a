// The limits of a text. They are known before anything is built from it, so that no file can fill the heap.
import { LIMITS, MIB } from '../base/limits.ts';
import { count } from '../base/text/words.ts';
import type { AbridgedText } from './abridged-text.ts';
import type { Span } from './source.ts';
import { type Token, Tokens } from './tokens.ts';

/** Searching for one character is many times as fast as a pattern. */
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
export function isSmallEnough({ whole, short: text }: AbridgedText): boolean {
  if (whole.length > LIMITS.fileBytes) return false;
  // Each value takes two characters or more, and follows a comma or a bracket.
  const mayHaveTooMany = text.length > 2 * LIMITS.values && hasMore(text, ',[{', LIMITS.values);
  return mayHaveTooMany ? !findExceededLimit(text) : !sizeFaultOf(text);
}

export interface Excess {
  span: Span;
  message: string;
}

/** Where a text first passes a limit. It reads any text, without recursion and without keeping anything. */
export function findExceededLimit(text: string): Excess | undefined {
  return new LimitedTokens(text).readToEnd();
}

/** The tokens of a text, which end where it passes a limit. So whatever reads them may be recursive. */
export class LimitedTokens {
  private readonly tokens: Tokens;
  private readonly closers: string[] = [];
  private values = 0;
  private words = 0;
  private excess?: Excess;

  constructor(text: string) {
    this.tokens = new Tokens(text);
    const sizeFault = sizeFaultOf(text);
    if (sizeFault) this.stopAt(0, sizeFault);
  }

  next(): Token {
    const token = this.tokens.next();
    if (token.kind !== 'end') this.count(token);
    return token;
  }

  readToEnd(): Excess | undefined {
    while (this.next().kind !== 'end');
    return this.excess;
  }

  private count({ kind, offset }: Token): void {
    const { closers } = this;
    const opens = kind === '{' || kind === '[';
    if (opens) closers.push(kind === '{' ? '}' : ']');
    // The parser skips a bracket of the wrong kind, and stays as deep as it was.
    else if (kind === closers[closers.length - 1]) closers.pop();
    if (opens || kind === ',') this.values += 1;
    // A value has at most a key, a colon and itself. A broken text may have no comma at all.
    else this.words += 1;

    if (closers.length > LIMITS.nesting) {
      this.stopAt(offset, `This is nested over ${LIMITS.nesting} levels deep. Flatten it.`);
    } else if (this.values > LIMITS.values || this.words > 3 * LIMITS.values) {
      this.stopAt(offset, `Here the file passes the limit of ${count(LIMITS.values, 'value')}. Split it.`);
    }
  }

  private stopAt(offset: number, message: string): void {
    this.excess = { span: { offset, length: 1 }, message };
    this.tokens.skipRest();
  }
}
