// Cuts Markdown that is too long for one item: between blocks if it can, and otherwise between lines.

import type { Token } from 'markdown-it';
import { blockTokensOf } from './parser.ts';

/** A line, or a stretch of one that is too long, and what it takes to cut just before it. */
interface Segment {
  text: string;
  /** Lower is a better place to cut. */
  rank: number;
  /** What ends the piece before, and what begins the next: the fence of code, or the head of a table. */
  close?: string;
  reopen?: string;
  /** How far it is indented as part of a list. */
  indent?: number;
}

/** The blocks of a longer text, in which the Markdown that is cut ends at the line `end`. */
export interface Structure {
  tokens: Token[];
  end: number;
}

const RANK = { block: 0, innerBlock: 1, line: 2, inLine: 3 };
const LONGEST_REPEAT = 600;

/** No piece is longer than `limit`, which must be 2,000 or more. */
export function piecesOf(markdown: string, limit: number, structure?: Structure): string[] {
  if (markdown.length <= limit) return [markdown];
  const segments = segmentsOf(markdown, limit - 2 * LONGEST_REPEAT - 2, structure);
  const pieces: string[] = [];
  for (let start = 0; start < segments.length; ) {
    const end = endOfPiece(segments, start, limit);
    pieces.push(joined(segments.slice(start, end), segments[end]?.close));
    start = end;
  }
  return pieces.filter((piece) => piece.trim());
}

function endOfPiece(segments: Segment[], start: number, limit: number): number {
  let length = segments[start]?.reopen?.length ?? 0;
  let best = { end: start + 1, rank: Number.POSITIVE_INFINITY };
  for (let end = start + 1; end <= segments.length && length <= limit; end++) {
    length += (segments[end - 1] as Segment).text.length;
    const { rank = RANK.block, close = '' } = segments[end] ?? {};
    if (length + close.length <= limit && rank <= best.rank) best = { end, rank };
  }
  return best.end;
}

function joined(segments: Segment[], close = ''): string {
  const { reopen = '', indent = 0 } = segments[0] as Segment;
  const text = reopen + segments.map(({ text }) => text).join('');
  const closed = close ? text.replace(/\n$/, '') + close : text;
  return (indent > 0 ? closed.replace(new RegExp(`^ {1,${indent}}`, 'gm'), '') : closed).trimEnd();
}

function segmentsOf(markdown: string, longestLine: number, structure: Structure | undefined): Segment[] {
  const lines = markdown.split(/(?<=\n)/).map((text): Segment => ({ text, rank: RANK.line }));
  const { tokens, end } = structure ?? { tokens: blockTokensOf(markdown), end: lines.length };
  const shift = lines.length - end;
  for (const token of tokens) if (token.map) mark(lines, token, [token.map[0] + shift, token.map[1] + shift]);
  return lines.flatMap((line) => (line.text.length > longestLine ? stretchesOf(line, longestLine) : line));
}

function mark(lines: Segment[], { type, level, markup }: Token, [start, end]: [number, number]): void {
  const first = lines[start];
  if (!first || /^(?:inline|thead_open|tbody_open|tr_open)$/.test(type)) return;
  const indent = level > 0 ? first.text.search(/[^ ]/) : 0;
  if (first.rank === RANK.line) Object.assign(first, { indent, rank: level === 0 ? RANK.block : RANK.innerBlock });
  if (type !== 'fence' && type !== 'table_open') return;

  const headLines = type === 'fence' ? 1 : 2;
  const head = lines.slice(start, start + headLines).map(({ text }) => text);
  const margin = first.text.slice(0, first.text.indexOf(markup)).replace(/[^>\s]/g, ' ');
  const reopen = type === 'fence' ? margin + first.text.slice(margin.length) : head.join('');
  const close = type === 'fence' ? `\n${margin}${markup}` : undefined;
  const repeats = reopen.length <= LONGEST_REPEAT ? { reopen, close, indent } : {};
  for (const [index, line] of lines.slice(start + 1, end).entries()) {
    // A cut there would leave a head with nothing under it.
    const isAtEdge = index < headLines || (type === 'fence' && start + index + 2 === end);
    Object.assign(line, repeats, isAtEdge && { rank: RANK.inLine });
  }
}

function stretchesOf(line: Segment, longest: number): Segment[] {
  // After a space if there is one, and never inside a character.
  const half = Math.floor(longest / 2);
  const stretches = line.text.match(new RegExp(`[^]{1,${half - 1}}(?:\\s|$)|[^]{1,${half}}`, 'gu')) ?? [];
  return stretches.map((text, index) => ({ ...line, text, rank: index === 0 ? line.rank : RANK.inLine }));
}
