import type { Node } from 'jsonc-parser';
import { sameJson } from '../base/collections.ts';
import { quote } from '../base/text/words.ts';
import { type AbridgedText, abridged } from './abridged-text.ts';
import { Source } from './source.ts';
import { checkSyntax } from './syntax-check.ts';
import { Tokens } from './tokens.ts';

const SPACE = 0x20;
const QUOTE = 0x22;

/** As much of a broken text as can be read, with ordinary prototypes. */
export function recoverValue(node: Node | undefined): unknown {
  if (node?.type === 'array') return node.children?.map(recoverValue);
  if (node?.type !== 'object') return node?.value;
  const object: Record<string, unknown> = {};
  for (const { children } of node.children ?? []) {
    const [key, value] = [children?.[0]?.value, children?.[1]];
    if (!value) continue;
    // Assigning this key would change the prototype.
    if (key === '__proto__')
      Object.defineProperty(object, key, { enumerable: true, configurable: true, writable: true });
    object[key] = recoverValue(value);
  }
  return object;
}

/** Whether valid JSON has more keys written than the `parsed` ones of its value, so that some key repeats. */
export function hasMoreKeys(json: string, parsed: number): boolean {
  // Counts every colon that may follow a key. Only if that is too many need those inside texts be told apart.
  let written = 0;
  for (let at = json.indexOf(':'); at >= 0; at = json.indexOf(':', at + 1)) {
    const before = json.charCodeAt(at - 1);
    if (before === QUOTE || before <= SPACE) written += 1;
  }
  if (written === parsed) return false;
  written = 0;
  const tokens = new Tokens(json);
  for (let { kind } = tokens.next(); kind !== 'end'; { kind } = tokens.next()) if (kind === ':') written += 1;
  return written > parsed;
}

/** The keys that a later one of the same name overrides. */
export function* overriddenKeys(node: Node | undefined): Iterable<{ first: Node; again: Node; differs: boolean }> {
  const seen = new Map<string, Node>();
  for (const child of node?.children ?? []) {
    const key = child.type === 'property' ? child.children?.[0] : undefined;
    const first = key && seen.get(key.value);
    if (key && first) yield { first, again: key, differs: !sameJson(valueUnder(first), valueUnder(key)) };
    if (key) seen.set(key.value, key);
    if (child.children) yield* overriddenKeys(child);
  }
}

function valueUnder(key: Node): unknown {
  return recoverValue(key.parent?.children?.[1]);
}

/** The message for a key that answers have twice, with different values. */
export function twoAnswersUnder(key: Node): string {
  return `The key ${quote(key.value)} is written twice here, with different values. Ask the reviewer what holds, and keep one.`;
}

export function parseStrictly(text: string | AbridgedText): unknown {
  try {
    return abridged(text).parse();
  } catch {
    return undefined;
  }
}

/** The value of any text, for a caller that needs neither its faults nor its ranges. Undefined past a limit. */
export function parseLeniently(text: string): unknown {
  const value = parseStrictly(text);
  if (value !== undefined) return value;
  const source = new Source(text);
  const { mended = '', excess } = checkSyntax(source);
  return excess ? undefined : (parseStrictly(mended) ?? recoverValue(source.tree));
}
