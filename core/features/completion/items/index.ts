import type { CompletionContext } from '../context.ts';
import type { CompletionItem } from './item.ts';
import { completeKeys } from './keys.ts';
import { completeNames } from './names.ts';
import { completeQuotes } from './quotes.ts';
import { completeSnippets } from './snippets.ts';
import { completeValues } from './values.ts';

const SOURCES = {
  key: [completeNames, completeKeys],
  value: [completeNames, completeQuotes, completeValues, completeSnippets],
};

export function completionsAt(context: CompletionContext): CompletionItem[] {
  return SOURCES[context.cursor.expects].flatMap((source) => source(context));
}
