import { escapeLine } from '../../base/text/markdown.ts';
import { replaceSecrets } from '../../base/text/secrets.ts';

export function oneLine(text: string): string {
  return replaceSecrets(text, '(hidden)')
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim();
}

/** Anyone's words as one line of Markdown that shows exactly them. */
export function plain(text: string): string {
  return escapeLine(oneLine(text));
}

function bullets(points: readonly string[]): string {
  return points.map((point) => `- ${plain(point)}`).join('\n');
}

/** One point stands on the label's line, and several become a list. */
export function labelled(label: string, points: readonly string[]): string {
  return points.length === 1 ? `**${label}:** ${plain(points.join(''))}` : `**${label}:**\n\n${bullets(points)}`;
}

export function quoteBlock(paragraphs: readonly string[]): string {
  return paragraphs.join('\n\n').replace(/^/gm, '> ').replace(/^> $/gm, '>');
}

/** Ends a title or a label as a sentence, unless it ends as one already. */
export function sentence(text: string): string {
  return /[.!?…]["”')]?$/.test(text.trim()) ? text.trim() : `${text.trim()}.`;
}

/** What someone did, followed by their words if they gave any. */
export function saying(lead: string, words: string | null | undefined): string {
  return words?.trim() ? `${lead}: ${words}` : sentence(lead);
}
