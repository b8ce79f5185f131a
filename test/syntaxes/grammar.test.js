import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { visit } from 'jsonc-parser';
import { beforeAll, describe, expect, it } from 'vitest';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import { Mentions } from '../../core/features/navigation/mentions.ts';
import { ROUNDS } from '../support/every-reference.js';
import { exampleFiles } from '../support/fixtures.js';
import { asText } from '../support/lsp.js';
import { memoryWorkspace } from '../support/memory-host.js';

const require = createRequire(import.meta.url);
const [{ scopeName, path }] = require('../../package.json').contributes.grammars;
// The stock themes colour these three, and plain strings, each in its own way.
const SCOPES = { id: 'entity.name.type.', reference: 'entity.name.function.', placeholder: 'keyword.control.' };

let grammar;
beforeAll(async () => {
  await oniguruma.loadWASM(readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')));
  const registry = new textmate.Registry({ onigLib: oniguruma, loadGrammar: async () => require(`../../${path}`) });
  grammar = await registry.loadGrammar(scopeName);
});

/** Each token with its innermost scope, and how deep the grammar is at the end. */
function tokenize(text) {
  let stack = textmate.INITIAL;
  let start = 0;
  const tokens = text.split('\n').flatMap((line) => {
    const result = grammar.tokenizeLine(line, stack);
    const lineStart = start;
    stack = result.ruleStack;
    start += line.length + 1;
    return result.tokens.map(({ startIndex, endIndex, scopes }) => ({
      offset: lineStart + startIndex,
      text: line.slice(startIndex, endIndex),
      scope: scopes.at(-1),
      role: Object.keys(SCOPES).find((role) => scopes.at(-1).startsWith(SCOPES[role])),
    }));
  });
  return { tokens, depth: stack.depth };
}

const setApart = (text) => tokenize(text).tokens.flatMap(({ role, text }) => (role ? `${role} ${text}` : []));

describe('agrees with the table of symbols', () => {
  const workspace = memoryWorkspace({ ...exampleFiles(), ...ROUNDS });
  const layouts = { indented: asText, 'on one line': JSON.stringify };
  const cases = workspace.all.flatMap((document) =>
    Object.keys(layouts).map((name) => [document.file, name, document]),
  );

  it.each(cases)('in %s, %s', (_, layout, document) => {
    const text = layouts[layout](document.value);
    const { tokens, depth } = tokenize(text);
    const roles = new Map(tokens.map(({ offset, role }) => [offset, role]));
    const mentions = new Mentions(workspace);
    const wrong = [];
    function compare(offset, path, part) {
      const { defines, reference } = mentions.at(document, path, part) ?? {};
      // A quoted verdict names one of an earlier round, and has a rule of its own.
      const refers = reference || (!part && path.slice(-2).join('/') === 'decision/verdict');
      const allowed = [defines && 'id', refers && 'reference'].filter(Boolean);
      const role = roles.get(offset + 1);
      if (allowed.length ? !allowed.includes(role) : role) wrong.push(`${path.join('/')}: ${role}`);
    }
    visit(text, {
      onObjectProperty: (key, offset, ...rest) => compare(offset, [...rest.at(-1)(), key], 'key'),
      onLiteralValue: (value, offset, ...rest) => typeof value === 'string' && compare(offset, rest.at(-1)()),
    });
    expect(wrong).toEqual([]);
    expect(depth).toBe(1);
  });
});

it.each([
  [
    '{ "id": "[[fill in: a name]]", "to": "[[fill in: x]]" }',
    ['placeholder [[fill in: a name]]', 'placeholder [[fill in: x]]'],
  ],
  ['{ "title": "A [[fill in: \\"what\\"]] b" }', ['placeholder [[fill in: \\"what\\"]]']],
  ['{ "gaps": ["[[fill in: x]]", "a"] }', ['placeholder [[fill in: x]]', 'reference a']],
  ['{ "title": "[[fill in: unclosed", "id": "a" }', ['placeholder [[fill in: unclosed', 'id a']],
  ['{ "body": "Write \\"id\\": \\"a\\"", "title": "id" }', []],
  ['{ "fields": { "id": "a", "from": "b" } }', ['reference id', 'reference from']],
  ['{ "on": true, "key": false, "step": 2, "value": "x" }', []],
  ['{ "title": "unclosed\n"id": "a" }', ['id a']],
  ['{ // "id": "a"\n"id": "b" }', ['id b']],
])('sets apart in %j: %j', (text, expected) => expect(setApart(text)).toEqual(expected));

it('colours the rest as JSON', () => {
  const { tokens } = tokenize('{ "a": [-1.5e3, null, "b\\n"] }');
  expect(Object.fromEntries(tokens.map(({ text, scope }) => [text, scope]))).toMatchObject({
    '"a"': 'support.type.property-name.json',
    '-1.5e3': 'constant.numeric.json',
    null: 'constant.language.json',
    b: 'string.quoted.double.json',
    '\\n': 'constant.character.escape.json',
  });
});
