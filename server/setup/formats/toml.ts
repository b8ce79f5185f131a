// Finds the headers and pairs of a TOML file with their places, so that one can change and the rest stay as written.

import { quote } from '../../../core/toolkit.ts';
import { Unusable } from './text.ts';
import { TomlNames } from './toml-names.ts';

export interface Statement {
  /** The keys from the top of the file. */
  path: string[];
  /** For a pair, the header that it stands under. */
  table?: Statement;
  /** Absent for a header. Only texts and lists are decoded; any other value is `{ written }`. */
  value?: { start: number; end: number; decoded: unknown };
  start: number;
  /** Where its line ends, after any comment and before the line break. */
  end: number;
}

const SPACE = /[ \t]*/y;
const COMMENT = /[ \t]*(?:#[^\r\n]*)?/y;
const GAP = /(?:[ \t]|\r?\n|#[^\r\n]*)*/y;
const LINE_END = /(?=\r?\n|$)/y;
const BARE_KEY = /[\w-]+/y;
const BASIC = /"(?:[^"\\\n]|\\.)*"/y;
const LITERAL = /'[^'\n]*'/y;
const LONG_TEXT = /"""(?:[^\\]|\\[\s\S])*?"{3,5}|'''[\s\S]*?'{3,5}/y;
const ESCAPE = /\\(?:[btnfre"\\]|x\p{AHex}{2}|u\p{AHex}{4}|U00(?:0\p{AHex}|10)\p{AHex}{4}|[ \t]*\r?\n\s*)?/gu;
const ESCAPED: Record<string, string> = {
  b: '\b',
  t: '\t',
  n: '\n',
  f: '\f',
  r: '\r',
  e: '\x1b',
  '"': '"',
  '\\': '\\',
};
const TIME = String.raw`\d\d:\d\d(?::\d\d(?:\.\d+)?)?`;
const DIGITS = String.raw`\d(?:_?\d)*`;
const SCALAR = new RegExp(
  [
    'true|false|[+-]?(?:inf|nan)',
    String.raw`\d{4}-\d\d-\d\d(?:[Tt ]${TIME}(?:[Zz]|[+-]\d\d:\d\d)?)?|${TIME}`,
    String.raw`0x[\da-fA-F](?:_?[\da-fA-F])*|0o[0-7](?:_?[0-7])*|0b[01](?:_?[01])*`,
    String.raw`[+-]?(?:0|(?!0)${DIGITS})(?:\.${DIGITS})?(?:[eE][+-]?${DIGITS})?`,
  ].join('|'),
  'y',
);

export function startsWith(path: string[], start: string[]): boolean {
  return start.every((key, index) => path[index] === key);
}

/** Throws `Unusable` at the first fault of syntax, or the first name that is defined twice. */
export function readToml(text: string): Statement[] {
  return [...new Reader(text).statements()];
}

class Reader {
  private at = 0;
  private readonly names = new TomlNames();

  constructor(private readonly text: string) {}

  *statements(): Iterable<Statement> {
    let table: Statement | undefined;
    for (this.take(GAP); this.at < this.text.length; this.take(GAP)) {
      const start = this.at;
      const found = this.text[start] === '[' ? this.header() : this.pair(this.names, table);
      this.take(COMMENT);
      this.expect(LINE_END, 'the end of the line');
      const statement: Statement = { ...found, start, end: this.at };
      if (!statement.value) table = statement;
      yield statement;
    }
  }

  private header(): Pick<Statement, 'path'> {
    const start = this.at;
    const isList = this.take(/\[\[?/y) === '[[';
    const path = this.keys();
    this.expect(isList ? /\]\]/y : /\]/y, isList ? '"]]"' : '"]"');
    this.names.addHeader(path, isList, start);
    return { path };
  }

  private pair(names: TomlNames, table?: Statement): Pick<Statement, 'path' | 'table' | 'value'> {
    const keyStart = this.at;
    const [above, keys] = [table?.path ?? [], this.keys()];
    this.expect(/=[ \t]*/y, '"="');
    names.addPair(above, keys, keyStart);
    const start = this.at;
    const decoded = this.value();
    return { path: [...above, ...keys], table, value: { start, end: this.at, decoded } };
  }

  private keys(): string[] {
    const keys: string[] = [];
    do {
      this.take(SPACE);
      keys.push(this.quoted() ?? this.expect(BARE_KEY, 'a key'));
      this.take(SPACE);
    } while (this.take(/\./y));
    return keys;
  }

  private value(): unknown {
    const start = this.at;
    if (this.take(/\[/y)) return this.entries(/\]/y, '"]"', () => this.value());
    if (this.take(/\{/y)) {
      const names = new TomlNames();
      this.entries(/\}/y, '"}"', () => this.pair(names));
      return { written: this.text.slice(start, this.at) };
    }
    return this.long() ?? this.quoted() ?? { written: this.expect(SCALAR, 'a value, such as text in quotes') };
  }

  private entries(closer: RegExp, name: string, entry: () => unknown): unknown[] {
    const entries: unknown[] = [];
    do {
      this.take(GAP);
      if (this.take(closer)) return entries;
      entries.push(entry());
      this.take(GAP);
    } while (this.take(/,/y));
    this.expect(closer, `a comma or ${name}`);
    return entries;
  }

  private long(): string | undefined {
    const start = this.at;
    const written = this.take(LONG_TEXT);
    if (written === undefined) return undefined;
    const inner = written.slice(3, -3);
    return (written.startsWith('"') ? unescaped(inner, start + 3) : inner).replace(/^\r?\n/, '');
  }

  private quoted(): string | undefined {
    const start = this.at;
    if (this.text[start] === '"') return unescaped(this.closed(BASIC), start + 1);
    return this.text[start] === "'" ? this.closed(LITERAL) : undefined;
  }

  private closed(pattern: RegExp): string {
    const written = this.take(pattern);
    if (written === undefined) throw new Unusable('This text has no closing quote on its line.', this.at);
    return written.slice(1, -1);
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  private expect(pattern: RegExp, wanted: string): string {
    const found = this.take(pattern);
    if (found !== undefined) return found;
    const [rest] = this.text.slice(this.at).split(/\r?\n/, 1);
    throw new Unusable(`Expected ${wanted}, but found ${rest ? quote(rest, 30) : 'nothing'}.`, this.at);
  }
}

function unescaped(inner: string, offset: number): string {
  return inner.replace(ESCAPE, (written, index: number) => {
    const letter = written[1];
    if (letter === undefined) {
      throw new Unusable('This backslash starts no valid escape. Write a backslash itself as \\\\.', offset + index);
    }
    if ('xuU'.includes(letter)) return String.fromCodePoint(Number.parseInt(written.slice(2), 16));
    return ESCAPED[letter] ?? '';
  });
}
