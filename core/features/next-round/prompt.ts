import { placeholder } from '../../base/text/placeholder.ts';
import { replaceSecrets } from '../../base/text/secrets.ts';
import { lengthOf, shorten } from '../../base/text/words.ts';

/** Something that the reviewer did, and their own words on it. */
export interface Quoted {
  lead: string;
  words?: string | null;
}

const SHORTEST_QUOTE = 20;

/** A placeholder of at most `limit` characters. The longest quotes are cut first, so that each keeps a share. */
export function prompt(wanted: string, said: readonly Quoted[], limit: number): string {
  // Secrets are hidden before a quote is cut, since half of one would not be recognised.
  const quotes = said.map(({ lead, words }) => ({ lead, words: replaceSecrets(words?.trim() ?? '', '(hidden)') }));
  let text = '';
  for (let room = limit; room >= SHORTEST_QUOTE; room = Math.floor(room * 0.9)) {
    const sentences = quotes.map(({ lead, words }) => (words ? `${lead}: “${shorten(words, room)}”` : `${lead}.`));
    text = placeholder([wanted, ...sentences].join(' '));
    if (lengthOf(text) <= limit) return text;
  }
  return `${shorten(text, limit - 2)}]]`;
}
