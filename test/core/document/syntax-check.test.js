import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Source } from '../../../core/document/source.ts';
import { SpanIndex } from '../../../core/document/span-index.ts';
import { hasMoreKeys, parseStrictly, recoverValue } from '../../../core/document/syntax.ts';
import { checkSyntax } from '../../../core/document/syntax-check.ts';
import { pathsIn, plain, value } from './any-json.js';

const typed = fc.constantFrom(
  '',
  '"',
  ',',
  ':',
  '{',
  '}',
  '[',
  ']',
  '\n',
  '\r\n',
  '\\',
  'x',
  '1.',
  '// c\n',
  '/* c */',
);
const edit = fc.record({ at: fc.nat(), removed: fc.nat(1), typed });
const damaged = fc.tuple(value, fc.array(edit, { minLength: 1, maxLength: 2 })).map(([root, edits]) =>
  edits.reduce(
    (text, { at, removed, typed }) => {
      // Most faults of interest lie at the end of a line.
      const ends = [...text.matchAll(/,?$/gm)].map(({ index }) => index);
      const offset = at % 3 ? ends[at % ends.length] : at % (text.length + 1);
      return text.slice(0, offset) + typed + text.slice(offset + removed);
    },
    JSON.stringify([root, { a: 1, b: 'two' }], null, 2),
  ),
);

it('finds a fault exactly where JSON.parse refuses the text', () => {
  const property = fc.property(damaged, (text) => {
    expect(checkSyntax(new Source(text)).faults.length > 0).toBe(parseStrictly(text) === undefined);
  });
  fc.assert(property, { seed: 2030, numRuns: 1000 });
});

it('mends a text that has one reading to the value and the spans of its syntax tree', () => {
  let compared = 0;
  const property = fc.property(damaged, (text) => {
    const source = new Source(text);
    const { faults, mended } = checkSyntax(source);
    if (!mended || faults.length === 0 || !faults.every((fault) => fault.isUnambiguous)) return;
    compared += 1;
    const root = JSON.parse(mended);
    expect(root).toEqual(recoverValue(source.tree));
    const paths = pathsIn(root);
    if (hasMoreKeys(mended, paths.filter((path) => typeof path.at(-1) === 'string').length)) return;
    for (const path of paths) expect(new SpanIndex(mended).spanAt(path)).toEqual(plain(source.spanAt(path)));
  });
  fc.assert(property, { seed: 2030, numRuns: 1000 });
  expect(compared).toBeGreaterThan(50);
});

it.each([
  ['an open text', '{\n  "a": "one,\n  "b": 2\n}', { a: 'one,', b: 2 }],
  ['an open text before CRLF', '[\r\n  "one\r\n]', ['one']],
  ['an open key', '{\n  "a": 1,\n  "c\n  "b": 2\n}', { a: 1, b: 2 }],
  ['a key alone, first', '{\n  "c",\n  "b": 2\n}', { b: 2 }],
  ['a key alone, last', '{\n  "a": 1,\n  "c"\n}', { a: 1 }],
  ['a key with no value', '{\n  "a": 1,\n  "c":\n  "b": [2]\n}', { a: 1, b: [2] }],
  ['a key with no value before a comma', '{"a": 1, "c": , "b": 2}', { a: 1, b: 2 }],
])('keeps all else around %s', (_name, text, expected) => {
  const { faults, mended } = checkSyntax(new Source(text));
  expect(faults.map((fault) => fault.isUnambiguous)).toEqual([false]);
  expect([JSON.parse(mended), mended.length]).toEqual([expected, text.length]);
});
