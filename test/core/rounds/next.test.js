import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { isError } from '../../../core/base/problem.ts';
import { checkFile } from '../../../core/features/check/workspace-check.ts';
import { nextId, nextTitle } from '../../../core/features/next-round/names.ts';
import { nextRound } from '../../../core/features/next-round/next-round.ts';
import {
  ADDED,
  COMMENT,
  chart,
  decision,
  drawing,
  ENTRY,
  feedback,
  flow,
  LAYER_VERDICT,
  nextPlan,
  PICK,
  plan,
  proposal,
  request,
} from '../../support/fixtures.js';
import { memoryWorkspace } from '../../support/memory-host.js';
import { filled } from './filled.js';

const SECRET = `sk-${'A'.repeat(24)}`;

function from(files, name = 'a.review.json') {
  const workspace = memoryWorkspace(files);
  return nextRound(workspace, workspace.get(name));
}

/** The round after these answers, as it is written. It must pass once it is filled in. */
function following(review, said, edits) {
  const files = { 'a.review.json': review, 'a.feedback.json': feedback(review, said, edits) };
  const next = from(files);
  const workspace = memoryWorkspace({ ...files, 'b.review.json': filled(next.review) });
  expect(checkFile(workspace, workspace.get('b.review.json')).filter(isError)).toEqual([]);
  return JSON.parse(JSON.stringify(next.review));
}

const idsOf = (entries) => entries.map(({ id }) => id);
const BEDS_OPEN = { verdicts: { beds: 'disagree' } };

describe('the head', () => {
  it("is the new round's own", () => {
    const source = {
      host: 'x',
      method: 'session-transcript',
      since: '2030-01-01T00:00Z',
      capturedAt: '2030-01-01T00:00Z',
    };
    const usage = { status: 'unavailable', reason: 'No log.', scope: 'All.', source };
    const next = following(plan({ usage, intro: 'Hello.' }), BEDS_OPEN);
    expect(next).toMatchObject({
      id: 'garden-r2',
      continues: 'garden',
      title: 'A garden, round 2',
      subtitle: 'After round 1: 1 point settled, 1 still open',
      ask: expect.stringContaining('bring "intro" up to date'),
      createdAt: '2030-01-15T12:00:00Z',
    });
    expect(next).not.toHaveProperty('usage');
  });

  it.each([
    ['plan-2026-09', 2, 'plan-2026-09-r2'],
    ['step-1', 2, 'step-1-r2'],
    ['plan-r2', 3, 'plan-r3'],
    ['plan-2', 3, 'plan-3'],
    ['plan-12', 3, 'plan-12-r3'],
    ['p'.repeat(64), 2, `${'p'.repeat(61)}-r2`],
  ])('after %s, round %i is %s', (id, round, expected) => {
    expect(nextId(id, round, () => false)).toBe(expected);
  });

  it('passes over an id that another review has', () => {
    const files = { 'a.review.json': plan(), 'a.feedback.json': feedback(plan(), BEDS_OPEN) };
    expect(from({ ...files, 'x/other.json': plan({ id: 'garden-r2' }) }).review.id).toBe('garden-r2-2');
  });

  it('renumbers a title, and keeps it within its limit', () => {
    expect(nextTitle('Booking · Round 2', 3)).toBe('Booking · Round 3');
    expect(nextTitle('t'.repeat(200), 2)).toMatch(/^t{190}…, round 2$/);
  });
});

