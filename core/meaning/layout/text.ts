// Text is measured without a browser, by an estimate that holds for the widest common interface fonts.
import { largest, type Rect } from './geometry.ts';

export const TEXT_STYLES = {
  label: { size: 12, leading: 16, bold: false },
  heading: { size: 12, leading: 16, bold: true },
  detail: { size: 11, leading: 15, bold: false },
  caption: { size: 11, leading: 14, bold: false },
};

export type TextStyle = keyof typeof TEXT_STYLES;

export interface Text extends Rect {
  lines: string[];
  style: TextStyle;
  align: 'start' | 'middle' | 'end';
}

const BOLD = 1.15;
const ASCII_EMS: [string, number][] = [
  ["ijl'", 0.29],
  [' .,:;I|/\\', 0.34],
  ['ftr!()[]-', 0.42],
  ['cszJ"?*_`', 0.55],
  ['kvxyaeoFL', 0.62],
  ['bdghnpqu0123456789{}$', 0.64],
  ['ABCEKPSTVXYZ', 0.7],
  ['DGHNOQRU&', 0.79],
  ['wM#+<=>^~', 0.87],
  ['mW%@', 1.02],
];
const EMS = new Map(ASCII_EMS.flatMap(([characters, ems]) => [...characters].map((one) => [one, ems] as const)));
const SCRIPT_EMS: [RegExp, number][] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[‘’]/u, 0.34],
  [/[\u{FDFD}\u{12000}-\u{1254F}]/u, 11],
  [/[\u2E3A\u2E3B\uFDF0-\uFDFC\uA9C1-\uA9C5\u01C4-\u01CC\u01F1-\u01F3]/u, 3],
  [/[\p{sc=Tamil}\p{sc=Malayalam}\p{sc=Myanmar}\p{sc=Sinhala}]/u, 1.6],
  [/[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}æœÆŒжмфшщыюω…—]/u, 1.1],
  [/[\p{Ll}\p{sc=Hebrew}\p{sc=Thai}“”–·]/u, 0.72],
  [/[\p{Lu}\p{sc=Arabic}\p{sc=Devanagari}]/u, 1.15],
];
const OTHER_EMS = 1.45;

/** A character with all that is joined to it. A line never breaks inside one. */
const CLUSTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|[\u{E0020}-\u{E007F}]|\u200d\p{Extended_Pictographic})*/gsu;
/** The pieces between which a line may break: words, parts of a path, and single characters of unspaced scripts. */
const PIECE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}][\p{M}\p{Pe}、。，！？ー]* ?|.+?(?:[ /_-]+|$|(?=\p{sc=Han}))/gsu;
/** Where a piece that is too long for a line breaks, best first: after a dot or the like, and before a capital. */
const JOINTS = [/(?<=[.:,;=&?(\\])(?=[\p{L}$@])/u, /(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u];

function emsOf(character: string): number {
  const known = EMS.get(character);
  if (known !== undefined) return known;
  // This mark turns the character before it into a wide emoji.
  if (character === '\ufe0f') return 0.8;
  const plain = character.normalize('NFD').charAt(0);
  return EMS.get(plain) ?? SCRIPT_EMS.find(([script]) => script.test(character))?.[1] ?? OTHER_EMS;
}

/** Most text is ASCII, and an array is much quicker than a map. */
const PLAIN_EMS = Array.from({ length: 128 }, (_, code) => emsOf(String.fromCharCode(code)));

export function widthOf(text: string, style: TextStyle): number {
  const { size, bold } = TEXT_STYLES[style];
  let ems = 0;
  for (const character of text) ems += PLAIN_EMS[character.charCodeAt(0)] ?? emsOf(character);
  return ems * size * (bold ? BOLD : 1);
}

/** Splits a piece into parts that each fit a line. Single characters are the last resort. */
function partsOf(piece: string, fits: (part: string) => boolean, [joint, ...others] = JOINTS): string[] {
  if (fits(piece)) return [piece];
  return joint ? piece.split(joint).flatMap((part) => partsOf(part, fits, others)) : (piece.match(CLUSTER) ?? []);
}

function wrapParagraph(paragraph: string, style: TextStyle, limit: number): string[] {
  const fits = (text: string) => widthOf(text.trimEnd(), style) <= limit;
  if (fits(paragraph)) return [paragraph];
  const pieces = (paragraph.match(PIECE) ?? []).flatMap((piece) => partsOf(piece, fits));
  const lines: string[] = [];
  let [line, used] = ['', 0];
  for (const piece of pieces) {
    if (line && piece !== ' ' && used + widthOf(piece.trimEnd(), style) > limit) {
      lines.push(line.trimEnd());
      [line, used] = ['', 0];
    }
    line += piece;
    used += widthOf(piece, style);
  }
  return [...lines, line.trimEnd()];
}

/** Wraps to `limit`, at the origin. Nothing is cut: a word that is too long for a line goes on in the next. */
export function wrap(text: string, style: TextStyle, limit: number, align: Text['align'] = 'start'): Text {
  const paragraphs = text.split('\n').map((paragraph) => paragraph.replace(/[\s\p{Cc}]+/gu, ' ').trim());
  const lines = paragraphs.filter(Boolean).flatMap((paragraph) => wrapParagraph(paragraph, style, limit));
  const width = Math.ceil(largest(lines.map((line) => widthOf(line, style))));
  return { x: 0, y: 0, width, height: lines.length * TEXT_STYLES[style].leading, lines, style, align };
}

/** Wraps to the first of the limits that needs at most `lines` lines, or else to the last. */
export function wrapWithin(text: string, style: TextStyle, limits: number[], lines: number, align?: Text['align']) {
  const longestWord = largest(text.split(/\s/).map((word) => widthOf(word, style)));
  for (const limit of limits.slice(0, -1)) {
    const wrapped = limit >= longestWord && wrap(text, style, limit, align);
    if (wrapped && wrapped.lines.length <= lines) return wrapped;
  }
  return wrap(text, style, largest(limits), align);
}
