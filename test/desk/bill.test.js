import { describe, expect, it } from 'vitest';
import { desk, example, faultsOf, saying } from './desk.js';

const day = (number, time = '12:00:00Z') => `2030-01-${String(number).padStart(2, '0')}T${time}`;
const period = { from: day(5, '00:00:00Z'), to: day(25, '00:00:00Z') };
const line = (ticket, more) => ({ external_id: ticket, billed_at: day(10), cost_usd: 1, ...more });
const event = (type, at, ticket = 'a') => ({ external_id: ticket, event_type: type, occurred_at: at });
const bill = (billed, more) => desk('bill', { period, billed, ...more });
const classOf = (more, unit = line('a')) => bill([unit], more).data.rows[0]?.class ?? 'dropped';

it('reconciles the example', () => {
  const { data, review } = desk('bill', example('bill'));
  expect(data.summary).toMatchObject({ matched: 3, disputed: 2, unmatched: 1, uncounted: 0, outside_coverage: 1 });
  expect(data.summary).toMatchObject({ their_usd: 6.93, delta_count: 3, delta_usd: 2.97, withheld: false });
  expect(data.dropped_outside_period).toBe(1);
  expect(review.title).toBe('Vendor bill, 2025-09-01 to 2025-09-30');
  expect(review.items.map(({ id }) => id)).toEqual(['line-5', 'line-9', 'line-6']);
  expect(review.items[0].fields.amount).toBe('$0.99 (measured): $1.49 billed, adjusted by −$0.50');
});

describe('the class of a unit', () => {
  it('is the first that fits', () => {
    const resolved = { resolved_ids: ['a'] };
    const reopened = { ...resolved, ledger: [event('reopened', day(11))] };
    const rejected = { ...reopened, rejected_ids: ['a'] };
    const uncovered = { ...rejected, covered_spans: [{ from: day(11), to: null }] };
    const elsewhen = { ...uncovered, period: { from: day(1), to: day(2) } };
    expect([{}, resolved, reopened, rejected, uncovered, elsewhen].map((more) => classOf(more))).toEqual([
      'unmatched',
      'matched',
      'disputed',
      'uncounted',
      'outside_coverage',
      'dropped',
    ]);
  });

  it.each([
    [period.from, 'unmatched'],
    [period.to, 'dropped'],
    [day(25, '00:59:59+01:00'), 'unmatched'],
    [day(5, '00:30:00+01:00'), 'dropped'],
    ['2030-01-25 00:59:59+01', 'unmatched'],
    ['2030-01-05 05:29:59.5+0530', 'dropped'],
  ])('billed at %s is %s', (billed_at, expected) => {
    expect(classOf({}, line('a', { billed_at }))).toBe(expected);
  });

  it.each([
    [[{ from: day(10), to: null }], 'unmatched'],
    [[{ from: day(1), to: day(10) }], 'outside_coverage'],
    [[], 'unmatched'],
  ])('with the spans %j is %s', (covered_spans, expected) => {
    expect(classOf({ covered_spans })).toBe(expected);
  });

  it.each([
    ['solved 8, reopened 9', 'disputed'],
    ['solved 7, reopened 8, solved 9', 'matched'],
    ['solved 9, reopened 8, solved 7', 'matched'],
    ['solved 9, reopened 11, solved 12', 'disputed'],
    ['solved 10, reopened 30', 'disputed'],
    ['solved 9, reopened 9', 'matched'],
    ['solved 9, public_comment 11, closed 12', 'matched'],
    ['reopened 9', 'matched'],
    ['reopened 11', 'disputed'],
  ])('billed on the 10th and %s is %s', (story, expected) => {
    const ledger = story.split(', ').map((step) => event(step.split(' ')[0], day(step.split(' ')[1])));
    expect(classOf({ resolved_ids: ['a'], ledger })).toBe(expected);
  });

  it('is judged apart each time that a ticket is billed', () => {
    const ledger = [event('solved', day(10)), event('reopened', day(11)), event('solved', day(12))];
    const { data, cautions } = bill([line('a'), line('a', { billed_at: day(12) })], { ledger, resolved_ids: ['a'] });
    expect(data.rows.map((row) => row.class)).toEqual(['disputed', 'matched']);
    expect(cautions).toEqual([saying('Billed more than once')]);
  });
});

