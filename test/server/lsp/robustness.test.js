// Whatever the text and wherever the cursor, every feature answers. VERDICT_RUNS asks for a longer search.
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { fault, withFault } from '../../core/check/mutants.js';
import { ROUNDS } from '../../support/every-reference.js';
import { exampleFiles } from '../../support/fixtures.js';
import { applyCompletion, applyEdits, askEverything, asText, CURSOR, startServer } from '../../support/lsp.js';

const RUNS = { seed: 2030, numRuns: Number(process.env.VERDICT_RUNS ?? 50) };
const NO_TIME_LIMIT = 0;
const FILES = { ...exampleFiles(), ...ROUNDS };
const KEYS = ['', ...'",:{}[]\\\n\r-🌱\u2028', '/*', '//', '\r\n', 'null', '"__proto__"', '[[fill in:'];

const anyPlace = fc.noBias(fc.nat());
const anyFile = fc.constantFrom(...Object.keys(FILES).filter((name) => name.endsWith('.json')));
const anyLayout = fc.constantFrom(JSON.stringify, asText, (value) => asText(value).replaceAll('\n', '\r\n'));
const slip = fc.record({ at: anyPlace, removed: fc.nat(8), typed: fc.constantFrom(...KEYS) });
const inserting = (text, at, typed, removed = 0) => text.slice(0, at) + typed + text.slice(at + removed);
const contentOf = (name) => JSON.parse(asText(FILES[name]));

let server;
beforeAll(async () => {
  server = await startServer({ files: FILES });
});
afterAll(() => server.stop());

function rangesIn(answer) {
  if (typeof answer !== 'object' || answer === null) return [];
  if ('start' in answer && 'end' in answer) return [answer];
  return Object.values(answer).flatMap(rangesIn);
}

function expectSoundAnswers(text, { definition, references, rename, codeAction, ...here }) {
  const document = TextDocument.create('', '', 0, text);
  const isInText = (position) => document.positionAt(document.offsetAt(position)).character === position.character;
  const isSound = ({ start, end }) =>
    [start, end].every(isInText) && document.offsetAt(start) <= document.offsetAt(end);
  expect(rangesIn(here).filter((range) => !isSound(range))).toEqual([]);
  // Edits that overlap throw here, as they would in an editor.
  for (const edit of [rename ?? {}, ...codeAction.map((action) => action.edit)]) server.edited(edit);
  applyEdits(text, here.formatting ?? []);
  for (const item of here.completion?.items.slice(0, 5) ?? []) applyCompletion(text, item);
}

it('asks every feature that the server offers for a file', async () => {
  const offered = Object.keys(server.capabilities).filter((name) => name.endsWith('Provider'));
  await server.open('first.json', `${CURSOR}${server.text('first.json')}`);
  const asked = Object.keys(await askEverything(server, 'first.json')).map((name) => `${name}Provider`);
  const unasked = offered.filter((name) => !asked.includes(name.replace('documentFormatting', 'formatting')));
  expect(unasked).toEqual(['workspaceSymbolProvider']);
});

it('answers in any damaged or cut-off file', { timeout: NO_TIME_LIMIT }, async () => {
  const damage = fc.record({
    name: anyFile,
    faults: fc.array(fault, { maxLength: 3 }),
    layout: anyLayout,
    slips: fc.oneof(fc.constant([]), fc.array(slip, { maxLength: 3 })),
    cut: fc.option(anyPlace, { freq: 2 }),
    cursors: fc.array(anyPlace, { minLength: 2, maxLength: 2 }),
  });
  const property = fc.asyncProperty(damage, async ({ name, faults, layout, slips, cut, cursors }) => {
    let text = layout(faults.reduce(withFault, contentOf(name)));
    if (cut !== null) text = text.slice(0, cut % text.length);
    const within = (place) => place % (text.length + 1);
    for (const { at, removed, typed } of slips) text = inserting(text, within(at), typed, removed);
    // Also where a writer would be: at the last slip, or at the end.
    for (const cursor of [...cursors, slips.at(-1)?.at ?? text.length]) {
      await server.open(name, inserting(text, within(cursor), CURSOR));
      expectSoundAnswers(server.text(name), await askEverything(server, name));
    }
    expect(await server.request('workspace/symbol', { query: 'pay' })).toBeInstanceOf(Array);
    expect((await server.diagnostics(name)).filter(({ code }) => code === 'checker-failed')).toEqual([]);
    await server.close(name);
  });
  await fc.assert(property, RUNS);
});

it('leaves valid JSON valid, whichever completion is accepted', { timeout: NO_TIME_LIMIT }, async () => {
  const property = fc.asyncProperty(anyFile, anyLayout, anyPlace, async (name, layout, place) => {
    const text = layout(contentOf(name));
    const marks = [...text.matchAll(/[",:{}[\]]/g)].flatMap(({ index }) => [index, index + 1]);
    await server.open(name, inserting(text, marks[place % marks.length], CURSOR));
    for (const item of (await server.ask('completion', name))?.items ?? []) {
      expect(() => JSON.parse(applyCompletion(text, item)), item.label).not.toThrow();
    }
    await server.close(name);
  });
  await fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns * 3 });
});
