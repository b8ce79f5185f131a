// The limits of a text. They are known before anything is built from it, so that no file can fill the heap.
import { createScanner } from 'jsonc-parser';
import { LIMITS, MIB } from '../base/limits.ts';
import { count } from '../base/text/words.ts';
import type { Span } from './source.ts';

function hasMore(text: string, runs: RegExp, most: number): boolean {
  if (text.length <= most) return false;
  let found = 0;
  for (const [run] of text.matchAll(runs)) {
    found += run.length;
    if (found > most) return true;
  }
  return false;
}

/** Why a text is too large, whatever its structure. */
export function sizeFaultOf(text: string): string | undefined {
  const over = (limit: string) => `This file is over the limit of ${limit}. Split it.`;
  if (text.length > LIMITS.fileBytes) return over(`${LIMITS.fileBytes / MIB} MiB`);
  if (hasMore(text, /[ \t\r\n]+/g, LIMITS.blanks)) return over(count(LIMITS.blanks, 'blank'));
  if (hasMore(text, /\\+/g, LIMITS.backslashes)) return over(count(LIMITS.backslashes, 'backslash', 'backslashes'));
  return undefined;
}

/** Where a text first passes a limit. It reads any text, without recursion and without keeping anything. */
export function findExceededLimit(text: string): { span: Span; message: string } | undefined {
  const scanner = createScanner(text, false);
  const excess = (message: string) => ({ span: { offset: scanner.getTokenOffset(), length: 1 }, message });
  const sizeFault = sizeFaultOf(text);
  if (sizeFault) return excess(sizeFault);
  const closers: string[] = [];
  let [values, words] = [0, 0];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const mark = text.charAt(scanner.getTokenOffset());
    const opens = mark === '{' || mark === '[';
    if (opens) closers.push(mark === '{' ? '}' : ']');
    // The parser skips a bracket of the wrong kind, and stays as deep as it was.
    else if (mark === closers.at(-1)) closers.pop();
    if (closers.length > LIMITS.nesting)
      return excess(`This is nested over ${LIMITS.nesting} levels deep. Flatten it.`);
    if (opens || mark === ',') values += 1;
    // A value has at most a key, a colon and itself. A broken text may have no comma at all.
    else if (mark > ' ') words += 1;
    if (values > LIMITS.values || words > 3 * LIMITS.values) {
      return excess(`Here the file passes the limit of ${count(LIMITS.values, 'value')}. Split it.`);
    }
  }
  return undefined;
}
