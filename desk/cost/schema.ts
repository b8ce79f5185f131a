import type { Static } from '@sinclair/typebox';
import { optional, patterned, shape, text } from '../../core/toolkit.ts';
import { amount, counter } from '../shapes.ts';

export const Cost = shape('bill', 'The totals of a bill that charges for each resolution.', {
  bill_total: amount('What the bill comes to.', 1e12),
  currency: optional(patterned("The bill's currency.", /^[A-Za-z]{3}$/, 'a code of three letters, such as "EUR"')),
  billed_resolutions: counter('How many resolutions the vendor billed.', 1e9),
  period: shape('period', 'The time that the bill is for, with "from" and "to".', {
    from: text('When it starts.'),
    to: text('When it ends.'),
  }),
  vendor: optional(text('Who sent the bill.', 100)),
  vendor_resolved_definition: optional(text('What the vendor calls resolved, in its words.', 2000)),
  total_conversations: optional(counter('How many conversations there were, resolved or not.', 1e9)),
});

export type Cost = Static<typeof Cost>;
