import MarkdownIt, { type Token } from 'markdown-it';
import { parserFrom } from '../../core/base/markdown/dialect.ts';

const parser = parserFrom(MarkdownIt);

export function parseMarkdown(text: string): Token[] {
  return parser.parse(text, {});
}
