import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { example } from '../../desk/desk.js';
import { folderWith } from '../../support/folder.js';
import { CLI } from '../../support/lsp.js';

const INPUTS = { workforce: ['workforce-2', 'workforce-1'], bill: ['bill'], cost: ['cost'], contract: ['contract'] };
const COST = { 'cost.json': example('cost') };

it.each(Object.entries(INPUTS))('prints the %s result, and writes a review that passes the check', (kind, names) => {
  const files = Object.fromEntries(names.map((name) => [`${name}.json`, example(name)]));
  const folder = folderWith(files);
  const { status, stdout, stderr } = folder.verdict('desk', kind, ...Object.keys(files), '--review', 'a.review.json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toHaveProperty('data');
  expect(stderr).toMatch(/Wrote a\.review\.json with \d+ items to judge\.\n$/);
  expect(folder.verdict('check', 'a.review.json').stdout).toContain('Checked 1 file: no problems.');
});

it('reads a file as Windows saves it', () => {
  const saved = `\ufeff${JSON.stringify(example('cost'), null, '\t').replaceAll('\n', '\r\n')}`;
  const { stdout } = folderWith({ 'cost.json': saved }).verdict('desk', 'cost', 'cost.json');
  expect(JSON.parse(stdout).data.effective_price_per_resolution).toBe(1.07);
});

it('says on standard error that a page is missing', () => {
  const { status, stderr } = folderWith({ 'a.json': example('workforce-2') }).verdict('desk', 'workforce', 'a.json');
  expect(status).toBe(0);
  expect(stderr).toContain('The first page is missing.');
});

it('reports an invalid input to people and to programs, and writes nothing', () => {
  const folder = folderWith({ 'cost.json': { ...example('cost'), bill_total: -5 } });
  const { status, stdout, stderr } = folder.verdict('desk', 'cost', 'cost.json', '--review', 'a.review.json');
  const message = '"bill_total" must be at least 0, but is -5.';
  expect([status, stderr]).toEqual([1, `cost.json:3:17: bill_total: ${message}\n`]);
  expect(JSON.parse(stdout)).toMatchObject({ code: 'invalid_params', fields: { bill_total: [message] } });
  expect(folder.has('a.review.json')).toBe(false);
});

it.each([
  [[], 'Call it like this'],
  [['cost'], 'Call it like this'],
  [['costs', 'cost.json'], 'Did you mean "cost"?'],
  [['cost', 'cost.json', 'a.review.json'], 'takes one file'],
  [['cost', 'gone.json'], 'Cannot read gone.json'],
  [['cost', 'cost.json', '--review', 'a.txt'], 'End its name in ".review.json"'],
  [['cost', 'cost.json', '--review', 'cost.json'], 'Cannot write cost.json: file already exists'],
])('refuses the call %j', (args, words) => {
  const folder = folderWith(COST);
  expect(folder.verdict('desk', ...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
  expect(folder.json('cost.json')).toEqual(example('cost'));
});

it('is in no bundle but its own', () => {
  const holdsDesk = (name) => /metrx\.workforce|\[big\.js\]/.test(readFileSync(join(dirname(CLI), name), 'utf8'));
  expect(['cli.js', 'desk.js', 'extension.js', 'server.js', 'panel.js'].filter(holdsDesk)).toEqual(['desk.js']);
});
