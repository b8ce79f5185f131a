import { expect, test } from 'vitest';
import { refInCode, refOfAddress } from '../../../core/base/markdown/file-refs.ts';
import { spansOf, withoutBackticks } from '../../../core/base/text/code-spans.ts';

test.each([
  ['src/a.ts:3', 'src/a.ts:3'],
  ['my src/a b.ts:3-9', 'my src/a b.ts:3-9'],
  ['README.md:35–152', 'README.md:35-152'],
  ['a.ts:3:14', 'a.ts:3'],
  ['a.md:25, 151-152', 'a.md:25'],
  ['.gitignore:6', '.gitignore:6'],
  ['Makefile:2', 'Makefile:2'],
  ['app/[id]/(shop)/page.tsx:4', 'app/[id]/(shop)/page.tsx:4'],
])('the code %s names %s', (code, ref) => {
  expect(refInCode(code)).toBe(ref);
});

test.each([
  'Math.max',
  'a.ts:0',
  ':23',
  '1:05',
  'node:20',
  'library/node:20',
  'localhost:3000',
  '127.0.0.1:80',
  'example.com:443',
  'http://a.b:80',
  'HOST=db.main:5432',
])('the code %s names no file', (code) => {
  expect(refInCode(code)).toBeUndefined();
});

test.each([
  ['docs/My%20plan.md', 'docs/My plan.md'],
  ['docs/100%.md', 'docs/100%.md'],
  ['../plan.md#steps', '../plan.md'],
  ['a.ts#L3-L9', 'a.ts:3-9'],
  ['bin/run:3', 'bin/run:3'],
  ['file:///project/a.ts#L3', '/project/a.ts:3'],
  ['file:///C:/project/a.ts', 'C:/project/a.ts'],
])('the address %s names %s', (address, ref) => {
  expect(refOfAddress(address)).toBe(ref);
});

test.each([
  'x',
  '#steps',
  'tel:123',
  'mailto:a@b.c',
  'command:a.b',
  '//host/a.ts',
  'file://host/a.ts',
  'example.com/a',
])('the address %s names no file', (address) => {
  expect(refOfAddress(address)).toBeUndefined();
});

test('backticks pair by their number, and one alone stays', () => {
  expect(spansOf('a `` `b` `` c')).toEqual([
    { text: 'a ', isCode: false },
    { text: '`b`', isCode: true },
    { text: ' c', isCode: false },
  ]);
  expect(withoutBackticks('`a` and `b`, it`s')).toBe('a and b, it`s');
});
