// What stands on the lines of a part. It does not depend on how they were chosen, so a stored round always reads.

import { own } from '../../base/collections.ts';
import { LIMITS } from '../../base/limits.ts';
import { shorten } from '../../base/text/words.ts';
import type { Lines } from '../../meaning/plan.ts';
import { type Block, type Heading, inlineWords, isTop, type Outline } from './outline.ts';
import { parser } from './parser.ts';
import type { Structure } from './pieces.ts';

export interface Part {
  lines: Lines;
  title: string;
  kind: 'front matter' | 'section' | 'step' | 'prose';
  /** The headings directly above its own, which have no text of theirs. */
  captions: PartHeading[];
  heading?: PartHeading;
  /** The words of all the headings that it stands under, outermost first. */
  path: string[];
  /** The Markdown below its heading. */
  body: string;
  /** The addresses of the reference links that it uses, as Markdown. */
  definitions: string;
  /** What the parser found in it, which spares a second parse when it is cut. */
  structure?: Structure;
}

export type PartHeading = Heading & { markdown: string; start: number; end: number };

/** The title of text that stands under no heading. */
export const INTRODUCTION = 'Introduction';

const LONGEST_OPENING = 80;

/** `ranges` are in the order of the plan. */
export function partsAt(outline: Outline, ranges: readonly Lines[]): Part[] {
  const { blocks } = outline;
  const tops = blocks.filter(isTop);
  // Everything stands under it, so it is a title, even if something comes before it.
  const title = tops.length === 1 ? tops[0] : undefined;
  const structureOf = structuresIn(outline);
  let above: Heading[] = [];
  let next = 0;
  return ranges.map((lines) => {
    const inside: Block[] = [];
    for (let block = blocks[next]; block && block.start < lines.to; block = blocks[++next]) {
      if (block.kind === 'heading') above = [...above.filter(({ level }) => level < block.level), block];
      if (block.start >= lines.from - 1) inside.push(block);
    }
    const path = above.slice(0, -1).flatMap((heading) => (heading === title ? [] : heading.words));
    const isOpening = blocks.slice(0, 2).find(({ kind }) => kind !== 'front matter') === inside[0];
    const part = { lines, path, ...contentOf(outline, inside, lines, isOpening) };
    const structure = part.kind === 'front matter' ? undefined : structureOf(lines);
    return { ...part, structure, definitions: definitionsFor(`${headingsOf(part)}\n${part.body}`, outline) };
  });
}

/** To be asked in the order of the plan. */
function structuresIn({ tokens }: Outline): (lines: Lines) => Structure {
  let next = 0;
  return ({ to }) => {
    const first = next;
    while (next < tokens.length && (tokens[next]?.map?.[0] ?? 0) < to) next++;
    return { tokens: tokens.slice(first, next), end: to };
  };
}

type Content = Pick<Part, 'title' | 'kind' | 'captions' | 'heading' | 'body'>;

function contentOf({ lines }: Outline, blocks: Block[], { from, to }: Lines, isOpening: boolean): Content {
  const textOf = (start: number, end: number) => lines.slice(start, end).join('\n');
  const [first] = blocks;
  const text = textOf(from - 1, to);
  if (first?.kind === 'front matter') {
    return { kind: 'front matter', title: 'Front matter', captions: [], body: asCode(text) };
  }
  if (first?.kind === 'entry' && !(isOpening && blocks.filter(({ kind }) => kind === 'entry').length > 1)) {
    const title = openingWords(first.opening.replace(/^\[[ xX]\]\s+/, '')) || 'Step';
    return { kind: 'step', title, captions: [], body: renumbered(text, first.number) };
  }
  if (first?.kind !== 'heading') {
    const words = first?.kind === 'paragraph' && !isOpening && openingWords(textOf(first.start, first.end));
    return { kind: 'prose', title: words || INTRODUCTION, captions: [], body: text };
  }

  const headings: PartHeading[] = [];
  for (const block of blocks) {
    if (block.kind !== 'heading') break;
    headings.push({ ...block, markdown: textOf(block.start, block.end) });
  }
  const heading = headings.pop() as PartHeading;
  const body = textOf(heading.end, to).replace(/^\s*\n/, '');
  return { kind: 'section', title: shorten(heading.words, LIMITS.title), captions: headings, heading, body };
}

function asCode(frontMatter: string): string {
  const fence = '`'.repeat(Math.max(3, ...(frontMatter.match(/`{3,}/g) ?? []).map(({ length }) => length + 1)));
  const entries = frontMatter.split('\n').slice(1, -1);
  return [`${fence}${frontMatter.startsWith('+') ? 'toml' : 'yaml'}`, ...entries, fence].join('\n');
}

/** The words in bold that it opens with, or else its first sentence. */
function openingWords(markdown: string): string {
  const [, bold] = /^\*\*([^*\n]+)\*\*/.exec(markdown) ?? [];
  const [sentence = ''] = inlineWords(bold ?? markdown).words.split(/(?<=[^\d\s])[.:](?:\s|$)|[。：]/);
  return shorten(sentence.trim(), LONGEST_OPENING);
}

/** Every step may be written as "1.". On its own, it needs the number that it has in its list. */
function renumbered(step: string, number: number | undefined): string {
  const [written = '', indent = ''] = /^( *)\d+/.exec(step) ?? [];
  if (number === undefined || !written) return step;
  const marker = `${indent}${number}`;
  const wider = ' '.repeat(Math.max(0, marker.length - written.length));
  return marker + step.slice(written.length).replace(/\n(?=[ \t])/g, `\n${wider}`);
}

function definitionsFor(markdown: string, { references }: Outline): string {
  if (!hasAny(references)) return '';
  const labels = [...markdown.matchAll(/\[([^[\]\n]+)\](?![(:])/g)].map(([, label = '']) => label);
  const definitions = [...new Set(labels)].flatMap((label) => {
    const reference = own(references, parser().utils.normalizeReference(label));
    return reference ? `[${label}]: <${reference.href}>` : [];
  });
  return definitions.join('\n');
}

function hasAny(record: object): boolean {
  for (const _ in record) return true;
  return false;
}

function headingsOf({ captions, heading }: Pick<Part, 'captions' | 'heading'>): string {
  return [...captions, ...(heading ? [heading] : [])].map(({ markdown }) => markdown).join('\n\n');
}

/** The part as the page shows it. */
export function markdownOf(part: Pick<Part, 'captions' | 'heading' | 'body' | 'definitions'>): string {
  // Before the body, no fence that is left open can take the definitions for code.
  return [part.definitions, headingsOf(part), part.body].filter(Boolean).join('\n\n');
}
