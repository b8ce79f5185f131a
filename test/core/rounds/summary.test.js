import { expect, it } from 'vitest';
import { checkFile } from '../../../core/features/check/workspace-check.ts';
import { describeChain, summarizeChain } from '../../../core/features/status/summary.ts';
import { filesWith } from '../../../core/meaning/chains/chain.ts';
import { ADDED, decision, exampleFiles, feedback, nextPlan, PICK, plan, request } from '../../support/fixtures.js';
import { memoryWorkspace } from '../../support/memory-host.js';

function summarize(files, from = Object.keys(files)[0]) {
  const workspace = memoryWorkspace(files);
  const problems = filesWith(workspace, workspace.get(from)).flatMap((document) => checkFile(workspace, document));
  return summarizeChain(workspace, workspace.get(from), problems);
}

const answered = (said, review = plan()) => ({ 'a.review.json': review, 'a.feedback.json': feedback(review, said) });
const REFUSED = { verdicts: { beds: 'disagree' } };

it.each([
  ['unanswered', { 'a.review.json': plan() }, '1 round: 0 settled, 2 open, waiting for the reviewer; nothing dropped.'],
  ['settled', answered(), '1 round: 2 settled, 0 open; nothing dropped.'],
  ['answered with a gap', answered(REFUSED), '1 round: 1 settled, 1 open, waiting for the agent; nothing dropped.'],
  [
    'carried',
    { ...answered(REFUSED), 'b.review.json': nextPlan({ 'items/0/id': 'beds' }) },
    '2 rounds: 1 settled, 1 open, waiting for the reviewer; nothing dropped.',
  ],
  [
    'dropped',
    { ...answered(REFUSED), 'b.review.json': nextPlan() },
    '2 rounds: 1 settled, 1 open, waiting for the reviewer; 1 dropped: "Three raised beds".',
  ],
])('describes a chain that is %s', (_, files, expected) => {
  expect(describeChain(summarize(files))).toBe(expected);
});

it('counts an item once, however much was said about it', () => {
  const { open } = summarize(answered({ ...REFUSED, requests: [request('example')], addedItems: [ADDED] }));
  expect(open).toEqual(['Three raised beds', 'A compost heap']);
});

it('keeps a choice open until it has a pick', () => {
  const verdicts = { shade: 'disagree' };
  expect(summarize(answered({ verdicts }, decision())).open).toEqual(['The fence']);
  expect(summarize(answered({ verdicts, choices: [PICK] }, decision())).waitingFor).toBe('nobody');
});

it.each(['', '-2', '-3'])('says the same from delete-account%s', (suffix) => {
  const summary = summarize(exampleFiles(), `rounds/delete-account${suffix}.review.json`);
  expect(summary).toMatchObject({ rounds: 3, dropped: [], breaks: [] });
  expect(summary.open).toHaveLength(2);
  expect(summary.settled).toHaveLength(6);
});

it.each([
  ['a missing round', { 'b.review.json': nextPlan() }, 'The round "garden" is missing'],
  ['a loop', { 'a.review.json': plan({ continues: 'garden-2' }), 'b.review.json': nextPlan() }, 'in a loop'],
  ['twins', { 'a.review.json': plan(), 'b.review.json': plan() }, 'Two reviews have the id "garden"'],
  [
    'competing feedback',
    { ...answered(), 'x.json': feedback(plan(), REFUSED) },
    '"a.feedback.json" and "x.json" differ',
  ],
  [
    'a fork',
    { ...answered(), 'b.review.json': nextPlan(), 'c.review.json': nextPlan({ id: 'c' }) },
    'continue the same round',
  ],
])('names %s once, and does not promise that nothing was dropped', (_, files, words) => {
  const summary = summarize(files);
  expect(summary.breaks).toEqual([expect.stringContaining(words)]);
  expect(describeChain(summary)).toContain('nothing found dropped');
});
