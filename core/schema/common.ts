import type { Static } from '@sinclair/typebox';
import { LIMITS } from '../base/limits.ts';
import { choice, id, list, optional, patterned, reference, shape, text, words } from './builders.ts';

export function tone(description: string) {
  const meanings = {
    positive: 'Good: nothing more is needed.',
    caution: 'Partly good: it needs another look.',
    negative: 'Not good: it must change.',
    neutral: 'Neither good nor bad: it stays open.',
  };
  return choice('tone', description, meanings, 'neutral');
}

const VerdictOption = shape('verdict option', 'One answer that the reviewer can give.', {
  value: patterned(
    'What the feedback records for this answer. "unset" is reserved.',
    /^[a-z0-9][a-z0-9-]{0,23}$/,
    'up to 24 small letters, digits or "-", starting with a letter or digit',
  ),
  label: words('The words on the button.', 40),
  tone: tone('What this answer means for the next round. Only a positive one settles an item.'),
  hint: optional(text('When to give this answer.', 160)),
});

export const VerdictSet = shape('verdict set', 'The answers that the reviewer chooses from for each item.', {
  id: patterned('A name for this set of answers.', /^[a-z0-9-]{1,32}$/, 'up to 32 small letters, digits or "-"'),
  options: list('The answers, in the order of their buttons.', VerdictOption, { minItems: 2, maxItems: 8 }),
});

export const Approval = shape('approval', 'Asks to approve or decline one exact action. It records intent only.', {
  action: words('The one thing that would be done.', 300),
  scope: words('What it touches, and how much of it.', 600),
  risk: choice(
    'risk',
    'How much harm a mistake would do.',
    { low: 'Little harm, easily undone.', medium: 'Some harm, or work to undo.', high: 'Real harm, or no way back.' },
    'high',
  ),
  preview: optional(text('The command, message or diff, exactly as it would be.', 4000)),
  expiresAt: text('When the approval stops counting, in UTC: 2030-01-31T17:00:00Z.'),
});

export const Affects = shape('quote', 'An earlier answer that this item bears on. Quoting it carries it on.', {
  decision: shape('quoted decision', 'The earlier answer, word for word as its feedback has it.', {
    review: reference(id('The id of the review that asked.')),
    itemId: reference(id('The id of the item that was answered.')),
    title: words('The title of that item.', LIMITS.title),
    verdict: words('The verdict that it was given.'),
  }),
  effect: choice('effect', 'What this item does to that answer.', {
    'depends-on': 'It holds only while that answer holds.',
    extends: 'It builds on that answer.',
    reopens: 'It asks that question again.',
    contradicts: 'It goes against that answer.',
  }),
  why: words('How the two are connected.', 600),
});

export const Example = shape('example', 'A real case of the same problem, solved elsewhere.', {
  name: words('Who or what solved it.', 160),
  what: optional(text('What they did. The checker requires this.', 600)),
  shows: optional(text('What a person sees or does there.', 600)),
  source: optional(text('An http(s) address to check it at. Without one it is shown as unverified.', 300)),
});

export type Tone = Static<ReturnType<typeof tone>>;
export type VerdictSet = Static<typeof VerdictSet>;
export type Approval = Static<typeof Approval>;
export type Affects = Static<typeof Affects>;
export type Example = Static<typeof Example>;
