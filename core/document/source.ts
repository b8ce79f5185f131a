import { type Node, parseTree } from 'jsonc-parser';
import { memoize } from '../base/collections.ts';
import type { Key, Path } from '../base/json-path.ts';
import type { Position, Range } from '../base/problem.ts';
import type { SpanIndex } from './span-index.ts';

export interface Span {
  offset: number;
  length: number;
}

export function endOf({ offset, length }: Span): number {
  return offset + length;
}

const LINE_END = /\r\n?|\n/g;

/** Where a key repeats the last one counts, as in `JSON.parse`. */
const membersOf = memoize(
  (object: Node) => new Map(object.children?.map((member) => [member.children?.[0]?.value as Key, member])),
);

/** A file's text and the way from paths to ranges. Both cost far more than parsing, so both are lazy. */
export class Source {
  private readonly lineStarts = [0];
  private hasReturns?: boolean;
  private hasAllLines = false;
  private parsed?: { tree: Node | undefined };

  /** JSON that is valid, or could be mended, comes with a span index, and needs no tree for its spans. */
  constructor(
    readonly text: string,
    private readonly spanIndex?: SpanIndex,
  ) {}

  get tree(): Node | undefined {
    this.parsed ??= { tree: parseTree(this.text) };
    return this.parsed.tree;
  }

  /** Finds lines only as far as they are needed: to the one after both `line` and `offset`. */
  private findLines(line: number, offset: number): void {
    const { lineStarts } = this;
    let start = lineStarts.at(-1) ?? 0;
    while (!this.hasAllLines && (lineStarts.length <= line + 1 || start <= offset)) {
      start = this.lineAfter(start);
      if (start > 0) lineStarts.push(start);
      else this.hasAllLines = true;
    }
  }

  /** Where the next line starts, or 0. The search for one character is many times as fast as the pattern. */
  private lineAfter(offset: number): number {
    const { text } = this;
    this.hasReturns ??= text.includes('\r');
    if (!this.hasReturns) return text.indexOf('\n', offset) + 1;
    LINE_END.lastIndex = offset;
    LINE_END.test(text);
    return LINE_END.lastIndex;
  }

  positionAt(offset: number): Position {
    this.findLines(0, offset);
    let [line, beyond] = [0, this.lineStarts.length];
    while (beyond - line > 1) {
      const middle = (line + beyond) >> 1;
      if ((this.lineStarts[middle] ?? 0) > offset) beyond = middle;
      else line = middle;
    }
    return { line, character: offset - (this.lineStarts[line] ?? 0) };
  }

  offsetAt({ line, character }: Position): number {
    this.findLines(line, 0);
    return Math.min((this.lineStarts[line] ?? this.text.length) + character, this.endOfLine(line));
  }

  private endOfLine(line: number): number {
    const next = this.lineStarts[line + 1];
    if (next === undefined) return this.text.length;
    return next - (this.text.startsWith('\r\n', next - 2) ? 2 : 1);
  }

  rangeOf({ offset, length }: Span): Range {
    return { start: this.positionAt(offset), end: this.positionAt(Math.min(offset + length, this.text.length)) };
  }

  /** The part of a span that is on its first line. */
  firstLineOf({ offset, length }: Span): Range {
    const end = Math.min(offset + length, this.endOfLine(this.positionAt(offset).line));
    return this.rangeOf({ offset, length: Math.max(0, end - offset) });
  }

  /** The value at `path`, if the text has it. */
  nodeAt(path: Path): Node | undefined {
    let node = this.tree;
    for (const key of path) node = node && childOf(node, key);
    return node;
  }

  /** The smallest span that shows `path`: a plain value itself, or the key of an object or list. */
  spanAt(path: Path, part?: 'key'): Span {
    if (this.spanIndex) return this.spanIndex.spanAt(path, part);
    const node = this.nodeAt(path);
    if (!node) return path.length ? this.spanAt(path.slice(0, -1)) : { offset: 0, length: 0 };
    const key = node.parent?.type === 'property' ? node.parent.children?.[0] : undefined;
    return key && (part === 'key' || node.children) ? key : node;
  }

  /** The first line of `spanAt`. */
  rangeAt(path: Path, part?: 'key'): Range {
    return this.firstLineOf(this.spanAt(path, part));
  }

  /** Narrows a span to the first place where `excerpt` is written in it. */
  narrow(span: Span, excerpt: string): Span {
    const written = JSON.stringify(excerpt).slice(1, -1);
    const found = this.text.slice(span.offset, span.offset + span.length).indexOf(written);
    return found < 0 ? span : { offset: span.offset + found, length: written.length };
  }
}

function childOf(node: Node, key: Key): Node | undefined {
  if (node.type === 'array') return node.children?.[Number(key)];
  return node.type === 'object' ? membersOf(node).get(String(key))?.children?.[1] : undefined;
}
