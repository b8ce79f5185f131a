import type { Static } from '@sinclair/typebox';
import { dateTime, list, number, optional, shape, text, words } from '../../core/toolkit.ts';
import { counter, oneOf, orNull } from '../shapes.ts';

const ticket = words('The id of the ticket in your own records.', 200);

const Line = shape('line', 'One line of the bill.', {
  id: optional(words("The vendor's id for this line.", 200)),
  external_id: ticket,
  billed_at: dateTime('When it was billed.'),
  cost_usd: number('What it costs in US dollars. A credit is negative.', { minimum: -1e6, maximum: 1e6 }),
  tier_name: optional(orNull(text("The vendor's price tier.", 100))),
  adjustment_of: optional(orNull(text('The line that this one corrects.', 200))),
});

const Event = shape('event', 'Something that happened to a ticket.', {
  external_id: ticket,
  event_type: oneOf('event type', 'What happened.', ['solved', 'closed', 'reopened', 'public_comment']),
  occurred_at: dateTime('When it happened.'),
});

const Span = shape('span', 'A time for which your records are complete.', {
  from: dateTime('Its first moment.'),
  to: orNull(dateTime('The first moment after it, or null if it has no end.')),
});

export const Bill = shape('bill', "A vendor's bill, and your own records of the same tickets.", {
  period: shape('period', 'The time that the bill is for, with "from" and "to".', {
    from: dateTime('Its first moment.'),
    to: dateTime('The first moment after it.'),
  }),
  billed: list('The lines of the bill.', Line, { maxItems: 500 }),
  resolved_ids: optional(list('The tickets that you count as resolved.', ticket, { maxItems: 2000 })),
  rejected_ids: optional(list('The tickets whose records could not be read.', ticket, { maxItems: 2000 })),
  ledger: optional(list('What happened to the tickets.', Event, { maxItems: 2000 })),
  import_rejected_count: optional(counter('How many of your records could not be imported.', 1e6)),
  covered_spans: optional(list('The times for which your records are complete.', Span, { maxItems: 100 })),
});

export type Bill = Static<typeof Bill>;
export type Line = Static<typeof Line>;
export type Event = Static<typeof Event>;
export type Span = Static<typeof Span>;
