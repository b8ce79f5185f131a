import { describe, expect, test } from 'vitest';
import { Failure } from '../../../core/index.ts';
import { PlanRounds, planWith } from '../plan/support.js';
import { ChangeRounds, changeBetween } from './support.js';

const START = { 'a.js': 'a\n', 'b.js': 'b\n' };
const FIRST = { ...START, 'a.js': 'a1\n' };
const SECOND = { ...FIRST, 'a.js': 'a2\n', 'c.js': 'c\n' };

/** What the gate says of the folder, with `code` checked out. */
function gate({ host }, code, bases = [START, FIRST]) {
  const recompare = ({ base }) =>
    bases.map((one) => changeBetween(one, code)).find(({ compared }) => compared.base === base).files;
  const { problems } = host.service.checkSettled({ paths: ['.verdict'], recompare });
  return problems.map(({ code, message }) => `${code}: ${message.replace(/ Have that reviewed.*/, '')}`);
}
const moved = (files) => `code-is-as-accepted: Since this change was accepted, ${files}.`;

describe('a chain', () => {
  test('fails until it is answered with nothing open', () => {
    const rounds = new ChangeRounds(START).submit(FIRST);
    expect(gate(rounds, FIRST)).toEqual([
      'chain-is-settled: This round is not answered yet. It waits for the reviewer.',
    ]);
    rounds.answer({ verdicts: { 'a-js': 'change' } });
    expect(gate(rounds, FIRST)).toEqual(['chain-is-settled: 1 point is open: "a.js".']);
    expect(gate(rounds.submit(SECOND).answer(), SECOND)).toEqual([]);
  });

  test('fails without the answers to an earlier round', () => {
    const rounds = new ChangeRounds(START).submit(FIRST).askForChanges();
    const feedback = rounds.file.replace('.review.', '.feedback.');
    rounds.submit(SECOND).answer().host.remove(feedback);
    expect(gate(rounds, SECOND).join()).toMatch(/^each-round-continues-the-one-before: .* has no feedback/);
  });

  test('is not made of feedback alone', () => {
    const rounds = new ChangeRounds(START).submit(FIRST).answer();
    rounds.host.remove(rounds.file);
    expect(() => gate(rounds, FIRST)).toThrow('There is only feedback');
  });

  test('fails on a change that a revised plan has left behind', () => {
    const plan = new PlanRounds(planWith(['Edit', 'Edit a.js.'])).answer();
    new ChangeRounds(START, { host: plan.host, plan: plan.file }).submit(FIRST);
    plan.submit(planWith(['Edit', 'Edit b.js.'])).answer();
    expect(gate(plan, FIRST).join()).toContain('This round is not answered yet');
  });
});

describe('an accepted change', () => {
  const accepted = () => new ChangeRounds(START).submit(FIRST).answer();

  test.each([
    [{ ...FIRST, 'a.js': 'x\n' }, 'a.js has changed'],
    [START, 'a.js has changed'],
    [{ ...FIRST, 'b.js': 'x\n', 'new.js': '' }, 'b.js has changed and new.js has been added'],
    [{ 'a.js': 'a1\n' }, 'b.js has been removed'],
  ])('fails with the code %j', (code, files) => {
    expect(gate(accepted(), code)).toEqual([moved(files)]);
  });

  test('passes where a rename is seen as a deletion and an addition', () => {
    const code = { 'a.js': 'a\n', 'c.js': 'b\n' };
    expect(gate(new ChangeRounds(START).submit(code, { renames: { 'c.js': 'b.js' } }).answer(), code)).toEqual([]);
  });

  test('fails where the code cannot be seen, or the kept files are lost', () => {
    const rounds = accepted();
    const recompare = () => {
      throw new Failure('file', 'No git.');
    };
    const { problems } = rounds.host.service.checkSettled({ paths: ['.verdict'], recompare });
    expect(problems).toMatchObject([{ code: 'code-can-be-compared', severity: 'error', message: /No git\.$/ }]);
    rounds.host.remove(rounds.file.replace('.review.json', '.files'));
    expect(gate(rounds, FIRST).join()).toMatch(/^code-can-be-compared: .* is not beside this review/);
  });

  test('may be altered by a later one, and by nothing else', () => {
    const { host } = accepted();
    const later = new ChangeRounds(FIRST, { host }).submit(SECOND).answer();
    expect(gate(later, SECOND)).toEqual([]);
    expect(gate(later, { ...SECOND, 'a.js': 'a1\n' })).toEqual([moved('a.js has changed')]);
    expect(gate(later, { ...SECOND, 'd.js': '' })).toEqual([moved('d.js has been added')]);
  });

  test('does not let a later one hide an edit to its files that nobody saw', () => {
    const { host } = accepted();
    const edited = { ...FIRST, 'a.js': 'unseen\n' };
    const code = { ...edited, 'b.js': 'b1\n' };
    const later = new ChangeRounds(edited, { host }).submit(code).answer();
    expect(gate(later, code, [START, edited])).toEqual([moved('a.js has changed')]);
  });
});
