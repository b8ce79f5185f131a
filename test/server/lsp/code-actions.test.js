import { describe, expect, it } from 'vitest';
import {
  APPROVAL,
  button,
  COMMENT,
  chart,
  database,
  decision,
  diagram,
  drawing,
  edited,
  feedback,
  flow,
  nextPlan,
  plan,
  quoteOf,
  stepItem,
} from '../../support/fixtures.js';
import { asText, textIn } from '../../support/lsp.js';

import { FILE, fixes, having, LAYOUTS, mended, offered, server, TODO } from './fixing.js';

const BLOCK = 'flow/screens/0/blocks/0';
const showing = (block) => flow({ 'flow/screens/2/blocks': [block] });
const select = (value) => showing({ type: 'select', id: 's', label: 'S', options: ['Kale'], value });

fixes('take the near name', [
  ['Change to "basket"', flow({ title: '🌱🌱', 'items/0/step/outcomes/0/to': 'baskt' }), flow({ title: '🌱🌱' })],
  ['Change to "button"', flow({ [`${BLOCK}/type`]: 'buton' }), flow()],
  ['Change to "type"', flow({ [BLOCK]: { kind: 'button', id: 'take', label: 'take' } }), flow()],
  ['Change to "title"', plan({ 'items/1': { id: 'water', titel: 'A rain barrel' } }), plan()],
  ['Change to "positive"', plan({ 'verdictSet/options/0/tone': 'Positive' }), plan()],
  ['Change to "cost"', decision({ 'items/0/fields': { costs: 'Low' } }), decision()],
  ['Change to "Kale"', select('kale'), select('Kale')],
  ['Change to "id"', drawing(database({ 'edges/0/toColumn': 'name' })), drawing(database())],
  ['Change to 1', plan({ schemaVersion: '1' }), plan()],
  ['Remove the quotes', flow({ 'flow/screens/2/end': 'true' }), flow()],
  ['Change to "garden"', nextPlan({ continues: 'gardn' }), nextPlan(), { earlier: [plan(), feedback(plan())] }],
  ['Change to "agree"', feedback(plan(), {}, { 'responses/0/verdict': 'agre' }), feedback(plan())],
]);

const tab = { id: TODO, label: TODO };

fixes('add the missing key', [
  ['Add "title"', plan({ 'items/0/title': undefined }), having(plan(), { 'items/0/title': TODO })],
  ['Add "id" and "title"', plan({ 'items/1': {} }), having(plan(), { 'items/1': { id: TODO, title: TODO } })],
  ['Add "protocol"', plan({ protocol: undefined }), plan()],
  ['Add "type"', flow({ [`${BLOCK}/type`]: undefined }), having(flow(), { [`${BLOCK}/type`]: TODO })],
  [
    'Add "items"',
    showing({ type: 'tabs', active: 'a' }),
    having(showing({ type: 'tabs', active: 'a' }), { 'flow/screens/2/blocks/0/items': [tab, tab] }),
  ],
  [
    'Add "outcomes"',
    flow({ 'items/0/step/outcomes': undefined }),
    having(flow(), { 'items/0/step/outcomes': [{ effect: TODO, to: TODO }] }),
  ],
  ['Add "goal"', flow({ 'items/0/step/goal': undefined }), having(flow(), { 'items/0/step/goal': TODO })],
  [
    'Add "basis"',
    flow({ 'items/0/step/status': 'exists' }),
    having(flow(), { 'items/0/step/status': 'exists', 'items/0/step/basis': { kind: TODO } }),
  ],
  [
    'Add "agent"',
    drawing(chart({ 'nodes/1/kind': 'model-call' })),
    drawing(chart({ 'nodes/1/kind': 'model-call', agent: true })),
    { revealed: ['matches-the-schema'] },
  ],
]);

fixes('remove the unknown key', [
  ['Remove "$schema"', { $schema: 'x', ...plan() }, plan()],
  ['Remove "colour"', plan({ colour: { leaf: ['green'] } }), plan()],
  ['Remove "mood"', plan({ brief: { mood: 'calm' } }), plan({ brief: {} })],
  ['Remove "allowAddedItems"', plan({ allowAddedItems: false }), plan()],
]);

