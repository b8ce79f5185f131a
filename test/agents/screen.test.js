import { describe, expect, it } from 'vitest';
import { Screen } from '../../agents/status/screen.ts';

const HUGE = 2 ** 31 - 1;

async function shown(...pieces) {
  const screen = new Screen({ columns: 10, rows: 4 });
  for (const piece of pieces) await screen.write(piece);
  return screen.lines();
}

describe('a huge count in an escape sequence', () => {
  const THREE_LINES = 'one\r\ntwo\r\nthree\x1b[2;2H';

  it.each([
    ['I', ['one', 'two      x', 'three']],
    ['Z', ['one', 'xwo', 'three']],
    ['L', ['one', 'x']],
    ['M', ['one', 'x']],
    ['S', ['', ' x']],
    ['T', ['', ' x']],
  ])('goes as far as the screen does, before %s', async (final, lines) => {
    expect(await shown(`${THREE_LINES}\x1b[${HUGE}${final}x`)).toEqual(lines);
  });

  it.each([
    ['whole', [`a\x1b[${HUGE}b`]],
    ['in pieces', ['a\x1b[2147', '483647', 'b']],
    ['beyond 32 bits', [`a\x1b[${'9'.repeat(40)}b`]],
    ['after the one-character introducer', [`a\x9b${HUGE}b`]],
    ['with more parameters', [`a\x1b[${HUGE}:1;${HUGE}b`]],
  ])('repeats a character for one row, written %s', async (_, pieces) => {
    expect(await shown(...pieces)).toEqual(['a'.repeat(11)]);
  });

  it('repeats a character with many marks only once', async () => {
    const marked = `a${'\u0301'.repeat(50)}`;
    expect(await shown(`${marked}\x1b[${HUGE}b`)).toEqual([marked + marked]);
  });

  it('leaves the screen usable, whatever the sequence', async () => {
    const finals = Array.from({ length: 63 }, (_, index) => String.fromCharCode(64 + index));
    const sequences = ['', '?', '>', '='].flatMap((prefix) =>
      ['', ...' !"#$\''].flatMap((middle) => finals.map((final) => `a\x1b[${prefix}${HUGE};${HUGE}${middle}${final}`)),
    );
    expect(await shown(sequences.join(''), '\x1b[2J\x1b[Hdone')).toEqual(['done']);
  });
});

it('carries out a small or absent count as it is', async () => {
  expect(await shown('a\x1b[3b\r\nb\x1b[b\r\nc\x1b[T')).toEqual(['', 'aaaa', 'bb', 'c']);
});
