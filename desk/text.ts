// An input's text goes into a review as text: never as markup, a placeholder or a secret.

import { childSchema, isRecord, type Schema, sanitize, shorten } from '../core/toolkit.ts';

const INVISIBLE = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

function cleaned(text: string): string {
  return sanitize(text.replace(/\r\n?/g, '\n').replace(INVISIBLE, ' '));
}

/** Text on one line. Secrets are removed before it is shortened, since a cut secret would not be recognized. */
export function plain(text: string, limit = 80): string {
  return shorten(cleaned(text).replace(/\s+/g, ' ').trim(), limit);
}

/** Escapes text for the middle of a line of Markdown, or a table's cell. */
export function escaped(text: string): string {
  return text.replace(/[\\`*_~[\]<>|&]/g, '\\$&');
}

/** A Markdown table of plain texts. */
export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map(escaped).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

/** A copy in which every string is sanitized and within its limit, and nothing is undefined. */
export function fitToSchema<T>(value: T, schema: Schema | undefined): T {
  if (typeof value === 'string') return shorten(cleaned(value), schema?.maxLength ?? Number.POSITIVE_INFINITY) as T;
  if (Array.isArray(value)) return value.map((entry) => fitToSchema(entry, schema?.items)) as T;
  if (!isRecord(value)) return value;
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return Object.fromEntries(
    members.map(([key, member]) => [key, fitToSchema(member, schema && childSchema(schema, key))]),
  ) as T;
}

/** The texts whose condition held, from a list of `condition && text`. */
export function presentTexts(...texts: (string | false | null | undefined)[]): string[] {
  return texts.filter((text): text is string => Boolean(text));
}
