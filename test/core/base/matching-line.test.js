import { expect, it } from 'vitest';
import { matchingLine } from '../../../core/base/text/matching-line.ts';

it.each([
  ['nothing changed', 'a b c', 'a b c', [0, 1, 2]],
  ['lines were added', 'a b c', 'x a y z b c', [1, 4, 5]],
  ['lines were removed', 'a b c d', 'a d', [0, 1, 1, 1]],
  ['the end was removed', 'a b c', 'a', [0, 0, 0]],
  ['lines were reworded', 'a b c d', 'x a B C d', [1, 2, 3, 4]],
  ['three lines became one', 'a b c d e', 'a X e', [0, 1, 1, 1, 2]],
])('finds each line where %s', (_, from, to, expected) => {
  const [before, after] = [from.replaceAll(' ', '\n'), to.replaceAll(' ', '\r\n')];
  expect(from.split(' ').map((_, line) => matchingLine(before, line, after))).toEqual(expected);
});

it('keeps the number of a line, within the text, where two long texts have nothing in common', () => {
  const lines = (word, length) => Array.from({ length }, (_, line) => `${word} ${line}`).join('\n');
  expect([7, 2999].map((line) => matchingLine(lines('old', 3000), line, lines('new', 2000)))).toEqual([7, 1999]);
});
