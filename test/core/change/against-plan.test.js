import { expect, test } from 'vitest';
import { PlanRounds, planWith } from '../plan/support.js';
import { ChangeRounds } from './support.js';

const STEPS = [
  ['Files', 'We touch `src/cache.js`, `src/api.js` and docs/cache.md.'],
  ['Store', 'Add `src/cache.js:1-9`. It calls `Math.max`.'],
  ['Serve', 'Call it from api.js.'],
  ['Document', 'Write docs/cache.md.'],
  ['Purge', 'Add a job in `jobs/purge.js`.'],
];
const PLAN = planWith(...STEPS);
const DONE = { 'src/cache.js': 'a\n', 'src/api.js': 'b\n', 'docs/cache.md': 'c\n', 'jobs/purge.js': 'd\n' };
const without = (path) => Object.fromEntries(Object.entries(DONE).filter(([other]) => other !== path));
const after = ({ host, file }) => new ChangeRounds({}, { host, plan: file });

test('puts what no step names first, and each other file under the step that names it best', () => {
  const plan = new PlanRounds(PLAN).answer();
  const rounds = after(plan).submit({ ...DONE, 'src/telemetry.js': 'e\n' });
  expect(rounds.review.continues).toBe(plan.review.id);
  expect(rounds.layout).toEqual([
    ['Not in the plan', 'src/telemetry.js'],
    ['Store', 'src/cache.js'],
    ['Serve', 'src/api.js'],
    ['Document', 'docs/cache.md'],
    ['Purge', 'jobs/purge.js'],
  ]);
});

test('tells the files that a step is to change from those that a plan reads, sums up or rules out', () => {
  const plan = planWith(
    ['Context', 'The design is in `docs/design.md`.'],
    ['File map', '- Create: `src/cache.js`'],
    ['Task 1: Store', '- Create: `src/cache.js`\n- Modify: `src/api.js`\n- Delete: `vendor/old/`'],
    ['Task 2: Document', '- **Modify:** `docs/cache.md`\n\nDescribe `src/api.js`, as `docs/style.md` asks.'],
    ['Task 3: Try it', 'See that `vendor/old/` is gone, and keep the output in /tmp/out.txt.'],
    ['Out of scope', 'We leave `src/auth.js` and `src/login.js` alone.'],
  );
  const rounds = after(new PlanRounds(plan).answer());
  rounds.base = { 'vendor/old/a.js': 'old\n' };
  expect(rounds.submit({ 'src/cache.js': 'a\n', 'src/api.js': 'b\n', 'src/auth.js': 'c\n' }).layout).toEqual([
    ['Not in the plan', 'src/auth.js'],
    ['Task 1: Store', 'src/api.js', 'src/cache.js', 'vendor/old/a.js'],
    ['Task 2: Document', 'Task 2: Document'],
  ]);
  expect(rounds.kept.groups.at(-1).step.untouched).toEqual(['docs/cache.md']);
});

test('asks about a step whose files were not touched, once', () => {
  const rounds = after(new PlanRounds(PLAN).answer()).submit(without('jobs/purge.js'));
  expect(rounds.item('purge').summary).toBe('None of the files that this step names was touched: jobs/purge.js.');
  rounds.answer().submit({ ...without('jobs/purge.js'), 'src/api.js': 'B\n' });
  expect(rounds.asked).toEqual({ 'api-js': 'changed' });
});

test('keeps an objection to an untouched step until the reviewer settles it', () => {
  const rounds = after(new PlanRounds(PLAN).answer()).submit(without('jobs/purge.js'));
  rounds.askForChanges({ verdicts: { purge: 'change' }, notes: { purge: 'Do this too.' } }).submit(DONE);
  expect(rounds.asked).toEqual({ purge: 'taken-up', 'purge-js': 'changed' });
  expect(rounds.answer().submit({ ...DONE, 'src/api.js': 'B\n' }).asked).toEqual({ 'api-js': 'changed' });
});

test('asks about a step that was dropped rounds ago, if its files were touched', () => {
  const agreed = () =>
    new PlanRounds(PLAN)
      .askForChanges({ verdicts: { purge: 'drop' } })
      .submit(planWith(...STEPS.slice(0, -1)))
      .answer();
  const rounds = after(agreed()).submit(DONE);
  expect(rounds.item('purge').summary).toBe(
    'You dropped this step, and files that it names were changed: jobs/purge.js.',
  );
  expect(rounds.layout[0]).toEqual(['Not in the plan', 'jobs/purge.js']);
  expect(after(agreed()).submit(without('jobs/purge.js')).item('purge')).toBeUndefined();
});

test('carries all that came with the go-ahead', () => {
  const plan = new PlanRounds(PLAN).answer({
    verdicts: { store: 'change', purge: 'drop' },
    notes: { serve: 'Mind the *timeout*.', 'go-ahead': 'Tell support.' },
    comments: [['store', 'Math.max', 'Use min.']],
    added: [{ title: 'Add metrics' }],
  });
  const rounds = after(plan).submit(without('jobs/purge.js'));
  expect(Object.keys(rounds.asked)).toEqual(
    expect.arrayContaining(['store', 'serve', 'purge', 'added-1', 'added-2', 'overall-comment.plan']),
  );
  expect(rounds.item('serve').body).toContain('> Mind the \\*timeout\\*.');
  expect(rounds.item('overall-comment.plan').body).toContain('> Tell support.');
  rounds
    .askForChanges({ verdicts: { 'added-1': 'change' } })
    .submit({ ...without('jobs/purge.js'), 'src/cache.js': 'min\n' });
  expect(rounds.asked).toEqual({ store: 'taken-up', 'cache-js': 'changed', 'added-1': 'taken-up' });
});

test('takes any round of the plan, and refuses one without a go-ahead', () => {
  const plan = new PlanRounds(PLAN);
  const rounds = after(plan);
  expect(() => rounds.submit(DONE)).toThrow('is not answered yet');
  plan.askForChanges();
  expect(() => rounds.submit(DONE)).toThrow('asks for changes');
  plan.submit(PLAN.replace('Write', 'Draft')).answer();
  expect(rounds.submit(DONE).review.continues).toBe(plan.review.id);
});
