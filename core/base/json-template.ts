// JSON to be inserted. A template is a plain value in which each placeholder, and each `TabStop`, is a place to type.
import { PLACEHOLDER } from './protocol.ts';

/** A place where the cursor stops in a snippet, with the suggested value if there is one. */
export class TabStop {
  constructor(
    readonly value?: string | number | boolean,
    readonly choices?: readonly string[],
    /** Text that stays before the stop, inside the quotes. */
    readonly prefix = '',
  ) {}
}

/** An object with the cursor in it. */
export const OPEN_OBJECT = { '': new TabStop() };

export function fillIn(what: string): string {
  return `${PLACEHOLDER} ${what}]]`;
}

export function oneOf(choices: readonly string[]): TabStop {
  return new TabStop(choices[0], choices);
}

/** In the snippet syntax of LSP, indented by tabs, which an editor turns into its own indentation. */
export function asSnippet(template: unknown): string {
  let stops = 0;
  return print(template, '\t', (leaf) => {
    const stop = isPlaceholder(leaf) ? new TabStop(leaf) : leaf;
    if (!(stop instanceof TabStop)) return escapeSnippet(JSON.stringify(leaf));
    stops += 1;
    return printTabStop(stop, stops);
  });
}

export function asJson(template: unknown): string {
  return print(template, '  ', (leaf) => {
    if (!(leaf instanceof TabStop)) return JSON.stringify(leaf);
    return JSON.stringify(typeof leaf.value === 'string' ? leaf.prefix + leaf.value : leaf.value) ?? '';
  });
}

function isPlaceholder(leaf: unknown): leaf is string {
  return typeof leaf === 'string' && leaf.startsWith(PLACEHOLDER);
}

function escapeSnippet(text: string): string {
  return text.replace(/[\\$}]/g, '\\$&');
}

function printTabStop({ value, choices, prefix }: TabStop, number: number): string {
  if (choices && choices.length > 1) return `"\${${number}|${choices.join(',')}|}"`;
  if (value === undefined) return `$${number}`;
  if (typeof value !== 'string') return `\${${number}:${value}}`;
  const inner = (text: string) => escapeSnippet(JSON.stringify(text).slice(1, -1));
  return `"${inner(prefix)}\${${number}:${inner(value)}}"`;
}

const WIDEST_INLINE = 90;

const isLeaf = (value: unknown) => typeof value !== 'object' || value === null || value instanceof TabStop;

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
  const isAwaited = (child: unknown) => child instanceof TabStop && child.value === undefined;
  if (entries.some(([, child]) => !isLeaf(child) || isAwaited(child))) return false;
  const shown = entries.map(([key, child]) => [key, child instanceof TabStop ? child.value : child]);
  return JSON.stringify(shown).length <= WIDEST_INLINE;
}
