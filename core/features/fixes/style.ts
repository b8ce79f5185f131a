import { isRecord, memoize } from '../../base/collections.ts';
import type { Source } from '../../document/source.ts';

/** How a file is laid out, so that what is added looks like the rest. */
interface Style {
  /** Absent in a file of one line. */
  lineEnd?: string;
  indent: string;
  /** What follows a colon or a comma within a line. */
  space: string;
}

export const styleOf = memoize(
  ({ text }: Source): Style => ({
    lineEnd: /\r\n?|\n/.exec(text.trim())?.[0],
    indent: /[\r\n]([ \t]+)\S/.exec(text)?.[1] ?? '',
    space: /"\s*:( ?)/.exec(text)?.[1] ?? ' ',
  }),
);

export function lineStart(text: string, offset: number): number {
  const before = text.slice(0, offset);
  return Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1;
}

/** The indentation of the line that holds `offset`. */
export function marginAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? '';
}

/** A value as JSON: over several lines behind `margin`, or without one on a single line. */
export function print(value: unknown, style: Style, margin?: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = margin === undefined ? undefined : margin + style.indent;
  const members = isRecord(value) ? Object.entries(value).filter(([, member]) => member !== undefined) : undefined;
  const parts = members
    ? members.map(([key, member]) => printMember(key, member, style, inner))
    : (value as unknown[]).map((entry) => print(entry, style, inner));
  const [open, close] = members ? '{}' : '[]';
  if (parts.length === 0) return `${open}${close}`;
  if (margin === undefined) {
    const padding = members ? style.space : '';
    return `${open}${padding}${parts.join(`,${style.space}`)}${padding}${close}`;
  }
  const lines = parts.map((part) => `${style.lineEnd}${inner}${part}`);
  return `${open}${lines.join(',')}${style.lineEnd}${margin}${close}`;
}

export function printMember(key: string, value: unknown, style: Style, margin?: string): string {
  return `${JSON.stringify(key)}:${style.space}${print(value, style, margin)}`;
}
