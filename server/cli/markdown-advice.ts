import { asArgument } from './call.ts';

/** A plan's Markdown is the file that a person knows, so it is often given where its round is meant. */
export function adviceOnMarkdown(given: string): string | undefined {
  if (!/\.(?:md|markdown)$/i.test(given)) return undefined;
  return `${given} is Markdown, and no review. To review it, run: verdict plan ${asArgument(given)}`;
}
