// A plan's text, from the way it was saved to the way it is shown.

import { Failure } from '../../base/failure.ts';
import { MIB } from '../../base/limits.ts';
import { sanitize } from '../../base/text/placeholder.ts';
import { findSecrets } from '../../base/text/secrets.ts';
import { count, isBlank } from '../../base/text/words.ts';

const LONGEST = 2 * MIB;
/** Text that is copied from a web page may have a no-break space here, which would undo the heading or the list. */
const PASTED_MARKER = /^( *(?:#{1,6}|[-*+]|\d+[.)]))\u00a0/gm;

/** The same text for the same plan, whatever saved it. `name` and `kind` are for messages. */
export function normalized(saved: string, name: string, kind: 'plan' | 'file of notes' = 'plan'): string {
  if (saved.includes('\0')) {
    throw new Failure(
      'file',
      `${name} is not a Markdown ${kind}: it holds binary data, or is UTF-16. Save it as UTF-8.`,
    );
  }
  if (isBlank(saved)) throw new Failure('file', `${name} is empty, so there is no ${kind} to review.`);
  if (saved.length > LONGEST) {
    throw new Failure(
      'file',
      `${name} has ${count(saved.length, 'character')}. A ${kind} may have ${count(LONGEST, 'character')}.`,
    );
  }
  return evenedOut(saved);
}

function evenedOut(saved: string): string {
  return `${saved
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(PASTED_MARKER, '$1 ')
    .trimEnd()}\n`;
}

/** Whether a round whose text is `kept` was made from this text. */
export const isPlanText = (saved: string, kept: string | undefined) => evenedOut(saved) === kept;

/** A key that has no end marker ends with its last line of base64, since a plan may only mention how one begins. */
const PRIVATE_KEY =
  /-----BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY(?: BLOCK)?-----(?:[\w\s+/=\\:,.>-]{0,12000}?-----END [A-Z0-9 ]{0,60}-----|(?:(?:\s|\\n)+[A-Za-z0-9+/=]{32,})*)/g;

const withoutKeys = (text: string) => text.replace(PRIVATE_KEY, (key) => key.replace(/[^\s>][^\n]*/g, '(hidden)'));

/** Without its secrets, and with every line where it was. */
export function masked(source: string): string {
  return sanitize(withoutKeys(source));
}

/** A warning for each secret that `masked` hides. */
export function secretWarnings(source: string): string[] {
  const keys = [...source.matchAll(PRIVATE_KEY)].map(({ index }) => ({ kind: 'a private key', start: index }));
  const rest = source.replace(PRIVATE_KEY, (key) => key.replace(/[^\n]/g, ' '));
  let [line, counted] = [1, 0];
  return [...keys, ...findSecrets(rest)]
    .sort((a, b) => a.start - b.start)
    .map(({ kind, start }) => {
      line += source.slice(counted, start).split('\n').length - 1;
      counted = start;
      return `Line ${line} holds what looks like ${kind}. The review shows “(hidden)” in its place.`;
    });
}
