import { expect, it } from 'vitest';
import { TEMPLATES } from '../../../core/desk/contract/templates.ts';
import { desk, example, saying } from './desk.js';

const contract = (more) => desk('contract', { ...example('contract'), objective: 'Sort the tickets.', ...more });

it('asks about each term, and labels each number', () => {
  const { data, review } = contract({ notes: 'Only on weekdays.' });
  expect(data).toMatchObject({ errors: [], warnings: [], draft: { budget: { amount_usd: 1000, period: 'monthly' } } });
  expect(review.items.map(({ id, fields, ref }) => [id, fields?.term, ref].filter(Boolean).join(' | '))).toEqual([
    'agent-key | ticket-sorter',
    'owner | Support lead, Example Garden Supply',
    'workload | Tickets from the web shop',
    'objective | Sort the tickets.',
    'unit-of-work | A ticket that has been sorted and routed | The template',
    'notes | Only on weekdays.',
    'criterion-1',
    'criterion-2',
    'criterion-3',
    'budget | $1,000.00 a month (proposal-not-measured)',
    'human-baseline | $4.20 a unit (proposal-not-measured)',
  ]);
});

it.each(Object.keys(TEMPLATES))('drafts %s without a number of its own', (template) => {
  const { data, review } = desk('contract', { template, owner: 'Operations' });
  expect(data.draft).toMatchObject({ objective: TEMPLATES[template].objective, budget: null, human_baseline: null });
  expect(JSON.stringify(data)).not.toMatch(/\d/);
  expect(review.items.at(-1).fields).toEqual({ term: 'insufficient data' });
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
