// Markdown as GitHub reads it, without HTML or pictures. The page draws it, and a plan is cut by it.
import type { default as Parser, StateCore, Token } from 'markdown-it';
import { isWebAddress } from '../text/links.ts';
import { refOfAddress } from './file-refs.ts';
import { breakCells, keepExtraCells } from './table-rules.ts';

/** Markdown ends an address at a space, but agents write "[the plan](docs/My plan.md)". */
const PATH_WITH_SPACES = /^[^\s<>()"']+(?: [^\s<>()"]+)+(?=\))/;

/**
 * The caller gives the library, so that it can choose when to load it.
 * The opening token of a task's paragraph has the attribute `task`, and that of an alert's quote `alert`.
 */
export function parserFrom(MarkdownIt: typeof Parser) {
  // Without the image rule, a picture's address is a link that loads nothing until it is followed.
  const parser = new MarkdownIt({ html: false, linkify: true }).disable('image');
  parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
  parser.validateLink = (address) => isWebAddress(address) || address.startsWith('#') || !!refOfAddress(address);
  allowSpacesInPaths(parser);

  parser.core.ruler.after('block', 'extra_cells', keepExtraCells);
  // These run before escapes are resolved, so that "\[x]" and "\<br>" stay text.
  parser.core.ruler.after('block', 'tasks', markTasks);
  parser.core.ruler.after('block', 'alerts', markAlerts);
  parser.core.ruler.before('text_join', 'cell_breaks', breakCells);
  parser.core.ruler.push('label_breaks', breakBeforeLabels);
  return parser;
}

/** The file's path that the text after a link's "(" begins with, if that has a space. */
export function spacedPathIn(text: string): string | undefined {
  const [path] = PATH_WITH_SPACES.exec(text) ?? [];
  return path && /\.[a-z]\w*(?:[:#]\S+)?$/i.test(path) && refOfAddress(path) ? path : undefined;
}

export function allowSpacesInPaths({ helpers }: InstanceType<typeof Parser>): void {
  const { parseLinkDestination } = helpers;
  helpers.parseLinkDestination = (text, start, end) => {
    const path = spacedPathIn(text.slice(start, end));
    return path ? { ok: true, pos: start + path.length, str: path } : parseLinkDestination(text, start, end);
  };
}

/** Each container of this type that begins with a paragraph. */
function* openings(tokens: Token[], type: string) {
  for (const [index, container] of tokens.entries()) {
    const [paragraph, inline] = [tokens[index + 1], tokens[index + 2]];
    if (container.type === type && paragraph?.type === 'paragraph_open' && inline)
      yield { container, paragraph, inline };
  }
}

function markTasks({ tokens }: StateCore): void {
  for (const { paragraph, inline } of openings(tokens, 'list_item_open')) {
    const [marker, state] = /^\[([ xX])\]\s+/.exec(inline.content) ?? [];
    if (!marker) continue;
    paragraph.attrSet('task', state === ' ' ? 'open' : 'done');
    inline.content = inline.content.slice(marker.length);
  }
}

function markAlerts({ tokens }: StateCore): void {
  for (const { container, inline } of openings(tokens, 'blockquote_open')) {
    const [marker, kind] = /^\[!(note|tip|important|warning|caution)\](?:\s+|$)/i.exec(inline.content) ?? [];
    if (!marker || !kind) continue;
    container.attrSet('alert', kind.toLowerCase());
    inline.content = inline.content.slice(marker.length);
  }
}

/** Wrapped lines are joined, but one that starts like "**Date:**" was meant to stand alone. */
function breakBeforeLabels({ tokens }: StateCore): void {
  for (const { children } of tokens) {
    const inline = children?.filter(({ type, content }) => type !== 'text' || content) ?? [];
    for (const [index, token] of inline.entries()) {
      if (token.type !== 'softbreak') continue;
      const [opener, label, closer, after] = inline.slice(index + 1, index + 5);
      const isBold = opener?.type === 'strong_open' && closer?.type === 'strong_close';
      if (isBold && (/[:：]$/.test(label?.content ?? '') || /^[:：]/.test(after?.content ?? '')))
        token.type = 'hardbreak';
    }
  }
}
