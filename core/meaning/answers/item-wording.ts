// The one table of what counts as an item's wording. When any of it changes, an answer to the item must be confirmed,
// and a later round shows the item as changed. The agent's reply is not part of it, nor is the item's screen.

import { canonical, findById, memoize } from '../../base/collections.ts';
import { hashOf } from '../../base/text/hash.ts';
import type { Affects, Flow, Item, Review, Step } from '../../schema/types.ts';
import type { LayerEntry } from '../review.ts';
import { entriesOf } from '../review.ts';
import { entryText } from './derive.ts';

type Part = [name: string, text: string | undefined];

/** Where the names of fields and screens are looked up. Without it, they go by their keys and ids. */
type Names = Pick<Review, 'fields' | 'flow'>;

/** What an item's body is called among its parts. */
export const BODY = 'Details';

const lines = (...texts: (string | undefined)[]) => texts.filter(Boolean).join('\n');

/** A line number moves with the code, and changes nothing that was judged. */
const withoutLine = (ref: string | undefined) => (ref && /[./]/.test(ref) ? ref.replace(/:\d+(?:[-:]\d+)?$/, '') : ref);

/** By the name of each part. One that the item lacks is left out. */
export function wordingPartsOf(item: Item, names: Names = {}): Map<string, string> {
  const { title, summary, body, fields = {}, ref, examples = [], affects = [], approval, step } = item;
  const fieldName = (key: string) => names.fields?.find((field) => field.key === key)?.label ?? key;
  const parts: Part[] = [
    ['Title', title],
    ['Summary', summary],
    [BODY, body],
    ...Object.entries(fields).map(([key, value]): Part => [fieldName(key), value]),
    ['Source', withoutLine(ref)],
    ['Examples', lines(...examples.map(({ name, what, shows, source }) => lines(name, what, shows, source)))],
    ['Earlier answers', lines(...affects.map(describeQuote))],
    ['Action', approval?.action],
    ['Scope', approval?.scope],
    ['Risk', approval?.risk],
    ['Valid until', approval?.expiresAt],
    ['What would be done', approval?.preview],
    ...(step ? stepParts(step, names.flow) : []),
  ];
  // A field may be labelled like a fixed part, such as "Risk". Neither may hide the other.
  const named = new Map<string, string>();
  for (const [name, text] of parts) if (text) named.set(name, lines(named.get(name), text));
  return named;
}

function describeQuote({ effect, decision: { review, title, verdict }, why }: Affects): string {
  return `${effect} “${title}” (${verdict}, in ${review}): ${why}`;
}

function stepParts(step: Step, flow: Flow | undefined): Part[] {
  const titleOf = (id: string) => findById(flow?.screens, id)?.title || id;
  const outcomes = step.outcomes.map(({ label, effect, because, canNow, to }) =>
    lines(label, effect, because, canNow, `Leads to ${titleOf(to)}`),
  );
  const entries = entriesOf(step).map((found) => {
    const entry = { ...found.entry, ref: withoutLine(found.entry.ref) };
    return entryText({ ...found, entry } as LayerEntry);
  });
  return [
    ['Goal', step.goal],
    ['Starts at', `${step.on} on ${titleOf(step.from)}`],
    ['Status', lines(step.status, withoutLine(step.basis?.ref), step.basis?.note)],
    ['Outcomes', lines(...outcomes)],
    ['System and data', lines(...entries)],
  ];
}

export const itemHash = memoize((item: Item) => hashOf(canonical(Object.fromEntries(wordingPartsOf(item)))));

const detailsIn = memoize((review: Review) =>
  memoize((item: Item) => {
    const parts = [...wordingPartsOf(item, review)].filter(([name]) => name !== 'Title');
    return lines(...parts.map(([name, text]) => (name === 'Summary' || name === BODY ? text : `${name}: ${text}`)));
  }),
);

/** What an item says beside its title, a line for each part. */
export function detailOf(review: Review, item: Item): string {
  return detailsIn(review)(item);
}
