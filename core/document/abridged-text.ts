// Pictures may be nearly all of a text. They are taken out before it is parsed, and put back into its value.

import { LONG_TEXT, memoizeLongTexts } from '../base/text/long-texts.ts';

/** In a picture's place stand this character and its number. JSON has only this one way to write it. */
const MARK = { character: '\0', written: '\\u0000' };
const IN_PICTURE = ';base64,';

/** What stands between two quotes, if JSON reads it just as it is written. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in a text
const literalOf = memoizeLongTexts((written) => (/^[^\\\x00-\x1f]*$/.test(written) ? written : undefined));

/** The same as `JSON.parse`. */
export function parseJson(json: string): unknown {
  const { pictures, between } = splitAtPictures(json);
  if (pictures.length === 0 || between.some((part) => part.includes(MARK.written))) return JSON.parse(json);
  const holder = [JSON.parse(between.reduce((text, part, index) => text + MARK.written + (index - 1) + part))];
  // One that was a key, a part of a longer text, or under a repeated key, is not found again.
  return putBack(holder, pictures) === pictures.length ? holder[0] : JSON.parse(json);
}

function splitAtPictures(json: string): { pictures: string[]; between: string[] } {
  const pictures: string[] = [];
  const between: string[] = [];
  let copied = 0;
  for (let at = json.indexOf(IN_PICTURE); at >= 0; ) {
    const [start, end] = [json.lastIndexOf('"', at) + 1, json.indexOf('"', at)];
    if (end < 0) break;
    const picture = end - start >= LONG_TEXT && literalOf(json.slice(start, end));
    if (picture) {
      between.push(json.slice(copied, start));
      pictures.push(picture);
      copied = end;
    }
    at = json.indexOf(IN_PICTURE, end);
  }
  return { pictures, between: [...between, json.slice(copied)] };
}

/** Returns how many it has put back. It is not recursive, since the depth of the value is not known yet. */
function putBack(root: object, pictures: readonly string[]): number {
  const holders = [root as Record<string, unknown>];
  let found = 0;
  for (const holder of holders) {
    for (const key in holder) {
      const value = holder[key];
      if (typeof value === 'object' && value) holders.push(value as Record<string, unknown>);
      if (typeof value !== 'string' || value[0] !== MARK.character) continue;
      holder[key] = pictures[Number(value.slice(1))];
      found += 1;
      if (found === pictures.length) return found;
    }
  }
  return found;
}
