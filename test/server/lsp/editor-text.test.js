import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { LONG_TEXT } from '../../../core/base/text/long-texts.ts';
import { EditorText } from '../../../server/lsp/editor-text.ts';

const picture = (letter) => `data:image/png;base64,${letter.repeat(LONG_TEXT)}`;
const [A, B] = [picture('A'), picture('B')];
const LINES = ['{', '"a": "one",', `"b": "${A}", "c": 1,`, '"d": [', `"${B}"`, '],', '"e": "two"', '}'];

const open = (text) => EditorText.sync.create('untitled:a', 'review-json', 1, text);
const at = (line, character) => ({ line, character });
const insert = (position, text) => ({ range: { start: position, end: position }, text });

const position = fc.record({
  line: fc.nat(LINES.length),
  character: fc.oneof(fc.nat(12), fc.integer({ min: A.length, max: A.length + 20 })),
});
const typed = fc.constantFrom('', 'x', '"', ',', '\n', '\r', '\\u0000', '\\u00001', `"${picture('C')}"`);
const change = fc.oneof(
  { weight: 8, arbitrary: fc.tuple(position, typed).map(([start, text]) => insert(start, text)) },
  { weight: 3, arbitrary: fc.record({ range: fc.record({ start: position, end: position }), text: typed }) },
  { weight: 1, arbitrary: fc.record({ text: fc.constantFrom('{}', `["${B}"]`) }) },
);
const events = fc.array(fc.array(change, { minLength: 1, maxLength: 3 }), { maxLength: 6 });

/** Gives the change as an editor would send it: with positions that are in the text. */
function apply(document, { range, text }) {
  const within = (position) => document.positionAt(document.offsetAt(position));
  const sent = range ? { range: { start: within(range.start), end: within(range.end) }, text } : { text };
  TextDocument.update(document, [sent], 0);
  return sent;
}

function outcomeOf(parse) {
  try {
    return JSON.stringify(parse());
  } catch {
    return 'refused';
  }
}

it('has the text and the value that a plain document has, after any edits', () => {
  const property = fc.property(fc.constantFrom('\n', '\r\n'), events, (lineEnd, all) => {
    const editor = open(LINES.join(lineEnd));
    const plain = TextDocument.create('', '', 1, LINES.join(lineEnd));
    for (const [index, drawn] of all.entries()) {
      const changes = drawn.map((edit) => apply(plain, edit));
      const { text, version } = EditorText.sync.update(editor, changes, index + 2);
      const expected = plain.getText();
      expect([text.whole === expected, version]).toEqual([true, index + 2]);
      expect(outcomeOf(() => text.parse()) === outcomeOf(() => JSON.parse(expected))).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it.each([
  ['a key on another line', insert(at(1, 7), 'x')],
  ['a key on the line of a picture', insert(at(2, 1), 'x')],
  ['a pasted picture', insert(at(6, 6), `${picture('C')}", "f": "`)],
])('keeps the pictures out of its short text after %s', (_, edit) => {
  const { text } = EditorText.sync.update(open(LINES.join('\n')), [edit], 2);
  expect(text.short).not.toContain('base64');
});
