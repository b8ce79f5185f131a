import { expect, test, vi } from 'vitest';
import { LIMITS } from '../../../core/base/limits.ts';
import { LONG_TEXT, memoizeLongTexts } from '../../../core/base/text/long-texts.ts';

function lastLetters() {
  const compute = vi.fn((text) => text.at(-1));
  return { compute, lastOf: memoizeLongTexts(compute) };
}

test('a long text is computed once, and one of the same length by itself', () => {
  const { compute, lastOf } = lastLetters();
  const endingIn = (letter) => letter.padStart(LONG_TEXT * 2, '.');
  expect([...'abab'].map((letter) => lastOf(endingIn(letter)))).toEqual([...'abab']);
  expect(compute).toHaveBeenCalledTimes(2);
});

test('a short text is not kept', () => {
  const { compute, lastOf } = lastLetters();
  expect([lastOf('ab'), lastOf('ab')]).toEqual(['b', 'b']);
  expect(compute).toHaveBeenCalledTimes(2);
});

test('past the size of one file, the text that was used longest ago is dropped', () => {
  const { compute, lastOf } = lastLetters();
  for (const letter of 'abacab') lastOf(letter.padStart(LIMITS.fileBytes / 2, '.'));
  expect(compute.mock.results.map(({ value }) => value)).toEqual([...'abcb']);
});
