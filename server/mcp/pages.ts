// Long answers, in results that no agent cuts short.

import { ROOM_IN_RESULT, sizeOf } from './reply.ts';

/** In characters. Escapes make a character up to seven bytes, and a line must fit a page with room to spare. */
const LONGEST_LINE = 4100;
/** For the headings and advice around the answers. */
const ROOM_AROUND = 2000;

const isHeading = (line: string) => line.startsWith('## ');

/** Keeps the order, and an answer with its words wherever they fit on one page. */
export function intoPages(lines: string[]): string[][] {
  const room = ROOM_IN_RESULT - ROOM_AROUND;
  const pages: string[][] = [];
  let [page, used]: [string[], number] = [[], 0];
  let heading: string | undefined;

  function add(piece: string[], goesOn: string[]): void {
    if (used > 0 && used + sizeOf(piece) > room) {
      pages.push(page);
      page = goesOn.map((line) => `${line} (continued)`);
      used = sizeOf(page);
    }
    page.push(...piece);
    used += sizeOf(piece);
  }

  for (const entry of entriesOf(lines.flatMap(broken))) {
    const ownHeading = entry.find(isHeading);
    const above = ownHeading || !heading ? [] : [heading];
    heading = ownHeading ?? heading;
    if (sizeOf(entry) <= room) {
      add(entry, above);
      continue;
    }
    const start = entry.findIndex((line) => line.startsWith('- ')) + 1;
    add(entry.slice(0, start), above);
    const opening = [...(heading ? [heading] : []), ...entry.slice(start - 1, start)];
    for (const line of entry.slice(start)) add([line], opening);
  }
  return [...pages, page];
}

/** Each begins with `- `, or with the heading above that. */
function entriesOf(lines: string[]): string[][] {
  const entries: string[][] = [];
  for (const [index, line] of lines.entries()) {
    const isStart = isHeading(line) || (line.startsWith('- ') && !isHeading(lines[index - 1] ?? ''));
    if (isStart || index === 0) entries.push([]);
    entries.at(-1)?.push(line);
  }
  return entries;
}

/** Each piece keeps the line's mark, so that none of the reviewer's words can pass for ours. */
function broken(line: string): string[] {
  if (line.length <= LONGEST_LINE) return [line];
  const [mark = '  '] = /^ +[>|] /.exec(line) ?? [];
  const pieces = line.match(new RegExp(`.{1,${LONGEST_LINE}}`, 'gsu')) ?? [];
  return pieces.map((piece, index) => (index === 0 ? piece : mark + piece));
}
