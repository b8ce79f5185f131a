import type { Span } from '../../document/source.ts';

export interface Token extends Span {
  text: string;
}

/** A string (which ends with its line, closed or not), a comment, a punctuation mark or a bare word. */
const TOKEN = /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|[{}[\],:]|[^\s"{}[\],:]+/g;

/** The next token of any text, JSON or not. */
export function tokenFrom(text: string, from: number): Token | undefined {
  TOKEN.lastIndex = from;
  const match = TOKEN.exec(text);
  return match ? { offset: match.index, length: match[0].length, text: match[0] } : undefined;
}

export function codeTokenFrom(text: string, from: number): Token | undefined {
  let token = tokenFrom(text, from);
  while (token && isComment(token)) token = tokenFrom(text, endOf(token));
  return token;
}

export function endOf({ offset, length }: Span): number {
  return offset + length;
}

export function isComment({ text }: Token): boolean {
  return text.startsWith('//') || text.startsWith('/*');
}

export function isPunctuation({ text }: Token): boolean {
  return text.length === 1 && '{}[],:'.includes(text);
}

/** What a string or a bare word stands for, or as near as can be told. */
export function valueOfToken({ text }: Token): unknown {
  if (text.startsWith('"') && !text.includes('\\')) return text.slice(1, text.endsWith('"') ? -1 : undefined);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
