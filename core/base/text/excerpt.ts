import { replaceSecrets } from './secrets.ts';
import { printable, shorten } from './words.ts';

const INLINE_DATA = /data:[\w/+.-]+;base64,[\w+/=]*/g;

/** A user's text for a hover, a list or the outline: on one line, short, and without image data, secrets or control characters. */
export function excerpt(text: string, limit: number): string {
  const plain = replaceSecrets(text.replace(INLINE_DATA, '(image)'), '(hidden)');
  return printable(shorten(plain.replace(/\s+/g, ' ').trim(), limit));
}
