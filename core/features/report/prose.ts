// An item's body and reply are Markdown. A report has their words, without the markup.
import type { Token } from 'markdown-it';
import { allowSpacesInPaths } from '../../base/markdown/dialect.ts';

// The bundler resolves this. An import would load the parser at every command's start, which costs 8 ms.
declare function require(name: 'markdown-it'): typeof import('markdown-it').default;

const CELL = ' · ';
const BREAK_IN_CELL = /<br ?\/?>/gi;
const ALERT = /^\[!(note|tip|important|warning|caution)\]/i;

/** One point for each paragraph, heading, list entry, table row and block of code. */
export function pointsIn(markdown: string | undefined): string[] {
  const MarkdownIt = require('markdown-it');
  const parser = new MarkdownIt({ html: false });
  allowSpacesInPaths(parser);
  // An address is given as it was written, and not with "%20".
  parser.normalizeLink = (address) => address;
  const points: string[] = [];
  let row: string[] | undefined;
  for (const { type, content, children } of markdown ? parser.parse(markdown, {}) : []) {
    if (type === 'inline' && row) row.push(wordsIn(children ?? []).replace(BREAK_IN_CELL, ' ⏎ '));
    else if (type === 'inline') points.push(wordsIn(children ?? []).replace(ALERT, '$1:'));
    else if (type === 'fence' || type === 'code_block') points.push(codeOnOneLine(content));
    else if (type === 'tr_open') row = [];
    else if (type === 'tr_close') {
      points.push(row?.join(CELL) ?? '');
      row = undefined;
    }
  }
  return points.filter((point) => point.trim());
}

/** Run together, two commands would read as one. */
export function codeOnOneLine(code: string): string {
  const lines = code.split('\n').map((line) => line.trim());
  return lines.filter(Boolean).join(' ⏎ ');
}

function wordsIn(tokens: Token[]): string {
  let address = '';
  const words = tokens.map((token) => {
    // An address in angle brackets is its own text.
    if (token.type === 'link_open') address = token.info === 'auto' ? '' : ` (${token.attrGet('href')})`;
    if (token.type === 'link_close') return address;
    // Without its marks, what was struck out would read as said.
    if (token.tag === 's') return token.nesting === 1 ? '(struck out: ' : ')';
    return token.type.endsWith('break') ? ' ' : token.content;
  });
  return words.join('');
}
