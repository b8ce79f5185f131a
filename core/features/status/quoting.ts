// How the reviewer's words stand in a text for an agent.

import type { PassageComment } from '../../meaning/answers/passages.ts';
import { detailsOf, type Target } from '../../meaning/answers/places.ts';

/** Every line of the reviewer's words is marked, so that none can pass for a line of ours. */
export function quoted(words: readonly string[]): string[] {
  return words.flatMap((text) => marked('>', text.trim()));
}

export function marked(mark: string, text: string): string[] {
  return text.split(/\r\n|[\n\r\u2028\u2029]/).map((line) => `  ${mark} ${line}`);
}

/** The words around a passage matter only where it could be taken for another. */
export function tellingDetails(target: Target): string[] {
  return detailsOf(target.occurrence ? target : { ...target, before: undefined, after: undefined });
}

export function wishIn({ suggestion }: PassageComment): string[] {
  if (suggestion === undefined) return [];
  return suggestion.trim() ? ['  Put this in its place:', ...marked('>', suggestion)] : ['  Strike it.'];
}