describe('the items', () => {
  it.each(['disagree', 'partly', 'later', 'unset'])('are the one answered "%s", and not the settled one', (beds) => {
    expect(idsOf(following(plan(), { verdicts: { beds } }).items)).toEqual(['beds']);
  });

  it('include an agreed item with a request, and an agreed step with an open entry', () => {
    expect(idsOf(following(plan(), { requests: [request('example')] }).items)).toEqual(['beds']);
    const review = flow({ 'items/0/step/outcomes/0/system': [ENTRY] });
    expect(idsOf(following(review, { layerVerdicts: [{ ...LAYER_VERDICT, verdict: 'later' }] }).items)).toEqual([
      'pick',
    ]);
  });

  it('ask an unpicked choice again whole, a real doubt, and an unanswered approval with a new end', () => {
    const next = following(decision(), { verdicts: { soil: 'unset' } });
    expect(idsOf(next.items)).toEqual(['hedge', 'wall', 'shade', 'soil']);
    const [fence, , orders] = decision().sections;
    expect(next.sections).toEqual([fence, orders, expect.objectContaining({ id: next.items[2].sectionId })]);
    expect(next.sections[2]).not.toHaveProperty('kind');
    expect(next.items[0].reply).toContain('picked none of the options');
    expect(next.items[2].reply).toContain('answered this doubt with “Agree”');
    expect(next.items[3].approval.expiresAt).toMatch(/^\[\[fill in/);
  });

  it('make a plain section of a decided choice, and leave out the empty ones', () => {
    const next = following(decision(), {
      choices: [PICK],
      verdicts: { hedge: 'unset', wall: 'partly', shade: 'disagree' },
    });
    expect(next.sections).toEqual([{ id: 'fence', label: 'The fence', description: 'You picked “A hedge”.' }]);
    expect(next.items).toMatchObject([{ id: 'wall', reply: expect.stringContaining('picked “A hedge”') }]);
  });

  it('give what the reviewer added a section, and hide a secret in it', () => {
    const next = following(decision(), { addedItems: [{ ...ADDED, title: `Use ${SECRET}`, body: SECRET }] });
    expect(next.items.at(-1)).toMatchObject({ sectionId: 'raised', title: 'Use (hidden)', body: '(hidden)' });
    expect(next.sections.at(-1).label).toBe('Raised by you');
  });

  it('quote a short note whole beside a long one', () => {
    const requests = [{ ...request('explain'), note: 'Which wall?' }];
    const [{ reply }] = following(plan(), { requests }, { 'responses/0/note': 'Long. '.repeat(600) }).items;
    expect(reply).toMatch(/…” They asked for another explanation: “Which wall\?”\]\]$/);
    expect(reply.length).toBeLessThanOrEqual(2000);
  });
});

describe('remarks on a diagram', () => {
  const linked = drawing(chart({ 'nodes/1/step': 'beds' }));
  const RENAME = proposal({ op: 'rename', node: 'grow', text: 'Water' });

  it('go to the open item that their box stands for', () => {
    const { items } = following(linked, { ...BEDS_OPEN, comments: [COMMENT] });
    expect(items).toMatchObject([{ id: 'beds', answers: ['comment-1'], reply: expect.stringContaining('How long?') }]);
  });

  it('otherwise share one new item for each box, and are drawn', () => {
    const { items, diagrams } = following(linked, { comments: [COMMENT], proposals: [RENAME] });
    const answers = ['comment-1', { review: 'garden', id: 'proposal-1', outcome: 'drawn' }];
    expect(items).toMatchObject([{ id: 'on-comment-1', answers }]);
    expect(diagrams[0].nodes[1]).toMatchObject({ label: 'Water', step: 'beds' });
  });

  it('are not called drawn when a later one undoes them', () => {
    const { items } = following(linked, {
      proposals: [RENAME, proposal({ ...RENAME, id: 'proposal-2', text: 'Weed' })],
    });
    expect(items[0].answers.map(({ outcome }) => outcome)).toEqual(['not-drawn', 'drawn']);
  });

  it('are not drawn where that would put a secret in the review', () => {
    const next = following(linked, { proposals: [{ ...RENAME, text: SECRET }] });
    expect(next.items[0].answers[0].outcome).toBe('not-drawn');
    expect(JSON.stringify(next)).not.toContain(SECRET);
  });

  it('are not drawn on the user flow, and open their step again', () => {
    const change = proposal({ diagram: 'user-flow', op: 'rename', node: 'step:pay', text: 'Buy', why: 'Shorter.' });
    const answers = [{ outcome: 'not-drawn', why: expect.stringContaining('“Shorter.”') }];
    expect(following(flow(), { proposals: [change] }).items).toMatchObject([{ id: 'pay', answers }]);
  });

  it('are not drawn on the user flow by leaving out the settled steps of a screen', () => {
    const change = proposal({ diagram: 'user-flow', op: 'add-edge', from: 'screen:basket', to: 'end' });
    expect(following(flow(), { proposals: [change] }).items).toMatchObject([
      { id: 'pay' },
      { answers: [{ outcome: 'not-drawn' }] },
    ]);
  });

  it('take the highlights of removed boxes and settled steps with them', () => {
    const review = drawing(chart(), { brief: { highlights: { nodes: ['grow', 'eat', 'step:beds', 'step:water'] } } });
    const changes = [
      { op: 'remove-node', node: 'grow' },
      { op: 'add-edge', from: 'sow', to: 'eat' },
    ];
    const proposals = changes.map((change, index) => proposal(change, index + 1));
    expect(following(review, { ...BEDS_OPEN, proposals }).brief.highlights.nodes).toEqual(['eat', 'step:beds']);
  });
});

