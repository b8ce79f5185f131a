import { expect, test } from 'vitest';
import { LONG_TEXT } from '../../../core/base/text/long-texts.ts';
import { PicturedSource } from '../../../core/document/abridged-source.ts';
import { AbridgedText } from '../../../core/document/abridged-text.ts';
import { Source } from '../../../core/document/source.ts';

const parseJson = (json) => AbridgedText.of(json).parse();
const picture = (letter) => `data:image/png;base64,${letter.repeat(LONG_TEXT)}`;
const [A, B] = [picture('A'), picture('B')];

test.each([
  ['alone', `"${A}"`],
  ['in lists and objects', `{"a": ["${A}", {"b": "${B}"}], "c": "${A}"}`],
  ['under keys that an object puts in another order', `{"2": "${A}", "1": "${B}"}`],
  ['under the key __proto__', `{"__proto__": "${A}"}`],
  ['under a repeated key', `{"a": "${A}", "a": "${B}"}`],
  ['as a key', `{"${A}": "${B}"}`],
  ['after a quote in a longer text', `["say \\"${A}", "${B}"]`],
  ['before a quote in a longer text', `["${A}\\" it said", "${B}"]`],
  ['with escaped slashes', `["${A.replace('/', '\\/')}", "${B}"]`],
  ['beside a text that looks like a stand-in', `["\\u00000", "${A}"]`],
  ['with a short one', `["data:image/png;base64,AA", "${A}"]`],
])('a picture %s is read as JSON.parse reads it, the second time too', (_, json) => {
  const expected = JSON.stringify(JSON.parse(json));
  expect(JSON.stringify(parseJson(json))).toBe(expected);
  expect(JSON.stringify(parseJson(json))).toBe(expected);
});

test.each([
  ['holds a line end', `["${A}\n"]`],
  ['is not closed', `["${A}]`],
  ['has no quotes', `["a", ${A}, "b"]`],
  ['lacks a comma', `["${A}" "${B}"]`],
])('a picture that %s is refused', (_, json) => {
  expect(() => parseJson(json)).toThrow(SyntaxError);
});

test('a place is where it is in the whole text, on the line of a picture too', () => {
  const json = `{\n"a": "${A}", "b": [1, 2],\n"c": {"d": true},\n"${B}": {\n"e": 3}\n}`;
  const [abridged, plain] = [new PicturedSource(AbridgedText.of(json)), new Source(json)];
  const paths = [[], ['a'], ['b'], ['b', 1], ['c'], ['c', 'd'], ['c', 'none'], [B], [B, 'e']];
  for (const part of [undefined, 'key']) {
    expect(paths.map((path) => abridged.rangeAt(path, part))).toEqual(paths.map((path) => plain.rangeAt(path, part)));
  }
  expect(abridged.rangeAt(['b', 1]).start).toEqual({ line: 1, character: A.length + 18 });
});
