import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith } from '../../support/folder.js';
import { sendAnswers } from '../hooks/support.js';

const USER = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
const gitIn = ({ root }, ...args) => execFileSync('git', [...USER, ...args], { cwd: root, stdio: 'ignore' });
const gate = (folder, ...flags) => folder.verdict('check', 'reviews', '--require-settled', ...flags);

function commit(folder) {
  gitIn(folder, 'add', '--all');
  gitIn(folder, 'commit', '-m', 'Work');
}

function accept(folder, ...call) {
  const review = folder.verdict(...call, '--dir', 'reviews', '--no-open').stdout.trim();
  sendAnswers(folder, review);
  return review;
}

function cloneOf({ root }, ...options) {
  const clone = folderWith();
  gitIn(clone, 'clone', ...options, pathToFileURL(root).href, '.');
  return clone;
}

function project() {
  const folder = folderWith({ 'a.js': 'one\ntwo\n', 'b.js': 'b\n' });
  gitIn(folder, 'init', '-b', 'main');
  commit(folder);
  return folder;
}

test('passes in any full clone of an accepted change, until the code moves', () => {
  const folder = project();
  folder.write({ 'a.js': 'one\nthree\n', 'new.js': 'new\n' });
  accept(folder, 'diff');
  commit(folder);
  const clone = cloneOf(folder, '-c', 'core.autocrlf=true');
  expect(clone.read('a.js')).toBe('one\r\nthree\r\n');
  expect(gate(clone)).toMatchObject({ status: 0, stdout: expect.stringContaining('no problems') });

  clone.write({ 'b.js': 'other\n' });
  commit(clone);
  const { status, stdout } = gate(clone, '--format', 'json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, problems: [{ code: 'code-is-as-accepted', pointer: '/id' }] });

  expect(gate(cloneOf(folder, '--depth', '1'))).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/code-can-be-compared: .* lacks the commit .* --unshallow/),
  });
});

test('does not pass a folder without a review', () => {
  expect(gate(folderWith({ 'reviews/.keep': '' }))).toMatchObject({ status: 2, stdout: '' });
});