describe('an adjustment', () => {
  const credit = (of, more) => line('a', { cost_usd: -0.25, adjustment_of: of, billed_at: day(15), ...more });
  const nets = (...billed) => bill(billed).data.rows.map((row) => row.net_usd);

  it('nets against the line that it names, and is no unit', () => {
    const { summary } = bill([credit('x'), line('a', { id: 'x' })]).data;
    expect(summary).toMatchObject({ unmatched: 1, delta_count: 1, delta_usd: 0.75, their_usd: 0.75 });
  });

  it('names an id before a ticket', () =>
    expect(nets(line('x'), line('b', { id: 'x' }), credit('x'))).toEqual([1, 0.75]));

  it('names the last of several lines that was billed by then', () => {
    expect(nets(...[10, 20, 12].map((at) => line('a', { billed_at: day(at) })), credit('a'))).toEqual([1, 1, 0.75]);
  });

  it('may have the id of the line that it names', () => {
    expect(nets(line('a', { id: 'x' }), credit('x', { id: 'x' }), credit('x', { id: 'x' }))).toEqual([0.5]);
  });

  it('may name another adjustment', () => {
    expect(nets(line('a', { id: 'x' }), credit('x', { id: 'y' }), credit('y'))).toEqual([0.5]);
  });

  it('is a unit when its name is empty', () => expect(nets(line('a', { adjustment_of: '' }))).toEqual([1]));

  it.each([
    ['nothing', [credit('gone')], -0.25],
    ['a dropped line', [line('b', { billed_at: day(1) }), credit('b')], -0.25],
    ['itself, through another', [credit('y', { id: 'x' }), credit('x', { id: 'y' })], -0.5],
  ])('stays in the total when it names %s', (_, lines, amount) => {
    const { data, cautions } = bill([line('a'), ...lines]);
    expect(data.summary).toMatchObject({ their_usd: 1 + amount, delta_usd: 1, unapplied_adjustments_usd: amount });
    expect(cautions).toContainEqual(saying('Adjusting no unit'));
  });

  it('is dropped after the period, but shown on its unit', () => {
    const { data, review } = bill([line('a'), credit('a', { billed_at: day(28) })]);
    expect(data).toMatchObject({ dropped_outside_period: 1, summary: { delta_usd: 1 } });
    expect(review.items[0].fields.elsewhere).toContain('−$0.25');
  });
});

describe('the difference', () => {
  it.each([
    [{ rejected_ids: ['a'] }, '1 billed unit is uncounted'],
    [{ import_rejected_count: 2 }, '2 records of yours could not be imported'],
  ])('is withheld with %j', (more, cause) => {
    const { data, review } = bill([line('a'), line('b')], more);
    expect(data.summary).toMatchObject({ withheld: true, delta_count: null, delta_usd: null, their_usd: 2 });
    expect(review.subtitle).toContain('withheld: insufficient data');
    expect(review.brief.risks[0]).toContain(cause);
  });

  it('is not withheld for a rejected ticket that was not billed', () => {
    expect(bill([line('a')], { rejected_ids: ['b'] }).data.summary).toMatchObject({ withheld: false, delta_usd: 1 });
  });

  it('adds without drift', () => {
    const costs = (...all) => bill(all.map((cost_usd, index) => line(`t${index}`, { cost_usd }))).data.summary;
    expect(costs(0.1, 0.2).delta_usd).toBe(0.3);
    expect(costs(...Array(500).fill(0.99)).their_usd).toBe(495);
    expect(costs(1e6, 1e-7, -1e6).delta_usd).toBe(1e-7);
  });
});

describe('the review', () => {
  it.each([
    [0, 59, 59],
    [0, 60, 6],
    [3, 497, 53],
    [10, 490, 59],
    [55, 65, 13],
    [249, 251, 51],
  ])('of %i disputed and %i unmatched units has %i items, which name each once', (disputed, unmatched, items) => {
    const ticket = (index) => `${index}${'|'.repeat(190)}`;
    const billed = Array.from({ length: disputed + unmatched }, (_, index) => line(ticket(index)));
    const ledger = Array.from({ length: disputed }, (_, index) => event('reopened', day(11), ticket(index)));
    const { review } = bill(billed, { ledger });
    expect(review.items).toHaveLength(items);
    expect(review.items.flatMap(({ ref }) => ref.match(/\d+/g).map(Number))).toEqual(billed.map((_, at) => at + 1));
    for (const { body } of review.items.filter((item) => item.body)) expect(body).toMatch(/\$1\.00 \|$/);
  });

  it('asks about the whole bill when nothing differs, and says what was not checked', () => {
    const { review } = bill([line('a'), line('b')], { resolved_ids: ['a'], rejected_ids: ['b'] });
    expect(review.items).toMatchObject([
      { summary: 'Your records bear out 1 of 2 units. The others could not be checked.' },
    ]);
  });
});

it('refuses a period that does not start before it ends', () => {
  const empty = { from: day(5, '01:00:00+01:00'), to: period.from };
  expect(faultsOf('bill', { period: empty, billed: [] })).toEqual([saying('period.from: "from" must be before "to"')]);
});

describe('a long bill', () => {
  const chained = (length) =>
    Array.from({ length }, (_, index) => line('a', { id: `l${index}`, adjustment_of: index ? `l${index - 1}` : '' }));

  it('nets a chain of adjustments against its unit, in either order', () => {
    for (const billed of [chained(500), chained(500).reverse()]) {
      expect(bill(billed).data.rows).toMatchObject([{ id: 'l0', net_usd: 500 }]);
    }
  });

  it.each([
    [501, '501'],
    [110_000, '110,000'],
  ])('is refused at %i lines for the limit of lines', (length, written) => {
    expect(faultsOf('bill', JSON.stringify({ note: ['",['], period, billed: chained(length) }))).toContain(
      `billed: "billed" takes at most 500 entries, but has ${written}.`,
    );
  });
});
