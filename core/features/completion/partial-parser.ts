import type { Key, Path } from '../../base/json-path.ts';
import { LIMITS } from '../../base/limits.ts';
import { endOfHolder } from '../../document/span-index.ts';
import { parseStrictly } from '../../document/syntax.ts';
import { codeTokenFrom, endOf, type Token, valueOfToken } from './tokens.ts';

/** Each try at reading a part in one go costs its length. A text with many faults is read by its tokens alone. */
const MOST_MISSES = 30;

interface Frame {
  holder: unknown[] | Record<string, unknown>;
  path: Path;
  /** In an object: the key that still waits for its value. */
  key?: string;
}

/**
 * The value that a half-typed text most likely means, built token by token and without a tree.
 * It needs no commas, and closes the brackets that the writer has not.
 */
export class Sketch {
  root: unknown;
  private readonly open: Frame[] = [];
  private misses = 0;

  constructor(private readonly text: string) {}

  get isInside(): boolean {
    return this.open.length > 0;
  }

  get expectsKey(): boolean {
    const frame = this.open.at(-1);
    return !!frame && !Array.isArray(frame.holder) && frame.key === undefined;
  }

  get isInList(): boolean {
    return Array.isArray(this.open.at(-1)?.holder);
  }

  /** Takes in a token, or all of a valid object or list that ends before `limit`. Returns the last token taken. */
  take(token: Token, limit: number): Token {
    const mark = token.text;
    if (mark === '{' || mark === '[') return this.begin(token, limit);
    if (mark === '}' || mark === ']') this.end(mark === ']');
    else if (mark === ',') this.setKey(undefined);
    else if (mark !== ':') this.takeWord(token);
    return token;
  }

  setKey(key: string | undefined): void {
    const frame = this.open.at(-1);
    if (frame) frame.key = key;
  }

  /** Puts a value where the text has got to, and returns its path. */
  put(value: unknown): Path {
    const frame = this.open.at(-1);
    if (!frame) {
      this.root ??= value;
      return [];
    }
    const { holder } = frame;
    const key: Key = Array.isArray(holder) ? holder.length : (frame.key ?? '');
    if (key !== '__proto__') (holder as Record<Key, unknown>)[key] = value;
    frame.key = undefined;
    return [...frame.path, key];
  }

  private takeWord(token: Token): void {
    if (!this.expectsKey && this.isInside && isKey(this.text, token)) {
      // What came before lacks its value, or its closing bracket.
      while (this.isInList) this.open.pop();
      this.setKey(undefined);
    }
    if (this.expectsKey) this.setKey(String(valueOfToken(token)));
    else this.put(valueOfToken(token));
  }

  private begin(bracket: Token, limit: number): Token {
    if (this.expectsKey && Array.isArray(this.open.at(-2)?.holder)) this.open.pop();
    if (this.open.length >= LIMITS.nesting) return bracket;
    const end = this.misses < MOST_MISSES ? endOfHolder(this.text, bracket.offset, limit) : undefined;
    const whole = end && parseStrictly(this.text.slice(bracket.offset, end));
    if (end && whole) {
      this.put(whole);
      return { offset: end - 1, length: 1, text: this.text.charAt(end - 1) };
    }
    this.misses += 1;
    const holder = bracket.text === '{' ? {} : [];
    this.open.push({ holder, path: this.put(holder) });
    return bracket;
  }

  private end(isList: boolean): void {
    const index = this.open.findLastIndex(({ holder }) => Array.isArray(holder) === isList);
    if (index >= 0) this.open.length = index;
  }
}

export function isKey(text: string, token: Token): boolean {
  return codeTokenFrom(text, endOf(token))?.text === ':';
}
