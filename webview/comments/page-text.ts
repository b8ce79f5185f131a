// The words that an element shows, and the way between them and ranges on the page.
import { type Span, withoutSpace } from '../../core/base/text/anchor.ts';

const NOT_WORDS = '[data-chrome], .unseen, summary, textarea, dialog, svg';
const LINES = 'div, p, li, tr, pre, br, dt, dd, h1, h2, h3, h4, h5, h6, figure, section';

/** A text node, or the space that stands for the edge of a line or a cell. */
type Piece = Text | '\n' | ' ';

function piecesIn(element: Element, pieces: Piece[] = []): Piece[] {
  for (const child of element.childNodes) {
    if (child instanceof Text) pieces.push(child);
    if (!(child instanceof Element) || child.matches(NOT_WORDS)) continue;
    const edge = child.matches(LINES) ? '\n' : child.matches('td, th') ? ' ' : undefined;
    if (edge) addEdge(pieces, edge);
    piecesIn(child, pieces);
    if (edge) addEdge(pieces, edge);
  }
  return pieces;
}

function addEdge(pieces: Piece[], edge: '\n' | ' '): void {
  if (pieces.at(-1) === ' ') pieces.pop();
  if (!wordsOf(pieces.at(-1) ?? '\n').endsWith('\n')) pieces.push(edge);
}

const wordsOf = (piece: Piece) => (typeof piece === 'string' ? piece : piece.data);

export function textIn(element: Element): string {
  return piecesIn(element).map(wordsOf).join('');
}

/** The element's text in three parts: before the range, in it, and after it. */
export function textAround(element: Element, range: Range): [string, string, string] {
  const parts: [string, string, string] = ['', '', ''];
  let part: 0 | 1 | 2 = 0;
  for (const piece of piecesIn(element)) {
    if (typeof piece === 'string') parts[part] += piece;
    else if (range.intersectsNode(piece)) {
      const start = piece === range.startContainer ? range.startOffset : 0;
      const end = piece === range.endContainer ? range.endOffset : piece.length;
      parts[0] += piece.data.slice(0, start);
      parts[1] += piece.data.slice(start, end);
      parts[2] += piece.data.slice(end);
      part = end < piece.length ? 2 : 1;
    } else {
      part = range.comparePoint(piece, 0) < 0 ? 0 : 2;
      parts[part] += piece.data;
    }
  }
  return parts;
}

/** One range for each text node that the span covers, so that what stands between them stays unmarked. */
export function rangesAt(element: Element, { start, end }: Span): Range[] {
  const ranges: Range[] = [];
  let passed = 0;
  for (const piece of piecesIn(element)) {
    if (typeof piece === 'string') continue;
    const [first, last] = [start - passed, end - passed - 1];
    if (last < 0) break;
    passed += withoutSpace(piece.data).length;
    if (start >= passed) continue;
    const offsets = [...piece.data.matchAll(/\S/g)].map(({ index }) => index);
    const range = new Range();
    range.setStart(piece, offsets[first] ?? 0);
    range.setEnd(piece, (offsets[last] ?? piece.length - 1) + 1);
    ranges.push(range);
  }
  return ranges;
}
