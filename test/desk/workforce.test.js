import { describe, expect, it } from 'vitest';
import { withOtherPages } from '../../desk/index.ts';
import { desk, example, faultsOf, saying } from './desk.js';

const [first, second] = ['workforce-1', 'workforce-2'].map((name) => ({ ...example(name).data, synthetic: false }));
const roster = [...first.roster, ...second.roster];
const page = (cursor, next_cursor, agents, more) => ({
  ...first,
  roster: agents.map((index) => roster[index]),
  page: { cursor, next_cursor, limit: 3 },
  ...more,
});
const whole = (more) => page(null, null, [0, 1, 2, 3, 4], more);
const [A, B, C] = [page(null, 'b', [0, 1]), page('b', 'c', [2, 3]), page('c', null, [4])];
const workforce = (...pages) => desk('workforce', ...pages);
const titles = ({ review }) => review.items.map(({ title }) => title);

describe('pages', () => {
  it('are joined in any order, bare or under "data", and a copy counts once', () => {
    const { data, cautions } = workforce(C, { data: A }, B, A);
    expect(data).toEqual(whole());
    expect(cautions).toEqual([]);
  });

  it.each([
    ['first', [C, B], 'The first page is missing.', { cursor: 'b', next_cursor: null }],
    ['middle', [C, A], 'The page after "2.json" is missing: its cursor is "b".', { cursor: null, next_cursor: 'b' }],
    ['last', [A, B], 'The page after "2.json" is missing: its cursor is "c".', { cursor: null, next_cursor: 'c' }],
  ])('lack the %s', (_, pages, caution, cursors) => {
    const { response, review } = workforce(...pages);
    expect(response).toMatchObject({ data: { page: cursors }, warnings: expect.arrayContaining([caution]) });
    expect(review.subtitle).toMatch(/^Incomplete/);
    expect(review.brief.risks[0]).toBe(caution);
  });

  it('may go round in a circle', () => {
    const { data, cautions } = workforce(page('b', 'c', [0]), page('c', 'b', [1]));
    expect(data.roster).toHaveLength(2);
    expect(cautions).toContain('The first page is missing.');
  });

  it.each(['no_events', 'no_outcomes', 'timeout'])('say the state %s, on whichever it is', (state) => {
    const { data, cautions } = workforce(A, { ...B, state, state_message: 'Try later.' }, C);
    expect(data.state).toBe(state);
    expect(cautions).toEqual([saying(`(state "${state}"). It says: "Try later."`)]);
  });

  it('may be saved a minute apart', () => {
    const later = { ...C, period: { ...C.period, to: '2025-10-01T00:01:00Z' }, totals: { ...C.totals, events: 1 } };
    const { data, cautions } = workforce(later, A, B);
    expect(data.totals).toEqual(A.totals);
    expect(cautions).toEqual([saying('differ in their totals')]);
  });

  it.each([
    [{ ...B, org: { ...B.org, id: roster[0].agent_id } }, 'org: This page is of another report than "1.json"'],
    [{ ...B, period: { ...B.period, from: '2025-08-01T00:00:00Z' } }, 'it is for 2025-08-01 to 2025-09-30, not'],
    [{ ...B, synthetic: true }, 'only one of them is synthetic'],
    [{ data: { ...A, roster: [] } }, 'data.page.cursor: "1.json" is the same page with other content'],
  ])('of another report are refused (%#)', (other, words) => {
    expect(faultsOf('workforce', A, other)).toEqual([saying(words)]);
  });

  it('are found among other files by their cursors', () => {
    const older = { ...A, as_of: '2025-10-01T01:00:00Z' };
    const foreign = { ...C, org: { ...C.org, id: roster[0].agent_id } };
    const [start, ...others] = Object.entries({ B, older, foreign, whole: whole(), bill: example('bill'), C, A }).map(
      ([file, value]) => ({ file, text: JSON.stringify(value) }),
    );
    expect(withOtherPages(start, others).map(({ file }) => file)).toEqual(['B', 'C', 'A']);
  });
});

describe('the review', () => {
  it('has an item for each flagged agent: the retired that still run first, then by spending', () => {
    const outcome = workforce(first, second);
    expect(titles(outcome)).toEqual([
      'Old FAQ bot: retired but still running',
      'Ticket sorter: try another model',
      'Lead screener: fails its scorecard',
      'Release notes writer: no contract',
      'invoice-reader: no contract, idle',
    ]);
    const { options } = outcome.review.verdictSet;
    expect(options.map(({ value }) => value)).toEqual(['keep', 'expand', 're-specify', 'combine', 'retire']);
    expect(outcome.review.items[4].body).toContain('for 2 agents together: $70.40 (measured)');
    expect(outcome.review.items[4].body).toContain('23, against a threshold of 14 (measured)');
  });

  it('keeps a flagged agent whose page is missing, and counts a retired one that it cannot name', () => {
    const { review, cautions } = workforce(first);
    expect(review.items.at(-1)).toMatchObject({ title: saying('invoice-reader'), body: saying('none of these files') });
    expect(cautions).toContainEqual(saying('do not name 1 retired agent'));
  });

  it('infers that a retired agent runs only where the report does not say', () => {
    const retired = (flag, decisions = first.decisions) =>
      workforce(whole({ roster: [{ ...roster[3], retired_still_running: flag }], candidates: [], decisions })).review
        .items[0];
    const rehired = { ...first.decisions[0], kind: 'expand', decided_at: '2025-09-01T00:00:00Z' };
    expect(retired(undefined)).toMatchObject({ sectionId: 'retired', body: saying('(inferred)') });
    expect(retired(false).id).toBe('all-agents');
    expect(retired(undefined, [...first.decisions, rehired]).id).toBe('all-agents');
  });

  it('keeps each label, and reads a null as insufficient data', () => {
    const report = whole({
      totals: { ...first.totals, spend_label: 'owner-declared', review_corrections: null },
      roster: [{ ...roster[0], spend_label: 'inferred', cost_per_confirmed_usd: null, idle_days: null }],
    });
    const { brief, items } = workforce(report).review;
    expect(brief.explains).toContain('| Spent | $1,514.20 | owner-declared |');
    expect(brief.explains).toContain('| Corrections in review | insufficient data |');
    expect(items[0].fields).toMatchObject({ spend: '$912.40 (inferred)', cost: 'insufficient data' });
    expect(items[0].body).toContain('Money concerned: insufficient data');
    const synthetic = workforce({ ...report, synthetic: true }).review;
    expect(synthetic.items[0].fields.spend).toBe('$912.40 (inferred, synthetic)');
  });

  it('does not pass an empty report off as a clean one', () => {
    const { review } = workforce(whole({ roster: [], candidates: [], state: 'no_events' }));
    expect(review.items).toMatchObject([{ summary: saying('insufficient data') }]);
  });
});