const leadingTo = flow({ 'items/-': stepItem('leave', 'shelf', 'take', 'shed') });
const without = flow({ 'flow/screens/1': undefined });
const inYard = plan({ 'items/0/sectionId': 'yard' });
const withField = (review) => edited(review, { 'items/1/fields': { size: 'Big' } });
const inLane = drawing(chart({ 'nodes/0/lane': 'me' }));
const onOther = flow({ 'items/0/step/on': 'grab' });

fixes('create what is missing', [
  [
    'Create the screen "shed"',
    leadingTo,
    having(leadingTo, { 'flow/screens/-': { id: 'shed', title: TODO, end: true } }),
  ],
  [
    'Create the screen "basket"',
    without,
    having(without, {
      'flow/screens/-': { id: 'basket', title: TODO, blocks: [{ ...button('checkout'), label: TODO }] },
    }),
  ],
  ['Create the section "yard"', inYard, having(inYard, { sections: [{ id: 'yard', label: TODO }] })],
  [
    'Create the field "size"',
    withField(decision()),
    having(withField(decision()), { 'fields/-': { key: 'size', label: TODO } }),
  ],
  [
    'Create the field "size"',
    withField(plan({ fields: [] })),
    having(withField(plan()), { fields: [{ key: 'size', label: TODO }] }),
  ],
  ['Create the lane "me"', inLane, having(inLane, { 'diagrams/0/lanes': [{ id: 'me', title: TODO }] })],
  [
    'Create the button "grab"',
    onOther,
    having(onOther, { 'flow/screens/0/blocks/-': { ...button('grab'), label: TODO } }),
  ],
]);

const ending = (expiresAt) => decision({ 'items/3/approval': { ...APPROVAL, expiresAt } });
const totalling = (total) =>
  drawing(chart({ tokenUsage: { basis: 'estimated', total, parts: [{ id: 'a', label: 'A', tokens: 12 }] } }));
const picking = (value) => showing({ type: 'date-time', id: 'd', label: 'D', mode: 'date-time', value });
const KEY = `sk-${'A'.repeat(20)}`;
const HIDDEN = '[[fill in: the name of the secret, never its value]]';
const noted = (note) => feedback(plan(), {}, { 'responses/0/note': note });
const comments = (...ids) => feedback(plan(), { comments: ids.map((id) => ({ ...COMMENT, id })) });
const FIRST = { earlier: [plan(), feedback(plan())] };
const quoting = (edits) => nextPlan({ 'items/0/affects': quoteOf(edits) });
const refusal = (edits) => feedback(plan(), { verdicts: { beds: 'disagree' } }, edits);

fixes('correct a value', [
  ['Mark this screen as an end', flow({ 'flow/screens/2/end': undefined }), flow()],
  ['Mark this screen as an end', flow({ 'flow/screens/2/end': false }), flow()],
  [
    'Rename this one to "beds-3"',
    plan({ 'items/1/id': 'beds-2', 'items/-': { id: 'beds', title: 'B' } }),
    plan({ 'items/1/id': 'beds-2', 'items/-': { id: 'beds-3', title: 'B' } }),
  ],
  [
    'Rename this one to "cost_2"',
    decision({ 'fields/-': { key: 'cost', label: 'C' } }),
    decision({ 'fields/-': { key: 'cost_2', label: 'C' } }),
  ],
  [
    `Rename this one to "${'a'.repeat(62)}-2"`,
    plan({ 'items/0/id': 'a'.repeat(64), 'items/1/id': 'a'.repeat(64) }),
    plan({ 'items/0/id': 'a'.repeat(64), 'items/1/id': `${'a'.repeat(62)}-2` }),
  ],
  ['Rename this one to "comment-2"', comments('comment-1', 'comment-1'), comments('comment-1', 'comment-2')],
  ['Convert to UTC: 2098-12-31T23:00:00Z', ending('2099-01-01T01:00+02:00'), ending('2098-12-31T23:00:00Z')],
  ['Convert to UTC: 2030-01-01T15:00:00Z', picking('2030-01-01T10:00-05:00'), picking('2030-01-01T15:00:00Z')],
  [
    'Read it as UTC: 2030-01-01T10:00:00Z',
    plan({ createdAt: '2030-01-01 10:00' }),
    plan({ createdAt: '2030-01-01T10:00:00Z' }),
  ],
  ['Set the total to 12', totalling(99), totalling(12)],
  [
    'Replace the secret with a placeholder',
    plan({ intro: `"${KEY}"\nor ${KEY}.` }),
    plan({ intro: `"${HIDDEN}"\nor ${HIDDEN}.` }),
  ],
  ['Remove the secret', noted(`Try ${KEY} here.`), noted('Try (secret removed) here.')],
  ['Quote the title as it was: "Three raised beds"', quoting({ title: 'Beds' }), quoting(), FIRST],
  ['Quote the verdict as it was: "agree"', quoting({ verdict: 'later' }), quoting(), FIRST],
  ['Count the answers again', refusal({ 'summary/answered': 0, 'summary/byVerdict': {} }), refusal()],
  ['List the gaps again', refusal({ gaps: ['water'] }), refusal()],
]);

