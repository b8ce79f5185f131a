// JSON to be inserted. A template is a plain value in which each placeholder, and each `Stop`, is a place to type.
import { PLACEHOLDER } from './protocol.ts';

/** A value that the writer is likely to change. Without one, the cursor just waits there. */
export class Stop {
  constructor(
    readonly value?: string | number | boolean,
    readonly choices?: readonly string[],
    /** Text that stays before the stop, inside the quotes. */
    readonly prefix = '',
  ) {}
}

/** An object with the cursor in it. */
export const OPEN_OBJECT = { '': new Stop() };

export function fillIn(what: string): string {
  return `${PLACEHOLDER} ${what}]]`;
}

export function oneOf(choices: readonly string[]): Stop {
  return new Stop(choices[0], choices);
}

/** In the snippet syntax of LSP, indented by tabs, which an editor turns into its own indentation. */
export function asSnippet(template: unknown): string {
  let stops = 0;
  return print(template, '\t', (leaf) => {
    const stop = isPlaceholder(leaf) ? new Stop(leaf) : leaf;
    if (!(stop instanceof Stop)) return escapeSnippet(JSON.stringify(leaf));
    stops += 1;
    return printStop(stop, stops);
  });
}

export function asJson(template: unknown): string {
  return print(template, '  ', (leaf) => {
    if (!(leaf instanceof Stop)) return JSON.stringify(leaf);
    return JSON.stringify(typeof leaf.value === 'string' ? leaf.prefix + leaf.value : leaf.value) ?? '';
  });
}

function isPlaceholder(leaf: unknown): leaf is string {
  return typeof leaf === 'string' && leaf.startsWith(PLACEHOLDER);
}

export function escapeSnippet(text: string): string {
  return text.replace(/[\\$}]/g, '\\$&');
}

function printStop({ value, choices, prefix }: Stop, number: number): string {
  if (choices && choices.length > 1) return `"\${${number}|${choices.join(',')}|}"`;
  if (value === undefined) return `$${number}`;
  if (typeof value !== 'string') return `\${${number}:${value}}`;
  const inner = (text: string) => escapeSnippet(JSON.stringify(text).slice(1, -1));
  return `"${inner(prefix)}\${${number}:${inner(value)}}"`;
}

const WIDEST_INLINE = 90;

const isLeaf = (value: unknown) => typeof value !== 'object' || value === null || value instanceof Stop;

function print(value: unknown, unit: string, printLeaf: (leaf: unknown) => string): string {
  if (isLeaf(value)) return printLeaf(value);
  const isList = Array.isArray(value);
  const entries = Object.entries(value as object).filter(([, child]) => child !== undefined);
  const nameOf = (key: string) => (isList || value === OPEN_OBJECT ? '' : `${printLeaf(key)}: `);
  const parts = entries.map(([key, child]) => nameOf(key) + print(child, unit, printLeaf));
  const [open, close] = isList ? '[]' : '{}';
  if (parts.length === 0) return `${open}${close}`;
  if (fitsOnOneLine(entries)) return isList ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
  const lines = parts.join(',\n').split('\n');
  return [open, ...lines.map((line) => unit + line), close].join('\n');
}

function fitsOnOneLine(entries: [string, unknown][]): boolean {
  const isAwaited = (child: unknown) => child instanceof Stop && child.value === undefined;
  if (entries.some(([, child]) => !isLeaf(child) || isAwaited(child))) return false;
  const shown = entries.map(([key, child]) => [key, child instanceof Stop ? child.value : child]);
  return JSON.stringify(shown).length <= WIDEST_INLINE;
}
