import { expect, it } from 'vitest';
import { TEMPLATES } from '../../desk/contract/templates.ts';
import { desk, example, saying } from './desk.js';

const contract = (more) => desk('contract', { ...example('contract'), objective: 'Sort the tickets.', ...more });

it('asks about each term, and labels each number', () => {
  const { data, review } = contract({ notes: 'Only on weekdays.' });
  expect(data).toMatchObject({ errors: [], warnings: [], draft: { budget: { amount_usd: 1000, period: 'monthly' } } });
  expect(review.items.map(({ title }) => title)).toEqual([
    'Agent: ticket-sorter',
    'Owner: Support lead, Example Garden Supply',
    'Workload: Tickets from the web shop',
    'Objective: Sort the tickets.',
    'Unit of work: A ticket that has been sorted and routed',
    'Notes: Only on weekdays.',
    ...TEMPLATES.support_triage.criteria,
    'Budget: $1,000.00 a month (proposal-not-measured)',
    'Cost when a person does it: $4.20 a unit (proposal-not-measured)',
  ]);
  expect(review.items.filter(({ ref }) => ref === 'The template')).toMatchObject([{ id: 'unit-of-work' }]);
});

it('shows a long term in full', () => {
  const objective = 'Sort *all* tickets.\n'.repeat(100).trim();
  expect(contract({ objective }).review.items[3].fields).toEqual({ term: objective });
});

it.each(Object.keys(TEMPLATES))('drafts %s without a number of its own', (template) => {
  const { data, review } = desk('contract', { template, owner: 'Operations' });
  expect(data.draft).toMatchObject({ objective: TEMPLATES[template].objective, budget: null, human_baseline: null });
  expect(JSON.stringify(data)).not.toMatch(/\d/);
  expect(review.items.at(-2).title).toBe('Budget: insufficient data');
});

it.each([
  [{ agent_key: undefined }, 'no "agent_key"'],
  [{ budget_usd: undefined }, 'no "budget_usd"'],
  [{ owner: ' ' }, '"owner" holds only spaces'],
  [{ objective: '[[fill in: why]]' }, '"objective" still holds a placeholder'],
  [{ notes: `Use sk-${'a'.repeat(24)}` }, '"notes" seems to hold an API key'],
])('is blocked by %o', (more, words) => {
  const { data, review } = contract(more);
  expect(data).toMatchObject({ errors: [saying(words)], warnings: [] });
  expect(review.subtitle).toContain('1 error blocks it');
  expect(review.brief.risks).toEqual([`Blocks publishing: ${data.errors[0]}`]);
});

it.each([
  [{ objective: undefined }, "the template's is used"],
  [{ budget_usd: undefined, budget_period: undefined }, 'no budget'],
  [{ budget_period: undefined }, 'taken as monthly'],
  [{ human_baseline: undefined }, 'no human baseline'],
  [{ human_baseline: { cost_per_unit_usd: 0, basis: 'A guess' } }, 'baseline is zero'],
])('warns of %o', (more, words) => {
  expect(contract(more).data).toMatchObject({ errors: [], warnings: [saying(words)] });
});
