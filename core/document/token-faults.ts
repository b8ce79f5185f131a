import { quote } from '../base/text/words.ts';
import { endOf } from './source.ts';
import type { Token } from './tokens.ts';

/** What is wrong with a token that has a flaw, or is of no known kind. */
export function explainToken(text: string, token: Token): string {
  const found = text.slice(token.offset, endOf(token));
  switch (token.flaw) {
    case 'open-text':
      if (endOf(token) === text.length) return 'The file ends too early, in the middle of this text.';
      return 'This text has no closing quote on its line. Write a line break inside text as \\n.';
    case 'open-comment':
      return 'Remove this unclosed comment: JSON has no comments.';
    case 'control-character':
      return 'This text holds a tab or another control character. Write it as an escape, such as \\t.';
    case 'escape':
      return 'This text has a backslash that starts no valid escape. Write a backslash itself as \\\\.';
    case 'cut-number':
      return `${quote(found)} is not a complete number.`;
    default:
      return explainSymbol(found, text[token.offset - 1]);
  }
}

function explainSymbol(found: string, before: string | undefined): string {
  if (found.includes('\0')) return 'The file holds zero bytes, as UTF-16 text does. Save it as UTF-8.';
  if (/^['‘’“”„]/.test(found)) return 'JSON takes only straight double quotes (") around keys and text.';
  if (found.startsWith('```')) return 'Remove this Markdown code fence: the file must hold the JSON alone.';
  if (before === '"') return 'The quote before this ends the text. Write a quote inside text as \\".';
  if (/^\s/.test(found)) return 'This is a special space, such as a no-break space. Replace it with a plain one.';
  return 'This has no quotes. Keys and text need double quotes; only numbers, true, false and null go without.';
}
