import { expect, it } from 'vitest';
import { Service } from '../../../core/index.ts';
import { feedback, plan } from '../../support/fixtures.js';
import { memoryWorkspace } from '../../support/memory-host.js';

const GO_AHEAD = { id: 'go-ahead', title: 'Go ahead' };
const ASKING = plan({ 'items/-': GO_AHEAD });

it.each([
  [0, 'Nothing is open.', plan(), {}],
  [1, 'Some points are open.', plan(), { water: 'unset' }],
  [0, 'Go ahead.', ASKING, {}],
  [0, 'Go ahead, with the notes below.', ASKING, { beds: 'disagree', 'go-ahead': 'agree' }],
  [1, 'Do not go ahead yet.', ASKING, { 'go-ahead': 'unset' }],
  [1, 'Do not go ahead yet.', ASKING, { 'go-ahead': 'partly' }],
  [1, 'Some points are open.', plan({ items: [GO_AHEAD, ...plan().items] }), { beds: 'partly' }],
])('exits with %i, and begins with %j', (exitCode, first, review, verdicts) => {
  const workspace = memoryWorkspace({ 'a.review.json': review, 'a.feedback.json': feedback(review, { verdicts }) });
  const outcome = new Service(workspace).outcome('a.review.json');
  expect([outcome.exitCode, outcome.lines[0]]).toEqual([exitCode, first]);
});
