import { expect, test } from 'vitest';
import { PlanRounds, planWith } from '../plan/support.js';
import { ChangeRounds, changeBetween } from './support.js';

const PLAN = planWith(['Store', 'Add `src/cache.js`.'], ['Purge', 'Add `jobs/purge.js`.']);
const DRAFT = { 'src/cache.js': 'const ttl = 600;\nconst size = 10;\n', 'a|b_.js': 'e\n' };
const DONE = { ...DRAFT, 'src/cache.js': 'const ttl = 60;\nconst size = 10;\n' };

function report({ host, file }, code) {
  const result = host.service.report(file, { root: '.', recompare: () => changeBetween({}, code).files });
  const markdown = host.text('.verdict/plan-1.report.md');
  return { ...result, markdown, decision: /^\*\*Final decision:\*\* (\w+)/m.exec(markdown)[1] };
}

function agreed() {
  const plan = new PlanRounds(PLAN).answer();
  return { plan, rounds: new ChangeRounds({}, { host: plan.host, plan: plan.file }) };
}

test('gives the plan, the change, where it left the plan, and each comment with its lines', () => {
  const comments = [{ path: 'src/cache.js', from: 1, to: 2, comment: 'Too long.' }];
  const { markdown } = report(agreed().rounds.submit(DRAFT).askForChanges({ comments }).submit(DONE).answer(), DONE);
  expect(markdown).toContain(
    'Commented on lines 1 to 2 of src/cache.js, “const ttl = 600; ⏎ const size = 10;”: Too long.',
  );
  expect(markdown).not.toMatch(/@@|Version [0-9a-f]|It follows|On the item|This replaces/);
  expect(markdown).toContain('## The plan as agreed\n\n> # Garden');
  expect(markdown).toContain(
    [
      '## The change as accepted',
      '',
      'Everything since HEAD: 2 files, with 3 lines added and 0 lines removed.',
      '',
      '| File | Added | Removed | Step |',
      '| --- | ---: | ---: | --- |',
      '| a\\|b\\_.js (added) | 1 | 0 | Not in the plan |',
      '| src/cache.js (added) | 2 | 0 | Store |',
      '',
      '**Not in the plan:** a\\|b\\_.js',
      '',
      '**Steps not carried out:** Purge. None of the files that this step names was touched: jobs/purge.js.',
    ].join('\n'),
  );
});

test('does not list a file that has left the change as agreed', () => {
  const kept = { 'src/cache.js': DRAFT['src/cache.js'] };
  const rounds = agreed().rounds.submit({ ...kept, 'stray.js': 'e\n' });
  const { markdown } = report(rounds.askForChanges().submit(kept).answer(), kept);
  expect(markdown).toContain('- No longer in the change: stray.js.');
  expect(markdown).not.toContain('Agree: stray.js');
});

test('keeps the approval of a plan while its change is reviewed, and then takes the change in', () => {
  const { plan, rounds } = agreed();
  report(plan, {});
  expect(report(rounds.submit(DRAFT), DRAFT)).toMatchObject({ kind: 'active', decision: 'APPROVED' });
  expect(report(rounds.askForChanges(), DRAFT).text).toContain('The earlier approval of the plan still holds.');
  const { markdown, decision } = report(rounds.submit(DONE).answer(), DONE);
  expect([decision, /as accepted/.test(markdown), /superseded/.test(markdown)]).toEqual(['APPROVED', true, false]);
});

test.each([true, false])('is superseded while the code has moved, with an earlier report: %s', (hasReport) => {
  const rounds = agreed().rounds.submit(DONE).answer();
  if (hasReport) report(rounds, DONE);
  const more = { ...DONE, 'new.js': '' };
  expect(report(rounds, more).markdown).toMatch(/SUPERSEDED[\s\S]*Review again: new.js has been added since/);
  expect(report(rounds, DONE).decision).toBe('APPROVED');
  expect(report(rounds.submit(more), more).decision).toBe('SUPERSEDED');
  expect(report(rounds.answer(), more).decision).toBe('APPROVED');
});

test('approves nothing where the code cannot be seen', () => {
  const { host, file } = agreed().rounds.submit(DONE).answer();
  expect(() => host.service.report(file)).toThrow('The code cannot be compared with what was accepted.');
});

test('gives a plan that is revised after its change a chain and a report of its own', () => {
  const { plan, rounds } = agreed();
  rounds.submit(DONE).answer();
  expect(plan.host.service.planOrigin(plan.file).path).toBe('plan.md');
  plan.submit(PLAN.replace('Add', 'Write')).submit(PLAN.replace('Add', 'Make'));
  expect([plan.review.id, plan.review.continues]).toEqual(['plan-2', undefined]);
  expect(plan.askForChanges().submit(PLAN).review.continues).toBe('plan-2');
  expect(plan.answer().report().text).toBe('Wrote "plan-2.report.md": APPROVED.');
  expect(report(rounds, DONE).decision).toBe('APPROVED');
});
