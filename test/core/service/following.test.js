// What becomes of unsent answers when the review changes under them.
import { describe, expect, it } from 'vitest';
import { proposing } from '../../../core/features/form/proposing.ts';
import { patched, withJudgement, withPick } from '../../../core/meaning/answers/edits.ts';
import { chart, decision, diagram, drawing, ENTRY, edited, flow, plan, proposal } from '../../support/fixtures.js';
import { MemoryHost } from '../../support/memory-host.js';
import { FEEDBACK, REVIEW, Window } from './support.js';

const RENAME = proposal({ op: 'rename', node: 'grow', label: 'GROW', text: 'Ripen' });

function formOn(review) {
  const host = new MemoryHost({ [REVIEW]: review });
  const window = new Window(host);
  return Object.assign(window, {
    put: (said) => window.form.edit((answers) => ({ ...answers, ...said })),
    becomes(later) {
      host.write(REVIEW, later);
      window.refresh();
    },
    sent() {
      expect(window.send()).toMatchObject({ kind: 'sent' });
      return host.json(FEEDBACK);
    },
  });
}

describe('an answer follows a new id of', () => {
  it('its item, also while the panel is closed', () => {
    const window = formOn(plan());
    window.give('beds', 'disagree');
    window.put({ notes: { beds: 'Two.' }, requests: { beds: { example: '' } } });
    window.host.write(REVIEW, plan({ 'items/0/id': 'plots' }));
    window.open(REVIEW);
    const { responses, requests } = window.sent();
    expect([responses[0], requests[0]]).toMatchObject([
      { itemId: 'plots', verdict: 'disagree', note: 'Two.' },
      { itemId: 'plots' },
    ]);
  });

  it.each([
    ['its option', { 'items/1/id': 'stones' }, { fence: 'stones' }],
    [
      'its choice',
      { 'sections/0/id': 'edge', 'items/0/sectionId': 'edge', 'items/1/sectionId': 'edge' },
      { edge: 'wall' },
    ],
  ])('%s', (_, edits, choices) => {
    const window = formOn(decision());
    window.form.edit((answers) => withPick(answers, 'fence', 'wall'));
    window.becomes(edited(decision(), edits));
    expect([window.stale, window.answers.choices]).toEqual([[], choices]);
  });

  it.each([
    ['its step', { 'items/0/id': 'choose' }, 'choose/stock'],
    ['its entry', { 'items/0/step/outcomes/0/system/0/id': 'left' }, 'pick/left'],
  ])('%s', (_, edits, id) => {
    const review = flow({ 'items/0/step/outcomes/0/system': [ENTRY] });
    const window = formOn(review);
    window.form.edit((answers) => withJudgement(answers, 'layer:pick/stock', { verdict: 'partly' }));
    window.becomes(edited(review, edits));
    expect(window.sent().layerVerdicts).toMatchObject([{ id, verdict: 'partly' }]);
  });

  it('its box', () => {
    const window = formOn(drawing(chart()));
    const comment = { id: 'comment-1', diagram: 'chart', node: 'grow', label: 'GROW', note: 'Slowly.' };
    window.put({ comments: [comment], proposals: [RENAME] });
    window.becomes(drawing(chart({ 'nodes/1/id': 'rise', 'edges/0/to': 'rise', 'edges/1/from': 'rise' })));
    expect(window.sent()).toMatchObject({ comments: [{ node: 'rise' }], proposals: [{ node: 'rise' }] });
  });
});

it('an answer does not pass to an item of the same words when its own is removed', () => {
  const twins = plan({ 'items/1': { ...plan().items[0], id: 'other' } });
  const window = formOn(twins);
  window.give('beds', 'agree');
  window.becomes(edited(twins, { 'items/0': undefined }));
  expect([window.stale, window.form.state.valid.verdicts]).toEqual([['item:beds'], {}]);
});

describe('when a message is inserted above', () => {
  const talk = (arrows) => drawing(diagram('sequence', 'app:client api:service db:data-store', arrows));
  const ARROWS = 'app>api::Ask app>api::Retry api>db::Read';

  it('a comment and a proposal stay on their arrow', () => {
    const window = formOn(talk(ARROWS));
    const edge = { from: 'app', to: 'api', nth: 1 };
    const about = { diagram: 'chart', label: 'APP → API (Retry)' };
    window.put({
      comments: [{ id: 'comment-1', ...about, edge, note: 'How often?' }],
      proposals: [{ id: 'proposal-1', ...about, ...edge, op: 'relabel-edge', text: 'Retry once' }],
    });
    window.becomes(talk(`api>db::Warm ${ARROWS}`));
    expect(window.sent()).toMatchObject({ comments: [{ ...about, edge: { nth: 2 } }], proposals: [{ nth: 2 }] });
  });
});

