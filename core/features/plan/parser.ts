import type { Token } from 'markdown-it';
import { parserFrom } from '../../base/markdown/dialect.ts';

// The bundler resolves this. An import would load the parser at every command's start, which costs 8 ms.
declare function require(name: 'markdown-it'): typeof import('markdown-it').default;

let loaded: ReturnType<typeof parserFrom> | undefined;

export function parser() {
  loaded ??= parserFrom(require('markdown-it'));
  return loaded;
}

/** `found` takes the addresses of reference links. */
export function blockTokensOf(markdown: string, found: object = {}): Token[] {
  const tokens: Token[] = [];
  parser().block.parse(markdown, parser(), { ...found }, tokens);
  return tokens;
}

/** The words that the page shows of this Markdown, which is what a comment quotes. */
export function shownText(markdown: string): string {
  const wordsOf = (token: Token): string => {
    if (token.children) return `${token.children.map(wordsOf).join('')}\n`;
    return token.type.endsWith('break') ? ' ' : token.content;
  };
  return parser().parse(markdown, {}).map(wordsOf).join('');
}
