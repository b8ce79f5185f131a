// Reads valid JSON by its quotes and brackets alone, at many times the speed of building a tree.

import type { Key, Path } from '../base/json-path.ts';
import { LIMITS } from '../base/limits.ts';
import type { Span } from './source.ts';

const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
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

function closingBracket(text: string, opening: number): number {
  for (let at = opening, depth = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < QUOTE) continue;
    if (code === QUOTE) at = closingQuote(text, at);
    else if (opens(code)) depth += 1;
    else if (closes(code) && --depth === 0) return at;
  }
  return text.length;
}

/** Where an object or list is longer than this, its end is noted, so that it can be stepped over. */
const LONG = 2000;

interface Member {
  key?: Span;
  value: Span;
}

/** Finds where a path is written. It looks only into the objects and lists on the way, and into each once. */
export class SpanIndex {
  private readonly known = new Map<number, Map<Key, Member>>();

  private readonly ends = new Map<number, number>();
  /** How many keys the text has, and about how many values. In a broken text, these hold up to the first fault. */
  readonly keys: number;
  readonly values: number;

  constructor(private readonly text: string) {
    const open: number[] = [];
    let keys = 0;
    let values = 0;
    for (let at = 0; at < text.length && values <= LIMITS.values; at++) {
      const code = text.charCodeAt(at);
      if (code < QUOTE) continue;
      if (code === QUOTE) at = closingQuote(text, at);
      else if (code === COLON) keys += 1;
      else if (code === COMMA) values += 1;
      else if (opens(code)) {
        values += 1;
        open.push(at);
      } else if (closes(code)) {
        const start = open.pop() ?? at;
        if (at - start > LONG) this.ends.set(start, at);
      }
    }
    this.keys = keys;
    this.values = values;
  }

  /** The smallest span that shows `path`: a plain value itself, or the key of an object or list. */
  spanAt(path: Path, part?: 'key'): Span {
    let member: Member = { value: this.trimmed(0, this.text.length) };
    let wantsKey = part === 'key';
    for (const key of path) {
      const inner = this.isContainer(member) ? this.membersAt(member.value.offset).get(String(key)) : undefined;
      wantsKey &&= !!inner;
      if (!inner) break;
      member = inner;
    }
    return member.key && (wantsKey || this.isContainer(member)) ? member.key : member.value;
  }

  private isContainer({ value }: Member): boolean {
    return opens(this.text.charCodeAt(value.offset));
  }

  private membersAt(opening: number): Map<Key, Member> {
    const members = this.known.get(opening) ?? this.readMembers(opening);
    this.known.set(opening, members);
    return members;
  }

  /** Where a key repeats the last one counts, as in `JSON.parse`. */
  private readMembers(opening: number): Map<Key, Member> {
    const { text } = this;
    const members = new Map<Key, Member>();
    let key: Span | undefined;
    let start = opening + 1;
    for (let at = start, isOpen = true; isOpen; at++) {
      const code = text.charCodeAt(at);
      if (code === QUOTE) at = closingQuote(text, at);
      else if (opens(code)) at = this.ends.get(at) ?? closingBracket(text, at);
      else if (code === COLON) {
        key = this.trimmed(start, at);
        start = at + 1;
      } else if (code === COMMA || closes(code)) {
        const value = this.trimmed(start, at);
        const name = key ? JSON.parse(text.slice(key.offset, key.offset + key.length)) : String(members.size);
        if (value.length > 0) members.set(name, { key, value });
        start = at + 1;
        isOpen = code === COMMA;
      }
    }
    return members;
  }

  private trimmed(from: number, to: number): Span {
    let [start, end] = [from, to];
    while (start < end && this.text.charCodeAt(start) < QUOTE) start += 1;
    while (end > start && this.text.charCodeAt(end - 1) < QUOTE) end -= 1;
    return { offset: start, length: end - start };
  }
}
