import { beforeEach, expect, it } from 'vitest';
import { ChangeRounds } from './support.js';

const BASE = { 'sum.js': 'let total = 0;\nfor (const n of all) total += n;\nreturn total;\n', 'old.js': 'gone();\n' };
const NOW = { 'sum.js': 'const start = 0;\nconst total = all.reduce(add, start);\nreturn total;\n' };

let chain;
beforeEach(() => {
  chain = new ChangeRounds(BASE).submit(NOW);
});

const fileOf = (path = 'sum.js', round = chain.file) => chain.host.service.diff(round, [path]).files[0];
const edit = (change, round = chain.file) => chain.host.service.editThread(round, change);
const draft = () => chain.host.service.loadDraft(chain.file).draft;
const said = () => fileOf().threads.map(({ entries }) => entries.map(({ by, text }) => `${by}: ${text}`));
const rewrite = (thread, note) => edit({ kind: 'write', words: thread.entries.at(-1).words, note });

function add(note, { side = 'new', from = 2, to = from, text = fileOf().sides[side].text } = {}) {
  edit({ kind: 'add', lines: { path: 'sum.js', side, from, to }, text, note });
}

function carry(now = NOW) {
  const notes = '## Replies\n\n- added-1: It reads better.\n';
  chain.askForChanges({ comments: [{ path: 'sum.js', from: 2 }] }).submit(now, { notes });
}

it('gives both sides as the round keeps them, with an empty one for a deleted file', () => {
  expect(fileOf().sides).toMatchObject({ old: { text: BASE['sum.js'] }, new: { text: NOW['sum.js'], lines: 3 } });
  expect(fileOf('old.js').sides.new).toMatchObject({ text: '', lines: 0 });
  expect(fileOf('other.js')).toBeUndefined();
});

it('marks the file with its first comment, and takes the mark along with its last', () => {
  add('Why?', { side: 'old', from: 1, to: 2 });
  expect(fileOf().threads).toMatchObject([{ side: 'old', lines: { from: 1, to: 2 } }]);
  expect(draft().answers.verdicts).toEqual({ 'sum-js': 'change' });

  rewrite(fileOf().threads[0], 'Why not a loop?');
  expect(said()).toEqual([['reviewer: Why not a loop?']]);
  rewrite(fileOf().threads[0], '');
  expect(draft().answers).toMatchObject({ added: [] });
  expect(draft().answers.verdicts).toEqual({});
});

it('writes what can be sent, with the lines and a suggestion', () => {
  add('Shorter.\n\n```suggestion\nconst total = sum(all);\n```', { to: 4 });
  expect(chain.host.service.send(chain.file, draft()).kind).toBe('sent');
  expect(chain.agentText).toContain('const total = sum(all);');
  expect(fileOf().threads).toMatchObject([{ lines: { from: 2, to: 3 } }]);
});

it('adds to answers that were sent from elsewhere', () => {
  chain.askForChanges({ comments: [{ path: 'sum.js', from: 1, comment: 'First.' }] });
  add('Second.');
  expect(said()).toEqual([['reviewer: First.'], ['reviewer: Second.']]);
});

it('does not write over words that were changed elsewhere', () => {
  add('One.');
  const [seen] = fileOf().threads;
  rewrite(seen, 'Two.');
  expect(() => rewrite(seen, 'Three.')).toThrow('changed or removed elsewhere');
  expect(said()).toEqual([['reviewer: Two.']]);
});

it('takes a comment or its new words once, although a double click hands them in twice', () => {
  add('Why?');
  add('Why?');
  const [seen] = fileOf().threads;
  rewrite(seen, 'Why so?');
  rewrite(seen, 'Why so?');
  expect(said()).toEqual([['reviewer: Why so?']]);

  add('Why so?', { from: 1 });
  add('And this.');
  expect(said()).toHaveLength(3);
});

it('takes a reply once, although a double click hands it in twice', () => {
  carry();
  const reply = { kind: 'write', words: { id: 'added-1', note: '' }, note: 'Not to me.' };
  edit(reply);
  edit(reply);
  expect(said()).toEqual([['reviewer: Why?', 'agent: It reads better.', 'reviewer: Not to me.']]);
  expect(() => edit({ ...reply, note: 'Other words.' })).toThrow('changed or removed elsewhere');
});

it('follows its lines into a round that takes the place of its own, and never stands on others', () => {
  add('Why?');
  chain.submit({ 'sum.js': `// Adds up.\n${NOW['sum.js']}` });
  expect(fileOf().threads).toMatchObject([{ lines: { from: 3, to: 3 } }]);

  chain.submit({ 'sum.js': 'one();\ntwo();\n' });
  expect(fileOf().threads[0].lines).toBeUndefined();
  expect(said()).toEqual([['reviewer: const total = all.reduce(add, start);', 'reviewer: Why?']]);
});

it('quotes the lines that the reviewer saw, although the round was replaced while they typed', () => {
  chain.submit({ 'sum.js': `// Adds up.\n${NOW['sum.js']}` });
  add('Why?', { text: NOW['sum.js'] });
  expect(fileOf().threads).toMatchObject([{ lines: { from: 3, to: 3 } }]);
});

it('carries a comment with its reply, to answer or to settle', () => {
  carry({ 'sum.js': `// Adds up.\n${NOW['sum.js']}` });
  expect(fileOf().threads).toMatchObject([{ lines: { from: 3 }, carried: { id: 'added-1', isSettled: false } }]);

  edit({ kind: 'write', words: { id: 'added-1', note: '' }, note: 'Not to me.' });
  expect(said()).toEqual([['reviewer: Why?', 'agent: It reads better.', 'reviewer: Not to me.']]);
  expect(draft().answers.verdicts).toEqual({ 'added-1': 'change', 'sum-js': 'change' });

  edit({ kind: 'settle', id: 'added-1', isSettled: true });
  expect(fileOf().threads[0].carried.isSettled).toBe(true);
  expect(draft().answers.verdicts).toEqual({ 'added-1': 'agree' });
});

it('takes no comment in a round that another follows, and settles nothing but a comment', () => {
  const first = chain.file;
  carry();
  const lines = { path: 'sum.js', side: 'new', from: 1, to: 1 };
  expect(() => edit({ kind: 'add', lines, text: NOW['sum.js'], note: 'Late.' }, first)).toThrow('A later round');
  expect(() => edit({ kind: 'settle', id: 'go-ahead', isSettled: true })).toThrow('no longer carries');
});
