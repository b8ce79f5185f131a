import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hookPlace, OBJECTION, PLAN, REVISION } from './support.js';

const stop = (turn) => ({ hook_event_name: 'Stop', turn_id: turn, last_assistant_message: null });
const event = (type, turn, more) => ({ type: 'event_msg', payload: { type, turn_id: turn, ...more } });
const proposed = (turn, text) => event('item_completed', turn, { item: { type: 'Plan', text } });

test('changes make the turn go on, and the revision in that turn is round 2', async () => {
  const { hook, log } = hookPlace('codex');
  log(event('task_started', 'a'), proposed('a', PLAN), { type: 'response_item', padding: '字'.repeat(100_000) });
  expect(await hook(stop('a')).answer(OBJECTION)).toEqual({
    decision: 'block',
    reason: expect.stringMatching(/Prices change faster\.[\s\S]*<proposed_plan>/),
  });
  log(proposed('a', REVISION));
  const second = hook(stop('a'));
  expect(await second.answer()).toBeUndefined();
  expect(second.output.stderr).toContain('-2.review.json');
});

test('the notes of a go-ahead make the turn go on once', async () => {
  const { hook, log } = hookPlace('codex');
  log(proposed('a', PLAN));
  const { reason } = await hook(stop('a')).answer({ 'go-ahead': ['agree', 'Tell support.'] });
  expect(reason).toMatch(
    /Go ahead[\s\S]*> Tell support\.[\s\S]*review_changes with "plan"[\s\S]*do not give the plan again/,
  );
  expect(await hook(stop('a')).ended).toBeUndefined();
  log(proposed('a', PLAN));
  expect(await hook(stop('a')).ended).toBeUndefined();
});

test('a plan that was never answered opens neither when its turn ends again nor in a later one', async () => {
  const { hook, log } = hookPlace('codex');
  log(proposed('a', PLAN));
  await hook(stop('a'), '--timeout', '0').ended;
  expect(await hook(stop('a')).ended).toBeUndefined();
  log(event('task_started', 'b'));
  expect(await hook(stop('b')).ended).toBeUndefined();
});

test('a turn without a plan writes nothing', async () => {
  const { hook, log, project, home } = hookPlace('codex');
  log(
    proposed('a', PLAN),
    event('task_started', 'b'),
    event('item_completed', 'b', { item: { type: 'AgentMessage' } }),
  );
  expect(await hook(stop('b')).ended).toBeUndefined();
  expect([project.names(), home.names()]).toEqual([['.git'], ['log.jsonl']]);
});

test('answers that Codex would cut go whole to files, which the message names', async () => {
  const { hook, log } = hookPlace('codex');
  log(proposed('a', PLAN));
  const notes = ['一', '二', '三'].map((letter) => letter.repeat(3900));
  const [storage, rollout, overall] = notes.map((note) => ['change', note]);
  const { reason } = await hook(stop('a')).answer({ storage, rollout, 'go-ahead': overall });
  expect(reason).toMatch(/^The person has reviewed.*\nDo not go ahead yet\.\nThe rest is too long/);
  const files = [...reason.matchAll(/^- (.+)/gm)].map(([, file]) => readFileSync(file));
  expect(files.map(({ length }) => length <= 30_000)).toEqual([true, true]);
  for (const words of [...notes, '## Replies']) expect(files.join('')).toContain(words);
});

test('of two hooks on one event, one opens the plan', async () => {
  const { hook, log } = hookPlace('codex');
  log(proposed('a', PLAN));
  const both = [1, 2].map(() => hook(stop('a'), '--timeout', '1'));
  await Promise.all(both.map(({ ended }) => ended));
  expect(both.filter(({ output }) => output.stderr.includes('Waiting'))).toHaveLength(1);
});

test.each([
  ['default', 2],
  ['plan', 1],
])('after a turn in %s mode, an unanswered plan and one of another title make %i chains', async (mode, chains) => {
  const { hook, log, rounds } = hookPlace('codex');
  log(proposed('a', PLAN));
  await hook(stop('a'), '--timeout', '0').ended;
  log(event('task_started', 'b', { collaboration_mode_kind: mode }));
  await hook(stop('b')).ended;
  log(event('task_started', 'c'), proposed('c', '# Search\n\nIndex the names.\n'));
  await hook(stop('c'), '--timeout', '0').ended;
  expect(rounds()).toHaveLength(chains);
});

test('an interrupt ends it', async () => {
  const { hook, log } = hookPlace('codex');
  log(proposed('a', PLAN));
  const waiting = hook(stop('a'));
  await waiting.opened();
  log(event('turn_aborted', 'a'));
  expect(await waiting.ended).toBeUndefined();
});

test('an event without a log gives no decision', async () => {
  const { ended, output } = hookPlace('codex').hook({ ...stop('a'), transcript_path: null });
  expect(await ended).toBeUndefined();
  expect(output.stderr).toContain('no text at "transcript_path"');
});
