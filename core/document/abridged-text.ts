// Pictures may be nearly all of a text. They are taken out before it is searched, edited or parsed, and put back into
// its value. None has a line end, so each line keeps its number, and a line without one keeps its columns too.

import { LONG_TEXT, memoizeLongTexts } from '../base/text/long-texts.ts';

/** In a picture's place stand this character and its number. JSON has only this one way to write it. */
const MARK = { character: '\0', written: '\\u0000', numbered: /\\u0000\d*/g };
const IN_PICTURE = ';base64,';

/** What stands between two quotes, if JSON reads it just as it is written, and no limit counts its characters. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in a text
const literalOf = memoizeLongTexts((written) => (/^[^\\\x00- ]*$/.test(written) ? written : undefined));

export class AbridgedText {
  static of(whole: string): AbridgedText {
    const { pictures, between } = splitAtPictures(whole);
    const canMark = pictures.length > 0 && !between.some((part) => part.includes(MARK.written));
    if (!canMark) return new AbridgedText(whole, whole, []);
    const marks = pictures.map((_, index) => MARK.written + index);
    return new AbridgedText(whole, interleave(between, marks), pictures);
  }

  private constructor(
    /** After an edit, V8 copies the parts of this string into one when any of its characters is first read. */
    readonly whole: string,
    /** With a mark for each picture. */
    readonly short: string,
    private readonly pictures: readonly string[],
  ) {}

  get hasPictures(): boolean {
    return this.pictures.length > 0;
  }

  /** Whether a part of the short text stands for more than it says. */
  hasPictureIn(part: string): boolean {
    return this.hasPictures && part.includes(MARK.written);
  }

  /** How long a part of the short text is in the whole. */
  wholeLength(part: string): number {
    const marks = (this.hasPictures && part.match(MARK.numbered)) || [];
    const pictureOf = (mark: string) => this.pictures[Number(mark.slice(MARK.written.length))] ?? mark;
    return marks.reduce((length, mark) => length + pictureOf(mark).length - mark.length, part.length);
  }

  /** The text after an edit that left the marks alone. Undefined if it has brought a picture, or what looks like a mark. */
  edited(short: string): AbridgedText | undefined {
    if (!this.hasPictures) return AbridgedText.of(short);
    const between = short.split(MARK.numbered);
    if (between.length !== this.pictures.length + 1 || splitAtPictures(short).pictures.length > 0) return undefined;
    return new AbridgedText(interleave(between, this.pictures), short, this.pictures);
  }

  /** The same as `JSON.parse` of the whole. */
  parse(): unknown {
    const holder = [JSON.parse(this.short)];
    // One that was a key, a part of a longer text, or under a repeated key, is not found again.
    const isComplete = !this.hasPictures || putBack(holder, this.pictures) === this.pictures.length;
    return isComplete ? holder[0] : JSON.parse(this.whole);
  }
}

export function abridged(text: string | AbridgedText): AbridgedText {
  return typeof text === 'string' ? AbridgedText.of(text) : text;
}

/** Not `join`, which would copy every character. */
function interleave(outer: readonly string[], inner: readonly string[]): string {
  return outer.reduce((text, part, index) => text + inner[index - 1] + part);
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