it("an added item keeps the reviewer's text, which becomes neither markup nor a placeholder", () => {
  const added = { ...ADDED, title: 'Why [[fill in: x]]?', body: '# of beds: 2*3*4\r\n\n    __init__ [a](b)\n===' };
  const [{ title, body }] = following(plan(), { addedItems: [added] }).items;
  expect(title).toBe('Why [ [fill in: x]]?');
  expect(new MarkdownIt().render(body)).toBe('<p># of beds: 2*3*4</p>\n<p>__init__ [a](b)<br>\n===</p>\n');
});

describe('there is no next round', () => {
  const open = { 'a.review.json': plan(), 'a.feedback.json': feedback(plan(), BEDS_OPEN) };

  it('when nothing is open', () => {
    expect(from({ ...open, 'a.feedback.json': feedback(plan()) })).toHaveProperty('settled');
  });

  it.each([
    ['without feedback', { 'a.review.json': plan() }, 'waiting for the reviewer'],
    ['of a continued round', { ...open, 'b.review.json': nextPlan() }, 'The last round is "b.review.json"'],
    ['of a fork', { ...open, 'b.json': nextPlan(), 'c.json': nextPlan({ id: 'other' }) }, 'continue the same round'],
    ['of a reworded review', { ...open, 'a.review.json': plan({ 'items/0/title': 'Ten beds' }) }, '1 error to mend'],
    ['with competing feedback', { ...open, 'z.feedback.json': feedback(plan()) }, '"z.feedback.json" has 1 error'],
    [
      'with garbled feedback',
      { ...open, 'a.feedback.json': '{ "respon' },
      'Cannot read a.feedback.json at line 1. The file ends too early',
    ],
  ])('%s', (_name, files, reason) => {
    expect(() => from(files)).toThrow(reason);
  });

  it('beyond twenty earlier rounds', () => {
    const rounds = Array.from({ length: 21 }, (_, n) =>
      plan({ id: `r${n}`, ...(n > 0 && { continues: `r${n - 1}` }) }),
    );
    const pairs = rounds.flatMap((review) => [
      [`${review.id}.review.json`, review],
      [`${review.id}.feedback.json`, feedback(review, BEDS_OPEN)],
    ]);
    expect(() => from(Object.fromEntries(pairs), 'r20.review.json')).toThrow('at most 20');
    expect(from(Object.fromEntries(pairs.slice(0, -2)), 'r19.review.json').review.continues).toBe('r19');
  });
});

it('is written although the code has moved since the review', () => {
  const review = flow({ 'items/0/step/outcomes/0/system': [{ ...ENTRY, status: 'exists', ref: 'gone.js:1' }] });
  expect(idsOf(following(review, { verdicts: { pay: 'partly' } }).items)).toEqual(['pay']);
});
