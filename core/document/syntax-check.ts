// Finds the faults in a text's syntax. Those that typing leaves behind are also mended, in a copy of the same length,
// so that `JSON.parse` and the span index can read the rest.

import { quote } from '../base/text/words.ts';
import { type Excess, LimitedTokens } from './size-limits.ts';
import { endOf, type Source, type Span } from './source.ts';
import { explainToken } from './token-faults.ts';
import type { Token } from './tokens.ts';

interface SyntaxFault {
  span: Span;
  message: string;
  /** Whether the text still has only one reading, so that the other checks can go on. */
  isUnambiguous: boolean;
  fix?: 'comment' | 'trailing-comma' | 'missing-comma';
}

interface SyntaxCheck {
  /** Up to the first that leaves the meaning in doubt. Any after that one would be guesswork. */
  faults: SyntaxFault[];
  /** The text with each value at its old offset, and very likely valid. A key that has no value is left out. */
  mended?: string;
  /** The limit that the text passes. Its syntax is then not judged. */
  excess?: Excess;
}

export function checkSyntax(source: Source): SyntaxCheck {
  return new SyntaxChecker(source).check();
}

export function syntaxFaults(source: Source): SyntaxFault[] {
  return checkSyntax(source).faults;
}

const STRICT = 'Other programs that read this file would refuse it.';
const UNAMBIGUOUS = {
  comment: `Remove this comment: JSON has none. ${STRICT}`,
  'trailing-comma': `Remove this comma: JSON allows none after the last entry. ${STRICT}`,
  'missing-comma': 'A comma is missing after this.',
};
const NO_VALUE = 'A value is missing after this colon.';

/** Thrown at a fault that cannot be mended. */
class Unmendable extends Error {}

class SyntaxChecker {
  private readonly faults: SyntaxFault[] = [];
  private readonly patches: { offset: number; text: string }[] = [];
  private readonly open: Token[] = [];
  private readonly tokens: LimitedTokens;
  private token: Token = { kind: 'end', offset: 0, length: 0, flaw: undefined };
  private last = this.token;

  constructor(private readonly source: Source) {
    this.tokens = new LimitedTokens(source.text);
  }

  check(): SyntaxCheck {
    const isMendable = this.walk();
    const excess = this.tokens.readToEnd();
    if (excess) return { faults: [], excess };
    return { faults: this.faults, mended: isMendable ? this.mended() : undefined };
  }

  /** False if it has stopped at a fault that cannot be mended. */
  private walk(): boolean {
    try {
      this.advance();
      this.value();
      if (this.token.kind !== 'end') {
        this.stop('The JSON is already complete before this. Remove what follows, or an extra closing bracket above.');
      }
    } catch (thrown) {
      if (thrown instanceof Unmendable) return false;
      throw thrown;
    }
    return true;
  }

  private advance(): void {
    this.last = this.token;
    this.token = this.tokens.next();
    while (this.token.kind === 'comment' && !this.token.flaw) {
      this.note('comment', this.token);
      this.blank(this.token);
      this.token = this.tokens.next();
    }
    const { kind, flaw } = this.token;
    if (flaw === 'open-text') this.doubt(explainToken(this.source.text, this.token));
    else if (flaw || kind === 'unknown') this.stop(explainToken(this.source.text, this.token));
  }

  private value(): void {
    const { token } = this;
    if (token.kind === '{' || token.kind === '[') this.entries();
    else if (token.kind !== 'text' && token.kind !== 'literal') this.stop(`A value is missing before ${this.found()}.`);
    else if (token.flaw) this.patches.push({ offset: endOf(token), text: '"' });
    this.advance();
  }

  /** Stops at the closing bracket. */
  private entries(): void {
    const opening = this.token;
    const closer = closerOf(opening);
    this.open.push(opening);
    this.advance();
    if (this.token.kind === ',') this.stop('A value is missing before ",".');
    let hasEntry = false;
    while (this.token.kind !== closer) {
      const comma = this.last === opening ? undefined : this.comma(closer);
      const start = this.token;
      if (comma && start.kind === closer) this.note('trailing-comma', comma);
      const isEntry = start.kind !== closer && this.entry(closer);
      const needsComma = isEntry && hasEntry;
      if (comma && !needsComma) this.blank(comma);
      if (!comma && needsComma) this.patches.push({ offset: start.offset - 1, text: ',' });
      hasEntry ||= isEntry;
    }
    this.open.pop();
  }

