import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readDocument } from '../../../core/document/read.ts';
import { Source } from '../../../core/document/source.ts';
import { SpanIndex } from '../../../core/document/span-index.ts';
import { hasMoreKeys } from '../../../core/document/syntax.ts';
import { layout, pathsIn, plain, value } from './any-json.js';

it('finds each path, and each that is missing, where the syntax tree does', () => {
  const property = fc.property(value, layout, (root, indent) => {
    const text = ` ${JSON.stringify(root, null, indent)}\n`;
    const [skimmed, parsed] = [new Source(text, new SpanIndex(text)), new Source(text)];
    for (const path of pathsIn(root).flatMap((found) => [found, [...found, 'missing']])) {
      for (const part of [undefined, 'key'])
        expect(skimmed.spanAt(path, part)).toEqual(plain(parsed.spanAt(path, part)));
    }
    const keys = pathsIn(root).filter((path) => typeof path.at(-1) === 'string').length;
    expect([hasMoreKeys(text, keys), hasMoreKeys(`{"a" : 1, "a"\n: ${text}}`, keys + 1)]).toEqual([false, true]);
  });
  fc.assert(property, { seed: 2030, numRuns: 500 });
});

it('takes the last of a repeated key, however it is spelled', () => {
  const { source } = readDocument('a.review.json', '{"a": 1, "\\u0061": 22}');
  expect(plain(source.spanAt(['a']))).toEqual({ offset: 19, length: 2 });
});
