import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CODES } from '../../../core/base/problem-codes.ts';

const page = readFileSync(new URL('../../../docs/rules.md', import.meta.url), 'utf8');
const entries = page
  .split(/^### /m)
  .slice(1)
  .map((entry) => entry.split(/(?:\r?\n)+/));

it('has one heading for each code, and for nothing else', () => {
  expect(entries.map(([heading]) => heading).sort()).toEqual([...CODES].sort());
});

it('gives each its severity and an explanation', () => {
  const unexplained = entries.filter(([, text]) => !/^(Error|Warning)[^.]*\. .{30}/.test(text));
  expect(unexplained).toEqual([]);
});
