// Reads valid JSON by its quotes and brackets alone, at many times the speed of building a tree.

import type { Key, Path } from '../base/json-path.ts';
import type { Span } from './source.ts';

const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;

const opens = (code: number) => code === 0x7b || code === 0x5b;
const closes = (code: number) => code === 0x7d || code === 0x5d;

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let escapes = 0;
    while (text.charCodeAt(at - escapes - 1) === BACKSLASH) escapes += 1;
    if (escapes % 2 === 0) return at;
  }
  return text.length;
}

const LITERAL = /[\w.+-]*/y;

/** Where an object or list is longer than this, its end is noted, so that it is walked only once. */
const LONG = 2000;

interface Member {
  key?: Span;
  /** The offset of its value. */
  start: number;
}

interface Container {
  known: Map<Key, Member>;
  rest: Iterator<[Key, Member]>;
}

/**
 * Finds where a path is written, in a text whose objects repeat no key.
 * It looks only into the objects and lists on the way, and only as far as it must.
 */
export class SpanIndex {
  private readonly containers = new Map<number, Container>();
  private readonly ends = new Map<number, number>();

  constructor(private readonly text: string) {}

  /** The smallest span that shows `path`: a plain value itself, or the key of an object or list. */
  spanAt(path: Path, part?: 'key'): Span {
    let member: Member = { start: this.afterBlanks(0) };
    let wantsKey = part === 'key';
    for (const key of path) {
      const inner = this.isContainer(member) ? this.memberOf(member.start, String(key)) : undefined;
      wantsKey &&= !!inner;
      if (!inner) break;
      member = inner;
    }
    return member.key && (wantsKey || this.isContainer(member)) ? member.key : this.valueAt(member.start);
  }

  private isContainer({ start }: Member): boolean {
    return opens(this.text.charCodeAt(start));
  }

  private memberOf(opening: number, key: Key): Member | undefined {
    const container = this.containers.get(opening) ?? { known: new Map(), rest: this.membersAt(opening) };
    this.containers.set(opening, container);
    while (!container.known.has(key)) {
      const next = container.rest.next();
      if (next.done) break;
      container.known.set(...next.value);
    }
    return container.known.get(key);
  }

  private *membersAt(opening: number): Iterator<[Key, Member]> {
    const { text } = this;
    let at = this.afterBlanks(opening + 1);
    for (let index = 0; at < text.length && !closes(text.charCodeAt(at)); index++) {
      const key = text[opening] === '{' ? this.valueAt(at) : undefined;
      if (key) at = this.afterBlanks(text.indexOf(':', at + key.length) + 1);
      yield [key ? JSON.parse(text.slice(key.offset, key.offset + key.length)) : String(index), { key, start: at }];
      at = this.afterBlanks(this.endOfValue(at));
      if (text.charCodeAt(at) === COMMA) at = this.afterBlanks(at + 1);
    }
  }

  private valueAt(offset: number): Span {
    return { offset, length: this.endOfValue(offset) - offset };
  }

  private endOfValue(start: number): number {
    const first = this.text.charCodeAt(start);
    if (first === QUOTE) return closingQuote(this.text, start) + 1;
    if (opens(first)) return (this.ends.get(start) ?? this.closingBracket(start)) + 1;
    LITERAL.lastIndex = start;
    LITERAL.test(this.text);
    return LITERAL.lastIndex;
  }

  private closingBracket(opening: number): number {
    const { text } = this;
    const open: number[] = [];
    for (let at = opening; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code < QUOTE) continue;
      if (code === QUOTE) at = closingQuote(text, at);
      else if (opens(code)) open.push(at);
      else if (closes(code)) {
        const start = open.pop() ?? at;
        if (at - start > LONG) this.ends.set(start, at);
        if (open.length === 0) return at;
      }
    }
    return text.length;
  }

  private afterBlanks(from: number): number {
    let at = from;
    while (this.text.charCodeAt(at) <= SPACE) at += 1;
    return at;
  }
}
