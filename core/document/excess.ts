// The limits of a text. They are known before anything is built from it, so that no file can fill the heap.
import { createScanner } from 'jsonc-parser';
import { LIMITS, MIB } from '../limits.ts';
import { count } from '../text/words.ts';
import type { Span } from './source.ts';

const BACKSLASH = 0x5c;
const SPACE = 0x20;

/** Why a text is too large, whatever its structure. */
export function bulkOf(text: string): string | undefined {
  if (text.length > LIMITS.fileBytes) return `This file is over the limit of ${LIMITS.fileBytes / MIB} MiB. Split it.`;
  if (text.length <= LIMITS.backslashes) return undefined;
  const found = { blanks: 0, backslashes: 0 };
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= SPACE) found.blanks += 1;
    else if (code === BACKSLASH) found.backslashes += 1;
  }
  const kind = (['blanks', 'backslashes'] as const).find((name) => found[name] > LIMITS[name]);
  return kind && `This file is over the limit of ${count(LIMITS[kind], kind, kind)}. Split it.`;
}

/** Where a text first passes a limit. It reads any text, without recursion and without keeping anything. */
export function excessIn(text: string): { span: Span; message: string } | undefined {
  const scanner = createScanner(text, false);
  const excess = (message: string) => ({ span: { offset: scanner.getTokenOffset(), length: 1 }, message });
  const bulk = bulkOf(text);
  if (bulk) return excess(bulk);
  let [depth, values, words] = [0, 0, 0];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const mark = text.charAt(scanner.getTokenOffset());
    const opens = mark === '{' || mark === '[';
    if (opens) depth += 1;
    if (mark === '}' || mark === ']') depth = Math.max(0, depth - 1);
    if (depth > LIMITS.nesting) return excess(`This is nested over ${LIMITS.nesting} levels deep. Flatten it.`);
    if (opens || mark === ',') values += 1;
    // A value has at most a key, a colon and itself. A broken text may have no comma at all.
    else if (mark > ' ') words += 1;
    if (values > LIMITS.values || words > 3 * LIMITS.values) {
      return excess(`Here the file passes the limit of ${count(LIMITS.values, 'value')}. Split it.`);
    }
  }
  return undefined;
}
