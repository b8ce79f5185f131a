import { describe, expect, test } from 'vitest';
import { sinceLastTime } from '../../../core/features/view/since.ts';
import {
  ADDED,
  COMMENT,
  chart,
  decision,
  drawing,
  feedback,
  flow,
  LAYER_VERDICT,
  nextPlan,
  PICK,
  plan,
  quoteOf,
} from '../../support/fixtures.js';

const [BEDS, WATER] = plan().items;
const round = (review, said) => ({ review, feedback: feedback(review, said) });
const since = (said, items) => sinceLastTime([round(plan(), said)], nextPlan({ items }));
const titles = (lines) => lines.map(({ title }) => title);

test('a first round has no last time', () => {
  expect(sinceLastTime([], plan())).toBeUndefined();
});

test('escaping the text of an added item is no change', () => {
  const item = { id: ADDED.id, title: ADDED.title, body: '2\\*3' };
  expect(since({ addedItems: [{ ...ADDED, body: '2*3' }] }, [item]).items.get(ADDED.id).changes).toEqual([]);
});

describe('the state of an item', () => {
  const reopening = [{ ...quoteOf()[0], effect: 'reopens' }];
  test.each([
    ['new', {}, { id: 'path', title: 'A path' }],
    ['new', {}, { id: 'path', title: 'A path', affects: quoteOf() }],
    ['changed', {}, { id: 'pots', title: 'Pots instead', affects: reopening }],
    ['changed', { verdicts: { beds: 'disagree' } }, { ...BEDS, summary: 'Along the east wall.' }],
    ['again', { verdicts: { beds: 'disagree' } }, { ...BEDS, reply: 'I still think so.' }],
    ['open', { verdicts: { beds: 'unset' } }, { ...BEDS, summary: 'Along the east wall.' }],
    ['added', { addedItems: [ADDED] }, { id: 'added-1', title: 'A compost heap' }],
  ])('is %s after %j for %j', (state, said, item) => {
    expect(since(said, [item]).items.get(item.id).state).toBe(state);
  });

  test('an option is open only while its choice has no pick', () => {
    const verdicts = { hedge: 'unset', wall: 'unset' };
    const itemsAfter = (said) => sinceLastTime([round(decision(), { verdicts, ...said })], decision()).items;
    expect(itemsAfter({}).get('wall').state).toBe('open');
    expect(itemsAfter({ choices: [PICK] }).get('wall').state).toBe('again');
    expect(itemsAfter({ choices: [PICK] }).get('hedge').said).toMatchObject([{ answer: { label: 'Picked' } }, {}]);
  });

  test('one that was settled two rounds ago is asked again, not new', () => {
    const past = sinceLastTime([round(plan()), round(nextPlan())], plan({ id: 'garden-3' })).items.get('beds');
    expect(past).toMatchObject({ state: 'again', round: 1, said: [{ words: ['On beds.'] }] });
  });
});

test('a step has what was said of its entries', () => {
  const { items } = sinceLastTime([round(flow(), { layerVerdicts: [LAYER_VERDICT] })], flow());
  expect(items.get('pick').said.map(({ answerKey }) => answerKey)).toEqual(['item:pick', 'layer:pick/stock']);
});

test("changes are named part by part, and a field hides no approval's term", () => {
  const fields = [{ key: 'cost', label: 'Risk' }];
  const before = decision({ fields, 'items/3/fields': { cost: 'Some' } });
  const after = decision({ fields, 'items/3/fields': { cost: 'Some' }, 'items/3/approval/risk': 'high' });
  const { changes } = sinceLastTime([round(before)], after).items.get('soil');
  expect(changes).toEqual([{ name: 'Risk', before: 'Some\nlow', after: 'Some\nhigh' }]);
});

test('what is left out is settled or dropped, and never both', () => {
  const result = since({ verdicts: { beds: 'partly' }, comments: [COMMENT] }, nextPlan().items);
  expect(titles(result.settled.rounds[0].lines)).toEqual([WATER.title]);
  expect(titles(result.dropped.rounds[0].lines)).toEqual([BEDS.title, 'GROW']);
});

test('screens are new, changed or removed', () => {
  const later = flow({ 'flow/screens/1/title': 'Trolley', 'flow/screens/2/id': 'done' });
  const { marks, removed } = sinceLastTime([round(flow())], later).screens;
  expect(Object.fromEntries(marks)).toEqual({ basket: 'changed', done: 'new' });
  expect(titles(removed)).toEqual(['Thanks']);
});

test("a diagram's changes are marked and told, but a moved pin is none", () => {
  const later = chart({
    'nodes/0/col': 3,
    'nodes/1/label': 'Weed',
    'nodes/2': { id: 'sell', kind: 'end', label: 'Sell' },
    'edges/1/to': 'sell',
  });
  const { boxes, lines } = sinceLastTime([round(drawing(chart()))], drawing(later)).diagrams.get('chart');
  expect(Object.fromEntries(boxes)).toEqual({ grow: 'changed', sell: 'new' });
  expect(lines).toEqual([
    '“GROW” is now “Weed”',
    'New box: Sell',
    'Removed box: EAT',
    'New arrow: Weed → Sell',
    'Removed arrow: GROW → EAT',
  ]);
});
