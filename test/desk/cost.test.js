import { expect, it } from 'vitest';
import { desk, example, saying } from './desk.js';

const cost = (more) => desk('cost', { ...example('cost'), ...more });

it('gives the two figures of the example, with their label, and ends with the next step', () => {
  const { data, review } = cost();
  expect(data).toMatchObject({ effective_price_per_resolution: 1.07, billed_resolution_share_pct: 41.4, warnings: [] });
  expect(Object.keys(data).at(-1)).toBe('next_step');
  expect(review.items.map(({ title }) => title)).toEqual([
    'Price per billed resolution: 1.07 EUR (vendor-reported)',
    'Conversations billed as resolved: 41.4% (vendor-reported)',
    'What the vendor calls resolved (not verified)',
  ]);
});

it.each([
  ['USD', 1.005, 1, 1.01, '$1.01'],
  ['usd', 10, 4, 2.5, '$2.50'],
  ['JPY', 100_000, 3, 33_333, '33,333 JPY'],
  ['JPY', 5, 2, 3, '3 JPY'],
  ['KWD', 100, 3, 33.333, '33.333 KWD'],
  ['IQD', 200, 3, 66.667, '66.667 IQD'],
  ['RSD', 200, 3, 66.67, '66.67 RSD'],
  ['HUF', 200, 3, 66.67, '66.67 HUF'],
])('rounds %s %d over %d to %d', (currency, bill_total, billed_resolutions, price, shown) => {
  const { data, review } = cost({ currency, bill_total, billed_resolutions });
  expect(data).toMatchObject({ effective_price_per_resolution: price, currency: currency.toUpperCase(), warnings: [] });
  expect(review.items[0].title).toContain(`: ${shown} (`);
});

it.each([
  [{ billed_resolutions: 0 }, { effective_price_per_resolution: null, billed_resolution_share_pct: 0 }, 'no price'],
  [{ total_conversations: undefined }, { billed_resolution_share_pct: null, total_conversations: null }, 'not known'],
  [{ total_conversations: 0 }, { billed_resolution_share_pct: null }, 'is zero'],
  [{ total_conversations: 1719 }, { billed_resolution_share_pct: null }, 'More resolutions'],
  [{ bill_total: 0 }, { effective_price_per_resolution: 0 }, 'total is zero'],
  [{ bill_total: 1 }, { effective_price_per_resolution: 0 }, 'rounds to zero'],
  [{ currency: undefined }, { currency: 'USD' }, 'US dollars are assumed'],
  [{ currency: 'QQQ' }, { effective_price_per_resolution: 1.07 }, 'no known currency'],
  [{ vendor_resolved_definition: undefined }, { vendor_definition: { text: null } }, 'Ask for it'],
  [{ period: { from: '2030-02-01', to: '2030-01-01' } }, {}, 'ends before it starts'],
])('warns of %o', (more, result, words) => {
  const { data, review } = cost(more);
  expect(data).toMatchObject({ ...result, warnings: [saying(words)] });
  expect(review.brief.risks).toEqual(data.warnings);
});

it('reads a null as insufficient data', () => {
  const { review } = cost({ billed_resolutions: 0, total_conversations: undefined });
  expect(review.items.slice(0, 2).map(({ title }) => title.split(': ')[1])).toEqual(Array(2).fill('insufficient data'));
});

it('echoes the definition to the letter', () => {
  const text = ' **No** reply\r\n[[fill in: hours]] ';
  expect(cost({ vendor_resolved_definition: text }).data.vendor_definition.text).toBe(text);
});