describe('syntax', () => {
  const clean = LAYOUTS['tabs and CRLF'](plan());
  it.each([
    ['Remove the comment', '"garden",', '"garden", // mine'],
    ['Remove the comment', '\t"id"', '\t/* two\r\n\tlines */ \r\n\t"id"'],
    ['Remove the comment', '"id"', '/* first */ "id"'],
    ['Remove the comment', '{', '// at the top\r\n{'],
    ['Remove the comma', '"A rain barrel"', '"A rain barrel",'],
    ['Add a comma', '"garden",', '"garden"'],
    ['Remove the earlier "id", which is ignored', '"id"', '"id": "old",\r\n\t"id"'],
  ])('%s: %j as %j', async (title, from, to) => {
    expect(await mended(clean.replace(from, to), title)).toBe(clean);
  });
});

it('puts a new key where the schema has it, on the line of an object that has only one', async () => {
  const text = asText(plan({ items: ['ITEM'] })).replace('"ITEM"', '{ "id": "a", "summary": "S" }');
  const title = '"title": "[[fill in: the statement to judge]]"';
  expect(await mended(text, 'Add "title"')).toBe(text.replace('"id": "a",', `"id": "a", ${title},`));
});

it('prefers the near name to creating it', async () => {
  const { actions } = await offered(flow({ 'items/0/step/outcomes/0/to': 'shelv' }));
  expect(actions).toMatchObject([
    { title: 'Change to "shelf"', kind: 'quickfix', isPreferred: true },
    { title: 'Create the screen "shelv"', isPreferred: false },
  ]);
});

it.each([
  ['a section that could have no such id', plan({ 'items/0/sectionId': 'The Yard' })],
  ['a box kind whose near name does not fit its diagram', drawing(diagram('system', 'a:client b:retyr', 'a>b'))],
  ['a date in words', ending('Friday')],
  ['a verdict that feedback lacks', feedback(plan(), {}, { 'responses/0/verdict': undefined })],
  ['two answers to one item', feedback(plan({ 'items/1/id': 'beds' }))],
  ['a comma that a stray quote may explain', JSON.stringify(plan()).replace('"garden",', '"garden" ')],
])('offers nothing for %s', async (_, content) => {
  const { diagnostics, actions } = await offered(content);
  expect(diagnostics).toHaveLength(1);
  expect(actions).toEqual([]);
});

it('answers from the text as it is now, and only for the place that is asked about', async () => {
  const broken = asText(flow({ 'flow/start': 'shelv' }));
  const { diagnostics } = await offered(broken);
  const [{ range }] = diagnostics;
  await server.change(FILE, `\n\n${broken}`);
  expect(await server.ask('codeAction', FILE, { range, context: { diagnostics } })).toEqual([]);

  const cursor = { line: range.start.line + 2, character: range.start.character + 3 };
  const [action] = await server.ask('codeAction', FILE, {
    range: { start: cursor, end: cursor },
    context: { diagnostics },
  });
  const [edit] = action.edit.changes[server.uri(FILE)];
  expect(textIn(server.text(FILE), edit.range)).toBe('"shelv"');
});

it('looks for fixes where no problem is shown only when the user asks', async () => {
  const [{ range }] = (await offered(flow({ 'flow/start': 'shelv' }))).diagnostics;
  const ask = (triggerKind) => server.ask('codeAction', FILE, { range, context: { diagnostics: [], triggerKind } });
  const [INVOKED, AUTOMATIC] = [1, 2];
  expect(await ask(INVOKED)).toHaveLength(1);
  expect(await ask(AUTOMATIC)).toEqual([]);
});
