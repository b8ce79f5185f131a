import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { KINDS } from '../../desk/index.ts';
import { describeWithShared, SHARED } from '../support/shared.js';
import { anyInput, SECRET_PART } from './any-input.js';
import { desk, example } from './desk.js';

const RUNS = { seed: 2030, numRuns: 120 };
const kinds = Object.keys(KINDS);
const markdown = new MarkdownIt({ html: true });
const OUR_MARKUP = /^(?:text|inline|(?:paragraph|strong|bullet_list|list_item|table|thead|tbody|tr|th|td)_\w+)$/;

const tokensOf = (text = '') => markdown.parse(text, {}).flatMap((token) => [token, ...(token.children ?? [])]);

it.each(kinds)('every %s review passes the checker, and keeps text as text', (kind) => {
  const property = fc.property(anyInput(kind), (input) => {
    const { review } = desk(kind, input);
    const written = JSON.stringify(review);
    expect(written).not.toContain(SECRET_PART);
    expect(written).not.toMatch(/undefined|null|NaN|Infinity|saving/);
    const texts = [review.brief.explains, review.brief.recommendation, ...review.items.map(({ body }) => body)];
    expect(texts.flatMap(tokensOf).filter(({ type }) => !OUR_MARKUP.test(type))).toEqual([]);
  });
  fc.assert(property, RUNS);
});

it('shows a name that looks like Markdown as it was written', () => {
  const name = '**a** | [b](https://example.com) \\| `c` <d> &amp;';
  const bill = example('bill');
  const billed = Array(60).fill({ ...bill.billed[2], external_id: name });
  const cells = tokensOf(desk('bill', { ...bill, billed }).review.items[0].body).filter(({ type }) => type === 'text');
  expect(cells.filter(({ content }) => content === name)).toHaveLength(10);
});

it('accounts for every line and every cent of a bill', () => {
  const inCents = (bill) => ({
    ...bill,
    billed: bill.billed.map((line) => ({ ...line, cost_usd: Math.round(line.cost_usd * 100) / 100 })),
  });
  const total = (amounts) => amounts.reduce((cents, amount) => cents + Math.round(amount * 100), 0) / 100;
  const classes = ['matched', 'disputed', 'unmatched', 'uncounted', 'outside_coverage'];
  const property = fc.property(anyInput('bill').map(inCents), (bill) => {
    const { summary, dropped_outside_period: dropped } = desk('bill', bill).data;
    const kept = bill.billed.filter(({ billed_at: at }) => at >= bill.period.from && at < bill.period.to);
    expect(dropped).toBe(bill.billed.length - kept.length);
    expect(total(classes.map((name) => summary[name]))).toBe(kept.filter((line) => !line.adjustment_of).length);
    expect(summary.their_usd).toBe(total(kept.map((line) => line.cost_usd)));
    expect(summary.their_usd).toBe(total([...classes, 'unapplied_adjustments'].map((name) => summary[`${name}_usd`])));
  });
  fc.assert(property, RUNS);
});

describeWithShared('the published spec', () => {
  const ROUTES = {
    workforce: ['/api/v1/workforce-review', 'WorkforceReview'],
    bill: ['/api/v1/vendor-bill/check', 'VendorBillCheckInput'],
    cost: ['/api/v1/cost-per-resolution', 'CostPerResolutionInput'],
    contract: ['/api/v1/contracts/draft', 'DraftContractInput'],
  };
  const readSpec = () => JSON.parse(readFileSync(join(SHARED, 'specs/desk.openapi.json'), 'utf8'));

  /** What a schema demands, in one spelling: without prose, and with `anyOf` as a list of types. */
  function demands(schema) {
    const { anyOf, title, description, expects, default: _, properties, items, ...rest } = schema;
    const result = anyOf ? Object.assign({}, ...anyOf.map(demands), { type: anyOf.map(({ type }) => type) }) : rest;
    if (properties)
      result.properties = Object.fromEntries(Object.entries(properties).map(([key, member]) => [key, demands(member)]));
    if (items) result.items = demands(items);
    if (result.required) result.required = result.required.toSorted();
    if (anyOf && result.const) Object.assign(result, { pattern: `^${result.const}$`, const: undefined });
    if (result.enum || result.const) result.type = undefined;
    if (expects === 'a UUID') Object.assign(result, { format: 'uuid', pattern: undefined });
    if (result.type === 'integer' && result.exclusiveMinimum === 0) {
      Object.assign(result, { minimum: 1, exclusiveMinimum: undefined });
    }
    return result;
  }

  it.each(kinds)('demands of a %s input just what we do', (kind) => {
    const ours = JSON.parse(JSON.stringify(KINDS[kind].schema));
    expect(demands(ours)).toEqual(demands(readSpec().components.schemas[ROUTES[kind][1]]));
  });

  it.each(kinds)('takes every %s result as its response', (kind) => {
    const { paths, components } = readSpec();
    const [{ responses }] = Object.values(paths[ROUTES[kind][0]]);
    const ajv = addFormats(new Ajv2020({ strict: false }));
    const validate = ajv.compile({ ...responses[200].content['application/json'].schema, components });
    const property = fc.property(anyInput(kind), (input) => {
      validate(JSON.parse(JSON.stringify(desk(kind, input).response)));
      expect(validate.errors).toBeNull();
    });
    fc.assert(property, { ...RUNS, numRuns: 50 });
  });
});
