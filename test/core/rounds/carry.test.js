import { expect, it } from 'vitest';
import { answeringItem, carriedItem } from '../../../core/features/next-round/carry.ts';
import { diagramRemarksIn } from '../../../core/meaning/answers/diagram-remarks.ts';
import {
  ADDED,
  COMMENT,
  decision,
  feedback,
  flow,
  LAYER_VERDICT,
  plan,
  proposal,
  request,
} from '../../support/fixtures.js';

const carried = (review, id, said, edits) =>
  carriedItem({ review, feedback: feedback(review, said, edits), changed: [] }, id);

it('keeps the item, drops its old reply and answers, and quotes the reviewer', () => {
  const review = plan({ 'items/0/reply': 'Old.', 'items/0/answers': ['comment-4'] });
  expect(carried(review, 'beds', { verdicts: { beds: 'partly' } })).toEqual({
    ...plan().items[0],
    reply: '[[fill in: what you did about it. The reviewer answered this with “Partly”: “On beds.”]]',
  });
});

it('says so when there was no answer', () => {
  const { reply } = carried(plan(), 'beds', { verdicts: { beds: 'unset' } }, { 'responses/0/note': null });
  expect(reply).toContain('The reviewer left this unanswered.');
});

it('quotes verdicts on entries', () => {
  const { reply } = carried(flow(), 'pick', {
    layerVerdicts: [{ ...LAYER_VERDICT, verdict: 'disagree', note: 'Why?' }],
  });
  expect(reply).toContain('“guard In stock? · proposed” with “Disagree”: “Why?”');
});

it('makes room for what was requested', () => {
  const item = carried(plan(), 'beds', { requests: [request('explain'), { ...request('example'), note: 'A photo' }] });
  expect(item.summary).toBe('[[fill in: say this in other words: Along the south wall.]]');
  expect(item.examples).toHaveLength(1);
  expect(item.reply).toContain('They asked for an example: “A photo”');
});

it('asks for a new end to an approval, and leaves the earlier review as it was', () => {
  const review = decision();
  expect(carried(review, 'soil').approval.expiresAt).toMatch(/^\[\[fill in:/);
  expect(review).toEqual(decision());
});

it('puts an added item in its section, unless that would make it an option', () => {
  const under = (sectionLabel) =>
    carried(decision(), 'added-1', { addedItems: [{ ...ADDED, sectionLabel, body: 'Big.' }] });
  expect(under('Orders')).toMatchObject({ id: 'added-1', sectionId: 'orders', title: ADDED.title, body: 'Big.' });
  expect(under('The fence')).not.toHaveProperty('sectionId');
});

it('keeps a long note with brackets and a secret inside one short placeholder', () => {
  const note = `a[b[0]] sk-${'A'.repeat(20)} ${'long '.repeat(700)}`;
  const { reply } = carried(plan(), 'beds', {}, { 'responses/0/note': note });
  expect(reply.indexOf(']]')).toBe(reply.length - 2);
  expect(reply).not.toContain('sk-A');
  expect(reply.length).toBeLessThanOrEqual(2000);
});

it('has nothing for an unknown id', () => {
  expect(carried(plan(), 'shed')).toBeUndefined();
});

it('answers a comment by its id, and a proposal with an outcome to fill in', () => {
  const answer = (said) => {
    const given = feedback(plan(), said);
    return answeringItem(given, diagramRemarksIn(given)[0], 'new');
  };
  expect(answer({ comments: [COMMENT] })).toMatchObject({
    id: 'new',
    answers: ['comment-1'],
    body: expect.stringContaining('“How long?”'),
  });
  expect(answer({ proposals: [proposal({ op: 'remove-node' })] }).answers).toEqual([
    { review: 'garden', id: 'proposal-1', outcome: expect.stringContaining('[[fill in:') },
  ]);
});