it('the rename of a box that was deleted cannot be kept, does not hold up sending, and can be an own item', () => {
  const window = formOn(drawing(chart()));
  window.put({ proposals: [RENAME] });
  window.becomes(drawing(diagram('flowchart', 'sow:start eat:end', 'sow>eat')));
  const stale = window.form.state.stale.get('proposal:proposal-1');
  expect([stale.now, window.sent().proposals]).toEqual([undefined, undefined]);
  window.form.keepAsOwnItem(stale);
  expect(window.sent().addedItems).toMatchObject([{ title: 'GROW', body: 'I proposed: Rename.', note: 'Ripen' }]);
});

it.each([
  ['an item keeps its verdict', plan(), 'beds', 'disagree', { verdict: 'disagree' }],
  ['an approval tells it in words', decision(), 'soil', 'decline', { verdict: 'unset', body: 'I answered “Decline”.' }],
  [
    'a doubt tells it in words',
    decision(),
    'shade',
    'agree',
    { verdict: 'unset', body: expect.stringContaining('concern is real') },
  ],
])('sent as an own item, %s', (_, review, id, verdict, added) => {
  const window = formOn(review);
  window.give(id, verdict);
  window.becomes({ ...review, items: review.items.filter((item) => item.id !== id) });
  window.form.keepAsOwnItem(window.form.state.stale.get(`item:${id}`));
  expect(window.sent().addedItems).toMatchObject([added]);
});

describe('on a diagram', () => {
  function propose(window, change, label = 'GROW') {
    const { review } = window.view;
    const result = proposing(review, window.form.state.draft, review.diagrams[0], change, label);
    if (result.answers) window.form.edit(() => result.answers);
    return result;
  }

  it('an untouched rename or added item is not sent', () => {
    const window = formOn(drawing(chart()));
    propose(window, { op: 'rename', node: 'grow', text: 'GROW' });
    window.add('');
    expect(Object.keys(window.sent())).toEqual(expect.not.arrayContaining(['proposals']));
    expect(window.sent().addedItems).toBeUndefined();
  });

  it("a proposed arrow has the present name of one's own box", () => {
    const window = formOn(drawing(chart()));
    propose(window, { op: 'add-node', from: 'grow', text: 'Wash' });
    propose(window, { op: 'add-edge', from: 'added-1', to: 'eat' }, 'Wash → EAT');
    window.put({ proposals: patched(window.answers.proposals, 'proposal-1', { text: 'Rinse' }) });
    expect(window.sent().proposals[1].label).toBe('Rinse → EAT');
  });

  it('a box in the middle is removed, and the flow joined around it', () => {
    const window = formOn(drawing(chart()));
    propose(window, { op: 'remove-node', node: 'grow' });
    expect(window.sent().proposals).toMatchObject([
      { op: 'remove-node', node: 'grow' },
      { op: 'add-edge', from: 'sow', to: 'eat', label: 'SOW → EAT' },
    ]);
  });

  it.each([
    [
      { op: 'remove-node', node: 'eat' },
      { node: 'eat', note: 'Remove this box.' },
    ],
    [
      { op: 'remove-edge', from: 'sow', to: 'grow' },
      { edge: { from: 'sow', to: 'grow' }, note: 'Remove this arrow.' },
    ],
  ])('a removal that no drawing can show is asked for in a comment, once: %j', (change, comment) => {
    const window = formOn(drawing(chart()));
    propose(window, change);
    propose(window, change);
    expect(window.sent()).toMatchObject({ comments: [comment] });
  });

  it('a change that is refused is explained by labels', () => {
    const { notice, answers } = propose(formOn(drawing(chart())), { op: 'add-edge', from: 'eat', to: 'grow' });
    expect([answers, notice]).toEqual([undefined, expect.stringMatching(/“EAT”.*“GROW”.* ask for it in a comment\.$/)]);
    expect(notice).not.toMatch(/"eat"|kind/);
  });
});
