import { own } from '../../core/base/collections.ts';
import { freeId, withJudgement } from '../../core/meaning/answers/edits.ts';
import { noteOf, type Remark, withPassageComment } from '../../core/meaning/answers/passages.ts';
import { describeTarget, placeAsNamedIn, type Subject, type Target } from '../../core/meaning/answers/places.ts';
import { afterRender, unfold } from '../state/navigation.ts';
import type { Page } from '../state/page.ts';
import type { Intent } from './scopes.ts';

function remarkFor(intent: Intent, { quote }: Target): Remark {
  return { comment: '', suggestion: { comment: undefined, suggest: quote, strike: '' }[intent] };
}

/** Puts an empty comment in the draft, and returns its id. */
export function beginComment({ form, review }: Page, subject: Subject, target: Target, intent: Intent): string {
  const id = freeId(review, form.state.draft.answers, 'added');
  const place = placeAsNamedIn(review, { subject, target });
  form.edit((answers) => withPassageComment(answers, id, place, remarkFor(intent, target)));
  return id;
}

/** Where a review takes no added items, the quote goes in the item's note, and the reviewer types under it. */
export function beginInNote({ form }: Page, scope: Element, itemId: string, target: Target, intent: Intent): void {
  const plain = target.occurrence ? target : { ...target, before: undefined, after: undefined };
  const note = own(form.state.draft.answers.notes, itemId)?.trimEnd();
  const parts = [note, describeTarget(plain), noteOf(remarkFor(intent, target)).trim()];
  const text = `${parts.filter(Boolean).join('\n\n')}\n\n`;
  form.edit((answers) => withJudgement(answers, `item:${itemId}`, { note: text }));
  afterRender(() => {
    const field = scope.closest('[data-answer]')?.querySelector<HTMLTextAreaElement>('.item-note textarea');
    if (!field) return;
    unfold(field);
    field.focus();
    // Suggested words begin as a copy of the passage, to be typed over.
    const start = intent === 'suggest' ? text.lastIndexOf(`\n${target.quote}\n\``) + 1 : text.length;
    field.setSelectionRange(start, start + target.quote.length);
  });
}
