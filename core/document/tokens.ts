// Splits any text as jsonc-parser does, but many times as fast: only what is rare goes to its scanner.

import { createScanner, type JSONScanner } from 'jsonc-parser';
import type { Span } from './source.ts';

type Punctuation = '{' | '}' | '[' | ']' | ',' | ':';

/** By the numbers of jsonc-parser's `ScanError`. */
const FLAWS = [undefined, 'open-comment', 'open-text', 'cut-number', 'escape', 'escape', 'control-character'] as const;

export interface Token extends Span {
  /** A literal is a number, true, false or null. */
  kind: Punctuation | 'text' | 'literal' | 'comment' | 'unknown' | 'end';
  flaw: (typeof FLAWS)[number];
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in a text
const PLAIN_TEXT = /"[^"\\\x00-\x1f]*(?:\\["\\/bfnrt][^"\\\x00-\x1f]*)*"/y;

const isBlank = (code: number) => code === 0x20 || code === 0x0a || code === 0x0d || code === 0x09;

export class Tokens {
  private readonly scanner: JSONScanner;
  private position = 0;

  constructor(private readonly text: string) {
    this.scanner = createScanner(text);
  }

  next(): Token {
    const { text } = this;
    let offset = this.position;
    while (offset < text.length && isBlank(text.charCodeAt(offset))) offset += 1;
    if (offset >= text.length) return this.take('end', text.length, text.length);
    const first = text.charAt(offset);
    switch (first) {
      case '"':
        PLAIN_TEXT.lastIndex = offset;
        return PLAIN_TEXT.test(text) ? this.take('text', offset, PLAIN_TEXT.lastIndex) : this.scan(offset);
      case ':':
      case ',':
      case '{':
      case '}':
      case '[':
      case ']':
        return this.take(first, offset, offset + 1);
      default:
        return this.scan(offset);
    }
  }

  skipRest(): void {
    this.position = this.text.length;
  }

  private scan(offset: number): Token {
    const { scanner, text } = this;
    scanner.setPosition(offset);
    scanner.scan();
    const end = scanner.getPosition();
    return this.take(kindOf(text.slice(offset, end)), offset, end, FLAWS[scanner.getTokenError()]);
  }

  private take(kind: Token['kind'], offset: number, end: number, flaw?: Token['flaw']): Token {
    this.position = end;
    return { kind, offset, length: end - offset, flaw };
  }
}

function kindOf(written: string): Token['kind'] {
  if (written.startsWith('"')) return 'text';
  if (/^\/[/*]/.test(written)) return 'comment';
  return /^(?:-?\d|(?:true|false|null)$)/.test(written) ? 'literal' : 'unknown';
}
