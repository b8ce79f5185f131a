import { expect, it } from 'vitest';
import { isWebAddress, parseCodeRef } from '../../../core/base/text/links.ts';
import { nearest } from '../../../core/base/text/nearest.ts';
import { placeholder } from '../../../core/base/text/placeholder.ts';
import { replaceSecrets } from '../../../core/base/text/secrets.ts';
import { parseDateTime, toUtc } from '../../../core/base/text/time.ts';
import { countOf, quote, series, shorten } from '../../../core/base/text/words.ts';

it.each([
  ['buton', 'button'],
  ['tabel', 'table'],
  ['Tab_Bar', 'tab-bar'],
  ['ｔａｂｌｅ', 'table'],
  ['butt', 'button'],
  ['carousel', undefined],
  ['x', undefined],
  ['', undefined],
])('takes %j for %j', (typed, meant) => {
  expect(nearest(typed, ['button', 'table', 'tab-bar', 'y'])).toBe(meant);
});

it.each(['2030-02-29T10:00Z', '2030-01-01T24:00Z', '2030-01-01T10:00', '2030-01-01', '2030-01-01T10:00+25:00'])(
  'refuses the moment %s',
  (text) => {
    expect(parseDateTime(text)).toBeUndefined();
  },
);

it.each([
  ['2030-01-01T01:30+02:00', '2029-12-31T23:30:00Z'],
  ['2030-01-01 10:00:00-0500', '2030-01-01T15:00:00Z'],
  ['2030-01-01t10:00:00.5z', '2030-01-01T10:00:00.500Z'],
  ['2030-01-01T10:00', undefined],
])('converts %s to %s', (text, utc) => {
  expect(toUtc(text)).toBe(utc);
});

it('reads path:line', () => {
  expect(parseCodeRef('src\\a b.ts:12')).toEqual({ path: 'src/a b.ts', line: 12 });
  expect(['a.ts', 'a.ts:0', 'a.ts:1:2'].map(parseCodeRef)).toEqual([undefined, undefined, undefined]);
});

it('knows a web address', () => {
  const texts = ['https://example.com/a', 'HTTP://example.com', 'https://', 'file:///a', 'see https://example.com'];
  expect(texts.filter(isWebAddress)).toEqual(texts.slice(0, 2));
});

it('quotes on one line, without control characters', () => {
  expect(quote('a\n\u001b[31m\u202e')).toBe('"a\\n\\u001b[31m\\u202e"');
});

it('shortens without splitting an emoji', () => {
  expect(shorten('🌱🌱🌱🌱', 3)).toBe('🌱🌱…');
});

it('counts what a long series leaves out', () => {
  expect(series([...'abcde'], 'or', 3)).toBe('a, b or 3 more');
});

it('replaces a whole private key, and keeps the text after it', () => {
  const [begin, end] = ['BEGIN', 'END'].map((word) => `-----${word} PRIVATE KEY-----`);
  expect(replaceSecrets(`Use ${begin}\nabc\n${end} to sign.`, 'X')).toBe('Use X to sign.');
  expect(replaceSecrets(`Use ${begin}\nabc`, 'X')).toBe('Use X');
});

it('lets no bracket end a placeholder early', () => {
  expect(placeholder('a[b[0]]')).toBe('[[fill in: a[b[0] ] ]]');
});

it('hides a key that directly follows another', () => {
  expect(replaceSecrets(`AKIA${'A'.repeat(16)}sk-${'a'.repeat(20)}`, '(hidden)')).toBe('(hidden)(hidden)');
});

it('writes both numbers of a share alike', () => {
  expect([countOf(0, 1, 'part'), countOf(1200, 6000, 'part')]).toEqual(['0 of 1 part', '1,200 of 6,000 parts']);
});
