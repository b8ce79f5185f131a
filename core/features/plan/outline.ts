// The blocks at the top level of a plan, and the lines that each stands on.

import type { Token } from 'markdown-it';
import { sanitize } from '../../base/text/placeholder.ts';
import { lengthOf } from '../../base/text/words.ts';
import { blockTokensOf, parser } from './parser.ts';

/** `start` and `end` are indexes into the lines, and `end` is not included. */
export type Block = { start: number; end: number } & (
  | { kind: 'front matter' | 'paragraph' | 'other' }
  | Heading
  /** An entry of a list. One of a numbered list has the number that a reader sees. */
  | { kind: 'entry'; number?: number; opening: string }
);

export interface Heading {
  kind: 'heading';
  level: number;
  words: string;
  /** Whether `words` leave out an address. */
  hasLink: boolean;
}

export interface Outline {
  lines: string[];
  /** The one first-level heading that the plan opens with. It is no block. */
  title?: string;
  blocks: Block[];
  /** All that the block parser found, at any depth. */
  tokens: Token[];
  /** The addresses of reference links, by their normalized labels. */
  references: Record<string, { href: string; title: string }>;
}

const LONGEST_TITLE = 200;
const FRONT_MATTER =
  /^(?:---[ \t]*\n(?=[\w"'#-][^\n]*\n)(?:.*\n)*?(?:---|\.\.\.)|\+\+\+[ \t]*\n(?:.*\n)*?\+\+\+)[ \t]*\n/;

export function outlineOf(text: string): Outline {
  const frontMatter = frontMatterOf(text);
  const frontLines = frontMatter.split('\n').length - 1;
  const found = { references: {} };
  const tokens = blockTokensOf('\n'.repeat(frontLines) + text.slice(frontMatter.length), found);

  const blocks = blocksIn(tokens, found);
  const title = titleIn(blocks);
  if (title !== undefined) blocks.shift();
  if (frontMatter) blocks.unshift({ kind: 'front matter', start: 0, end: frontLines });
  return { lines: text.split('\n'), title, blocks, tokens, references: found.references };
}

/** A plan may also open with a rule, and have another further down. Front matter has a key. */
function frontMatterOf(text: string): string {
  const [fenced = ''] = FRONT_MATTER.exec(text) ?? [];
  const firstEntry = fenced.split('\n').find((line, index) => index > 0 && line.trim() && !line.startsWith('#'));
  return /^["'[]?[^\s:=][^:=]*[:=]|^\[/.test(firstEntry ?? '') ? fenced : '';
}

function blocksIn(tokens: Token[], found: object): Block[] {
  const blocks: Block[] = [];
  let number: number | undefined;
  for (const [index, token] of tokens.entries()) {
    const { type, level, map } = token;
    if (!map || level > (type === 'list_item_open' ? 1 : 0)) continue;
    const [start, end] = map;
    if (type === 'ordered_list_open') number = Number(token.attrGet('start') ?? 1);
    else if (type === 'bullet_list_open') number = undefined;
    else if (type === 'list_item_open') {
      const opening = tokens[index + 2]?.type === 'inline' ? (tokens[index + 2] as Token).content : '';
      blocks.push({ kind: 'entry', start, end, opening, number });
      if (number !== undefined) number++;
    } else if (type === 'heading_open') {
      const heading = inlineWords(tokens[index + 1]?.content ?? '', found);
      const isNamed = heading.words !== '';
      blocks.push(
        isNamed
          ? { kind: 'heading', start, end, level: Number(token.tag[1]), ...heading }
          : { kind: 'other', start, end },
      );
    } else blocks.push({ kind: type === 'paragraph_open' ? 'paragraph' : 'other', start, end });
  }
  return blocks;
}

/** One line without markup, but for the backticks around code, which a title may have. */
export function inlineWords(markdown: string, found: object = {}): { words: string; hasLink: boolean } {
  const tokens: Token[] = [];
  parser().inline.parse(markdown, parser(), { ...found }, tokens);
  const words = tokens.map(({ type, content, tag }) => {
    if (type === 'code_inline') return `\`${content}\``;
    if (tag === 's') return '~~';
    return type.endsWith('break') ? ' ' : content;
  });
  return {
    words: sanitize(words.join('').replace(/\s+/g, ' ').trim()),
    hasLink: tokens.some(({ type }) => type === 'link_open'),
  };
}

export const isCalledReplies = (block: Block) => block.kind === 'heading' && /^replies[:：]?$/i.test(block.words);

/** Whether it is a first-level heading of the plan itself. */
export const isTop = (block: Block) => block.kind === 'heading' && block.level === 1 && !isCalledReplies(block);

function titleIn([first, ...rest]: Block[]): string | undefined {
  const isAlone = !rest[0] || isCalledReplies(rest[0]);
  if (first?.kind !== 'heading' || !isTop(first) || isAlone || rest.some(isTop)) return undefined;
  return first.hasLink || lengthOf(first.words) > LONGEST_TITLE ? undefined : first.words;
}