  private comma(closer: string): Token | undefined {
    const { token, last } = this;
    if (token.kind === ',') {
      this.advance();
      return token;
    }
    if (token.kind === ':' && closer === ']')
      this.stop('A "]" seems to be missing before this key: a list has no keys.', last);
    if (token.kind === ':')
      this.stop('A colon follows this value. If it is a key, a "{" or a value is missing before it.', last);
    // Within a line, the cause may as well be a quote inside a text.
    if (!this.isOnNewLine() || this.explainEnd()) this.stop(UNAMBIGUOUS['missing-comma'], last);
    this.note('missing-comma', last);
    return undefined;
  }

  /** False for a key that has no value yet. */
  private entry(closer: string): boolean {
    if (closer === '}' && !this.key()) return false;
    this.value();
    return true;
  }

  private key(): boolean {
    const key = this.token;
    if (key.kind !== 'text') this.stop(`Expected a key in double quotes, but found ${this.found()}.`);
    this.advance();
    const colon = this.token;
    if (colon.kind === ':') {
      this.advance();
      if (!this.lacksValue()) return true;
      if (this.token.kind === ',') this.doubt('A value is missing before ",".');
      else this.doubt(NO_VALUE, colon);
      this.blank(colon);
    } else {
      this.doubt(...(this.explainEnd() ?? (['A colon is missing after this key.', key] as const)));
    }
    this.blank(key);
    return false;
  }

  /** Whether the entry ends after its colon, or the next line begins the next one. */
  private lacksValue(): boolean {
    const { token } = this;
    if (token.kind === 'text') return this.source.text[endOf(token)] === ':' && this.isOnNewLine();
    return token.kind === ',' || token.kind === '}';
  }

  private isOnNewLine(): boolean {
    return /[\r\n]/.test(this.source.text.slice(this.last.offset, this.token.offset));
  }

  private found(): string {
    return quote(this.source.text.slice(this.token.offset, endOf(this.token)));
  }

  /** The end of the text, or a wrong closing bracket, says more than what was expected in its place. */
  private explainEnd(): [message: string, span: Span] | undefined {
    const { token, last } = this;
    const opening = this.open.at(-1);
    if (!opening)
      return token.kind === 'end' ? ['The file is empty. It should hold one JSON object.', token] : undefined;
    const closer = closerOf(opening);
    const bracket = () => `the bracket on line ${this.source.positionAt(opening.offset).line + 1}`;
    if (token.kind === 'end') return [`The file ends too early: the "${closer}" for ${bracket()} is missing.`, last];
    if (token.kind !== '}' && token.kind !== ']') return undefined;
    if (last.kind === ':') return [NO_VALUE, last];
    return token.kind === closer ? undefined : [`Expected "${closer}" here, to close ${bracket()}.`, token];
  }

  private note(fix: keyof typeof UNAMBIGUOUS, span: Span): void {
    this.add({ span, message: UNAMBIGUOUS[fix], isUnambiguous: true, fix });
  }

  private doubt(message: string, span: Span = this.token): void {
    this.add({ span, message, isUnambiguous: false });
  }

  private stop(message: string, span: Span = this.token): never {
    this.doubt(...(this.explainEnd() ?? ([message, span] as const)));
    throw new Unmendable();
  }

  private add(fault: SyntaxFault): void {
    if (this.faults.at(-1)?.isUnambiguous === false) return;
    this.faults.push({ ...fault, span: { offset: fault.span.offset, length: fault.span.length } });
  }

  private blank({ offset, length }: Span): void {
    this.patches.push({ offset, text: ' '.repeat(length) });
  }

  private mended(): string | undefined {
    const { text } = this.source;
    let mended = '';
    for (const patch of this.patches.sort((a, b) => a.offset - b.offset)) {
      // Two patches for one place: there is no room to mend it.
      if (patch.offset < mended.length) return undefined;
      mended += text.slice(mended.length, patch.offset) + patch.text;
    }
    return mended + text.slice(mended.length);
  }
}

const closerOf = (opening: Token) => (opening.kind === '[' ? ']' : '}');
