import { expect, test } from 'vitest';
import { cloneOf, repositoryWith } from '../changes/support.js';
import { sendAnswers } from '../hooks/support.js';

const START = { 'a.js': 'one\ntwo\n', 'b.js': 'b\n' };
const PASSED = { status: 0, stdout: expect.stringContaining('no problems') };
const gate = (folder, ...flags) => folder.verdict('check', 'reviews', '--require-settled', ...flags);

function accept(folder, ...call) {
  const review = folder.verdict(...call, '--dir', 'reviews', '--no-open').stdout.trim();
  sendAnswers(folder, review);
  return review;
}

test('passes in any full clone of an accepted change, until the code moves', () => {
  const folder = repositoryWith(START);
  folder.write({ 'a.js': 'one\nthree\n', 'new.js': 'new\n' });
  accept(folder, 'diff');
  folder.commit();
  const clone = cloneOf(folder, '-c', 'core.autocrlf=true');
  expect(clone.read('a.js')).toBe('one\r\nthree\r\n');
  expect(gate(clone)).toMatchObject(PASSED);

  clone.commit({ 'b.js': 'other\n' });
  const { status, stdout } = gate(clone, '--format', 'json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, problems: [{ code: 'code-is-as-accepted', pointer: '/id' }] });

  expect(gate(cloneOf(folder, '--depth', '1'))).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/code-can-be-compared: .* lacks the commit .* --unshallow/),
  });
});

test('takes neither the notes nor what lay about before the plan for a move', () => {
  const folder = repositoryWith(START);
  folder.write({ 'plan.md': '# Count\n\n## Go on\n\nEdit a.js.\n', 'scratch.txt': 'mine\n' });
  const plan = accept(folder, 'plan', 'plan.md');
  expect(folder.verdict('plan', 'plan.md', '--dir', 'reviews').stdout).toContain(`verdict diff --plan ${plan}`);
  folder.write({ 'a.js': 'one\nthree\n', 'notes.md': '# Count\n\n## Three\n\nIn a.js.\n' });
  const change = accept(folder, 'diff', '--plan', plan, '--notes', 'notes.md');
  expect(folder.verdict('report', change).stdout).toContain('APPROVED');

  folder.git('add', 'a.js', 'plan.md', 'reviews');
  folder.git('commit', '-m', 'Work');
  const clone = cloneOf(folder);
  expect(gate(clone)).toMatchObject(PASSED);
  clone.write({ 'a.js': 'other\n' });
  expect(clone.verdict('report', change).stdout).toMatch(/SUPERSEDED: a\.js has changed.* Have the change reviewed/);
});

test('does not pass a folder without a review', () => {
  expect(gate(repositoryWith({ 'reviews/.keep': '' }))).toMatchObject({ status: 2, stdout: '' });
});

test('names a next step for a change that is opened by itself', () => {
  const folder = repositoryWith(START);
  folder.write({ 'b.js': 'c\n' });
  const { file } = folder.diff();
  folder.answer(file, 'go-ahead');
  expect(folder.verdict('open', file).stdout).toContain('Mend the code, and run verdict diff again');
});
