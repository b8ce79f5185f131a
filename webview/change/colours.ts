// The colours of one line of a file. A long file is coloured piece by piece, as its lines come into sight.
import { memoize } from '../../core/base/collections.ts';
import { type CodeLine, codeLines, type Run } from '../text/code-lines.ts';
import { isDiff, languageOfPath } from '../text/languages.ts';

/** In characters. A piece ends at the best place that its length allows, so as not to cut a comment or a string. */
const ENDS_AT = { topLevel: 800, blankLine: 12_000, anyLine: 30_000 };

interface Piece {
  start: number;
  end: number;
  coloured?: CodeLine[];
}

const piecesOf = memoize((lines: readonly string[]): Piece[] => {
  const starts = [0];
  let size = 0;
  let closer: string | undefined;
  for (const [index, line] of lines.entries()) {
    const followsBlank = size > ENDS_AT.topLevel && lines[index - 1]?.trim() === '';
    const isTopLevel = !closer && /^[^\s<]/.test(line);
    if ((followsBlank && (isTopLevel || size > ENDS_AT.blankLine)) || size > ENDS_AT.anyLine) {
      closer = undefined;
      starts.push(index);
      size = 0;
    }
    size += line.length + 1;
    closer = closerAfter(line, closer);
  }
  return starts.map((start, index) => ({ start, end: starts[index + 1] ?? lines.length }));
});

/** The mark that is still to close a string, a fence or a comment of several lines. */
function closerAfter(line: string, awaited: string | undefined): string | undefined {
  let closer = awaited;
  for (const mark of line.match(/`+|"""|'''|\/\*|\*\//g) ?? []) {
    if (mark === closer) closer = undefined;
    else if (!closer && mark !== '*/') closer = mark === '/*' ? '*/' : mark;
  }
  return closer;
}

/** Joined, the runs are the line without its end. */
export function colouredLine(path: string, lines: readonly string[], index: number): Run[] {
  const piece = piecesOf(lines).findLast(({ start }) => start <= index) as Piece;
  if (!piece.coloured) {
    const language = languageOfPath(path);
    const code = lines.slice(piece.start, piece.end).map((line) => `${line.replace(/\r$/, '')}\n`);
    piece.coloured = codeLines(code.join(''), isDiff(language) ? undefined : language);
  }
  const runs = piece.coloured[index - piece.start]?.runs ?? [];
  return runs.map(({ text, scope }) => ({ text: text.replace('\n', ''), scope }));
}
