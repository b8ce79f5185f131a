import { isWebAddress } from './links.ts';

/** A file, and the lines of it that are meant. They count from 1, both ends included. */
export interface RefLines {
  path: string;
  lines?: { from: number; to: number };
}

const WITH_LINES = /^((?:[A-Za-z]:\/)?[^:]+):([1-9]\d*)(?:[-–]([1-9]\d*))?$/;
const BARE_PATH = /^[^\s:]+\.[a-z]\w*$/i;

/** Reads `path`, `path:line` and `path:line-line`. Any other ref is free text. */
export function refLinesOf(ref: string): RefLines | undefined {
  if (isWebAddress(ref)) return undefined;
  const [, path, first, last = first] = WITH_LINES.exec(ref.replaceAll('\\', '/')) ?? [];
  const ends = [Number(first), Number(last)];
  if (path) return { path, lines: { from: Math.min(...ends), to: Math.max(...ends) } };
  return BARE_PATH.test(ref) ? { path: ref.replaceAll('\\', '/') } : undefined;
}
