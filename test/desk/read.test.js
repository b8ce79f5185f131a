import { expect, it } from 'vitest';
import { kindOf } from '../../desk/index.ts';
import { plan } from '../support/fixtures.js';
import { attempt, example, faultsOf, saying } from './desk.js';

it('gives a message for each field, from top to bottom', () => {
  expect(faultsOf('cost', { bill_total: -1, currency: '€', total_conversations: '12', vendr: 'x' })).toEqual([
    saying('billed_resolutions: This bill has no "billed_resolutions". Add it: how many'),
    saying('period: This bill has no "period".'),
    'bill_total: "bill_total" must be at least 0, but is -1.',
    'currency: "currency" must be a code of three letters, such as "EUR", but is "€".',
    'total_conversations: "total_conversations" must be a whole number, but is the text "12". Remove the quotes.',
    'vendr: Unknown key "vendr" in this bill. Did you mean "vendor"?',
  ]);
});

it.each(['2030-01-31', '2030-01-31T10:00Z', '2030-01-31T10:00:00', '2030-02-30T10:00:00Z'])('refuses %s', (to) => {
  const bill = { period: { from: '2030-01-01T00:00:00Z', to }, billed: [] };
  expect(faultsOf('bill', bill)).toEqual([saying(`period.to: "${to}" is not a real date and time with seconds`)]);
});

it('points at the value, also under "data"', () => {
  const text = JSON.stringify(example('workforce-2'), null, 2).replace('"idle"', '"idel"');
  const [{ field, message, range }] = attempt('workforce', text).faults;
  expect([field, message]).toEqual(['data.roster[1].status', 'Unknown status "idel". Did you mean "idle"?']);
  expect(text.split('\n')[range.start.line].slice(range.start.character, range.end.character)).toBe('"idel"');
});

it.each([
  ['', 'empty'],
  ['[]', 'must be an object'],
  ['null', 'must be an object'],
  ['{"billed": [],}', 'Remove this comma'],
  ['{"billed": [], "billed": []}', 'written twice'],
  ['['.repeat(100_000), 'nested over'],
  [example('cost'), 'Use "verdict desk cost"'],
  [example('workforce-1'), 'Use "verdict desk workforce"'],
  [{ data: { rows: [] } }, 'holds a result'],
  [{ status: 429, detail: 'Too many requests' }, 'a saved error, not a bill with your own records: 429'],
  [plan(), 'holds a review'],
])('says in one message what else a file is (%#)', (input, words) => {
  expect(faultsOf('bill', input)).toEqual([saying(words)]);
});

it('refuses a number too large to hold', () => {
  const text = JSON.stringify(example('workforce-2')).replace('143.25', '1e999');
  expect(faultsOf('workforce', text)).toEqual([saying('data.roster[0].spend_usd:')]);
});

it('never repeats a secret in a message', () => {
  const secret = `AKIA${'A'.repeat(16)}`;
  const faults = faultsOf('cost', { ...example('cost'), [secret]: 1, currency: secret });
  expect(faults).toEqual([saying('(hidden)'), saying('(hidden)')]);
  expect(faults.join()).not.toContain(secret);
});

it('tells the kind of a file by its keys', () => {
  const values = [...['workforce-1', 'bill', 'cost', 'contract'].map(example), plan(), null];
  const kinds = values.map((value) => kindOf({ file: 'a.json', text: JSON.stringify(value) }));
  expect(kinds).toEqual(['workforce', 'bill', 'cost', 'contract', undefined, undefined]);
});
