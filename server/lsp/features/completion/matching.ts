// Which completions fit what is typed. Tab takes the first of them, so none may replace a new name with an old one.
import { PLACEHOLDER } from '../../../../core/index.ts';
import type { CompletionContext, CompletionItem } from '../../../../core/language.ts';
import { nearest } from '../../../../core/toolkit.ts';
import { hasLetters } from '../../search.ts';

interface Matches {
  shown: CompletionItem[];
  /** The label that goes first. */
  likeliest?: string;
  /** Nothing matches the text, so all are shown in its place. */
  isCorrection: boolean;
}

export function matchTyped(context: CompletionContext, text: string, candidates: CompletionItem[]): Matches {
  const { span, typed } = context.cursor;
  const start = typed.replace(/^"/, '');
  const whole = text.slice(span.offset, span.offset + span.length).replace(/^"|"$/g, '');
  if (context.takesNewText && start === whole && !isPlaceholder(whole)) {
    const shown = candidates.filter(({ label }) => continues(label, start));
    // An offer of what is there already would only use up the Tab that leads to a snippet's next stop.
    const isComplete = context.cursor.isInString && shown.every(({ key, value }) => !key && value === whole);
    return { shown: isComplete ? [] : shown, likeliest: whole, isCorrection: false };
  }
  const isCorrection = !candidates.some((item) => item.isOptional || hasLetters(item.label, start));
  const labels = candidates.map(({ label }) => label);
  return { shown: candidates, likeliest: isCorrection ? nearest(whole, labels) : undefined, isCorrection };
}

const isPlaceholder = (text: string) => text.startsWith(PLACEHOLDER) && text.endsWith(']]');

/** A prefix such as `screen:` need not be typed. */
function continues(label: string, start: string): boolean {
  return [label, label.replace(/^\w+:/, '')].some((name) => name.toLowerCase().startsWith(start.toLowerCase()));
}
