import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { CLI } from '../../support/lsp.js';

const KINDS = ['decision', 'plan', 'test', 'explain', 'flow', 'backlog', 'findings'];
const PLACEHOLDERS = /\[\[fill in:.*?\]\]/g;
const OUT = 'new.review.json';

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'verdict-init-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const verdict = (...args) => spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: 'utf8' });
const read = (name) => readFileSync(join(folder, name), 'utf8');
const codes = () => JSON.parse(verdict('check', OUT, '--format', 'json').stdout).problems.map(({ code }) => code);

function started(kind, title, name = OUT) {
  expect(verdict('init', kind, name, '--title', title)).toMatchObject({ status: 0, stderr: '' });
  return JSON.parse(read(name));
}

it.each(KINDS)('the %s starter has no problems but its placeholders', (kind) => {
  started(kind, 'A garden');
  const placeholders = read(OUT).match(PLACEHOLDERS);
  expect(codes()).toEqual(placeholders.map(() => 'nothing-left-to-fill-in'));
  writeFileSync(join(folder, OUT), read(OUT).replace(PLACEHOLDERS, 'Words'));
  expect(codes()).toEqual([]);
});

it('gives findings their fields, and one verdict that leaves a finding open', () => {
  const { fields, verdictSet } = started('findings', 'The shed');
  expect(fields.map(({ key }) => key)).toEqual(['class', 'criterion', 'evidence', 'risk', 'outcome', 'remedy']);
  expect(verdictSet.options.map(({ label, tone }) => `${label}: ${tone}`)).toEqual([
    'Accept: positive',
    'Narrow: positive',
    'Reject: positive',
    'Acknowledge: positive',
    'Needs owner: neutral',
  ]);
});

describe('the id', () => {
  it.each([
    ['Größe', /^grosse-\w{6}$/],
    ['sk-learn for the whole garden', /^sk\.learn-for-the-whole-garden-\w{6}$/],
  ])('of %j is readable, and passes for no secret', (title, id) => {
    expect(started('plan', title).id).toMatch(id);
  });

  it('is fresh for the same title', () => {
    expect(started('plan', 'A garden').id).not.toBe(started('plan', 'A garden', 'other.review.json').id);
  });

  it.each([
    ['Crème brûlée: "yes" or $no?', /^creme-brulee-yes-or-no-[0-9a-f]{6}$/],
    ['庭 🌱', /^review-[0-9a-f]{6}$/],
    ['long '.repeat(39).trim(), /^(long-){8}[0-9a-f]{6}$/],
  ])('is valid for the title %j, which is kept', (title, id) => {
    expect(started('plan', title)).toMatchObject({ title, id: expect.stringMatching(id) });
  });
});

it('leaves a placeholder where no title is given', () => {
  verdict('init', 'plan', OUT);
  expect(JSON.parse(read(OUT)).title).toMatch(PLACEHOLDERS);
});

it('never overwrites a file', () => {
  writeFileSync(join(folder, OUT), 'mine');
  expect(verdict('init', 'plan', OUT)).toMatchObject({ status: 2, stderr: expect.stringContaining('already exists') });
  expect(read(OUT)).toBe('mine');
});

it.each([
  [['plan'], 'verdict init KIND OUT'],
  [['plann', OUT], 'Did you mean "plan"?'],
  [['constructor', OUT], '"backlog" or "findings"'],
  [['plan', 'a.feedback.json'], 'End its name in ".review.json"'],
  [['plan', 'notes.txt'], 'End its name in ".review.json"'],
  [['plan', `nowhere/${OUT}`], 'no such file or directory'],
  [['plan', OUT, '--title', ' '], 'The title is empty'],
  [['plan', OUT, '--title', '🌱'.repeat(201)], 'has 201 characters'],
  [['plan', OUT, '--title', `AKIA${'A'.repeat(16)}`], 'Remove it'],
])('refuses %j and writes nothing', (args, words) => {
  expect(verdict('init', ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  expect(readdirSync(folder)).toEqual([]);
});
