import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Source } from '../../../core/document/source.ts';
import { SpanIndex } from '../../../core/document/span-index.ts';

const awkward = fc.string({
  unit: fc.constantFrom('"', '\\', ':', ',', '{', ']', ' ', '\n', 'a', '0', '🌱'),
  maxLength: 4,
});
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(awkward, fc.constantFrom(null, true, -1.5e-7, 'long'.repeat(600))),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(awkward, tie('value'), { maxKeys: 3 }),
  ),
}));
const layout = fc.constantFrom('', '\t', ' \r');

function pathsIn(root) {
  if (typeof root !== 'object' || root === null) return [[]];
  const keys = Array.isArray(root) ? [...root.keys()] : Object.keys(root);
  return [[], ...keys.flatMap((key) => pathsIn(root[key]).map((path) => [key, ...path]))];
}

const plain = ({ offset, length }) => ({ offset, length });

it('finds each path, and each that is missing, where the syntax tree does', () => {
  const property = fc.property(value, layout, (root, indent) => {
    const text = ` ${JSON.stringify(root, null, indent)}\n`;
    const [skimmed, parsed] = [new Source(text, new SpanIndex(text)), new Source(text)];
    for (const path of pathsIn(root).flatMap((found) => [found, [...found, 'missing']])) {
      for (const part of [undefined, 'key'])
        expect(skimmed.spanAt(path, part)).toEqual(plain(parsed.spanAt(path, part)));
    }
    expect(new SpanIndex(text).keys).toBe(pathsIn(root).filter((path) => typeof path.at(-1) === 'string').length);
  });
  fc.assert(property, { seed: 2030, numRuns: 500 });
});

it('takes the last of a repeated key, however it is spelled', () => {
  expect(new SpanIndex('{"a": 1, "\\u0061": 22}').spanAt(['a'])).toEqual({ offset: 19, length: 2 });
});
