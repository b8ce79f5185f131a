import { describe, expect, it, onTestFinished } from 'vitest';
import { LONG_TEXT } from '../../../core/base/text/long-texts.ts';
import { STARTERS } from '../../../core/features/starters/starters.ts';
import { ANSWERS, FIRST, SECOND } from '../../support/every-reference.js';
import { chart, diagram, drawing, ENTRY, edited, feedback, flow, nextPlan, plan } from '../../support/fixtures.js';
import { applyCompletion, asText, startServer, textIn } from '../../support/lsp.js';
import { accepted, asked, FILE, faultsIn, given, labels, offers, server, writing } from './editing.js';

const BLOCK = 'flow/screens/0/blocks/0';
const titled = async (content) =>
  (await offers(content)).map(({ label, labelDetails }) => `${label}: ${labelDetails?.description}`);

describe('keys', () => {
  it('are those not yet present, the required ones first', async () => {
    const found = await titled(writing(flow(), BLOCK, '{ "type": "radio-group", ‸ "label": "Size" }'));
    expect(found).toEqual(['id: required', 'options: required', 'selected: undefined']);
    expect((await labels(writing(plan(), 'items/0', '{ ‸ }'))).slice(0, 3)).toEqual(['id', 'title', 'sectionId']);
  });

  it('follow a type that is written after the cursor', async () => {
    expect(await labels(writing(flow(), BLOCK, '{ "‸", "type": "avatar" }'))).toEqual(['name']);
  });

  it('are only the type or kind, until there is one', async () => {
    expect(await labels(writing(flow(), BLOCK, '{ ‸ }'))).toEqual(['type']);
    expect(await labels(writing(drawing(chart()), 'diagrams/0', '{ ‸ }'))).toEqual(['kind']);
  });

  it.each([
    ['flowchart', 'id title nodes lanes edges agent tokenUsage'],
    ['sequence', 'id title nodes lanes edges'],
    ['database', 'id title nodes edges'],
  ])('fit a %s', async (kind, keys) => {
    expect(await labels(writing(drawing(chart()), 'diagrams/0', `{ "kind": "${kind}", ‸ }`))).toEqual(keys.split(' '));
  });

  it('leave out what would be refused', async () => {
    const inBox = (more) => labels(writing(drawing(chart(more)), 'diagrams/0/nodes/2', '{ ‸ }'));
    expect(await inBox()).not.toContain('stop');
    expect(await inBox({ agent: true })).toContain('stop');
    expect(await labels('{ "sections": [{ ‸ }] }')).not.toContain('diagram');
  });

  it('are those of feedback in feedback', async () => {
    const found = await labels(writing(feedback(plan()), 'responses/0', '{ ‸ }'), 'now.feedback.json');
    expect(found.slice(0, 4)).toEqual(['itemId', 'title', 'verdict', 'note']);
  });

  it('are explained, and lead on to their values only where there are some', async () => {
    const byLabel = Object.fromEntries((await offers('{ ‸ }')).map((item) => [item.label, item]));
    expect(byLabel.continues.documentation).toBe('The id of the round before this one.');
    expect(byLabel.continues.command.command).toBe('editor.action.triggerSuggest');
    expect(byLabel.title.command).toBeUndefined();
  });
});

describe('far from the bracket that is open', () => {
  const items = Array.from({ length: 200 }, (_, index) => ({ id: `item-${index}`, title: 'An item' }));

  it('an entry is offered in a list', async () => {
    expect(await labels(writing(plan({ items }), 'items/199', '‸'))).toEqual(['item', 'step', 'approval']);
  });

  it('a key is offered in an object', async () => {
    expect(await labels(asText({ items }).replace(/\}\s*$/, '‸ }'))).toContain('verdictSet: decision');
  });
});

describe('values', () => {
  it('come with their meaning', async () => {
    expect(await titled('{ "sections": [{ "mode": "‸" }] }')).toEqual([
      'judge-each: Each item gets its own verdict. This is the default.',
      'choose-one: The items are options, and the reviewer picks one.',
    ]);
  });

  it("are the box kinds of the diagram's kind", async () => {
    const kindsIn = (kind) => labels(writing(drawing(diagram(kind, 'a:note')), 'diagrams/0/nodes/0/kind', '"‸"'));
    expect(await kindsIn('sequence')).toEqual('client service component queue data-store external note'.split(' '));
    expect(await kindsIn('system')).toContain('guard');
    expect(await kindsIn('system')).not.toContain('decision');
    expect(await kindsIn('flowchart')).toContain('decision');
    expect(await kindsIn('flowchart')).not.toContain('guard');
    expect(await kindsIn('database')).toEqual(['table']);
  });

  it('are not repeated in a list', async () => {
    expect(await labels('{ "flow": { "layers": { "default": ["ui", ‸, "data"] } } }')).toEqual(['flow', 'system']);
  });

  it("are a drop-down's own options", async () => {
    const select = '{ "type": "select", "value": "‸", "options": ["Kale", 3, "A \\"$1\\" leek"] }';
    expect(await labels(writing(flow(), BLOCK, select))).toEqual(['Kale', 'A "$1" leek']);
    const text = await accepted(writing(flow(), BLOCK, select), 'A "$1" leek');
    expect(JSON.parse(text).flow.screens[0].blocks[0].value).toBe('A "$1" leek');
  });

  it('are the classes of a finding, among findings only', async () => {
    const classed = (edits) => plan({ 'items/0/fields': { class: '‸' }, ...edits });
    const { verdictSet } = STARTERS.findings.content;
    expect(await labels(classed({ verdictSet }))).toEqual(['BLOCKER', 'QUESTION', 'NOTE']);
    expect(await labels(classed())).toEqual([]);
  });

  it.each(['{ "title": "A ‸" }', '{ "id": "a" // ‸\n}', '{ "id": "a" } ‸', '{ "colour": "‸" }', '{ "focus": "a"‸ }'])(
    'are none in %j',
    async (text) => expect(await labels(text)).toEqual([]),
  );
});

describe('references', () => {
  it('have their titles beside them', async () => {
    expect(await titled(flow({ 'flow/start': '‸' }))).toEqual(['shelf: Shelf', 'basket: Basket', 'thanks: Thanks']);
  });

  it('put the near name first inside a word that nothing matches, and mend the slip', async () => {
    expect((await labels(flow({ 'flow/start': 'tahn‸ks' })))[0]).toBe('thanks');
    expect(await accepted(flow({ 'flow/start': 'xs‸helf' }), 'shelf')).toBe(asText(flow()));
  });

  it('replace a whole placeholder', async () => {
    expect(await accepted(flow({ 'flow/start': '[[fill in: ‸a screen]]' }), 'shelf')).toBe(asText(flow()));
  });

  it('are all offered on a placeholder that Tab has selected', async () => {
    expect(await labels(flow({ 'flow/start': '[[fill in: start]]‸' }))).toEqual(['shelf', 'basket', 'thanks']);
    expect(await accepted(flow({ 'flow/start': '[[fill in: start]]‸' }), 'shelf')).toBe(asText(flow()));
  });

  it('leave the quotes alone, so that a snippet around them goes on', async () => {
    const [{ textEdit, filterText }] = await offers(flow({ 'flow/start': 'sh‸' }));
    expect([textIn(server.text(FILE), textEdit.range), textEdit.newText, filterText]).toEqual(['sh', 'shelf', 'shelf']);
  });

  it('come from the text as it is now', async () => {
    server.open(FILE, flow());
    const changed = flow({ 'flow/start': '‸', 'flow/screens/0/id': 'door' });
    expect(await labels(changed)).toEqual(['door', 'basket', 'thanks']);
  });

  it('are found in a file that is cut off, or broken elsewhere', async () => {
    const text = asText(flow({ 'items/1/step/on': '‸' }));
    expect(await labels(text.slice(0, text.indexOf('‸') + 1))).toEqual(['checkout']);
    expect(await labels(text.replaceAll(',\n', '\n'))).toEqual(['checkout']);
    expect(await labels(text.replace('"Shelf"', '"Shelf'))).toEqual(['checkout']);
  });
});

describe('Tab takes the first completion, so what is being typed', () => {
  it.each(['costs', 'fnc', 'fence-2', 'fense'])('is not replaced, if it is the new section %s', async (id) => {
    expect(await labels(edited(FIRST, { 'items/2/sectionId': `${id}‸` }))).toEqual([]);
  });

  it("is not replaced by the present time, if it is an approval's end", async () => {
    expect(await labels('{ "items": [{ "approval": { "expiresAt": "2999-01-31T17:00:00Z‸" } }] }')).toEqual([]);
  });

  it('is not replaced by a longer name, if it is a name itself', async () => {
    const sections = ['costs', 'cost'].map((id) => ({ id, label: id }));
    expect(await labels(plan({ sections, 'items/0/sectionId': 'cost‸' }))).toEqual(['cost', 'costs']);
  });

  it('is not offered again, if it is the only name that fits', async () => {
    expect(await labels(flow({ 'flow/start': 'shelf‸' }))).toEqual([]);
  });

  it('is continued, also without its prefix, and asked about again at the next letter', async () => {
    expect(await labels(edited(FIRST, { 'brief/highlights/nodes/0': 'ba‸' }))).toEqual(['screen:basket']);
    expect(await asked('completion', flow({ 'flow/start': '‸' }))).toMatchObject({ isIncomplete: true });
  });

  it('is corrected where the schema allows nothing new', async () => {
    expect(await labels('{ "flow": { "device": "fone‸" } }')).toContain('phone');
  });
});

describe('in a later round', () => {
  const EARLIER = { 'first.json': FIRST, 'answers.json': ANSWERS };

  it('"answers" offers what is still open, and a proposal with its outcome', async () => {
    await given(EARLIER);
    const open = nextPlan({ 'items/0/answers': ['‸'] });
    expect(await titled(open)).toEqual([
      'comment-1: How long?',
      'proposal-1: rename: A box',
      'proposal-1 with its outcome: rename: A box',
    ]);
    expect(JSON.parse(await accepted(open, 'proposal-1 with its outcome')).items[0].answers).toEqual([
      { review: 'garden', id: 'proposal-1', outcome: 'question', why: '[[fill in: why]]' },
    ]);
    expect(await labels(edited(SECOND, { 'items/1/answers': ['‸'] }))).toEqual([]);
  });

  it('"affects" offers a whole true quote', async () => {
    const title = 'Costs $5 {or} "more" \\ 🌱';
    const first = plan({ 'items/0/title': title });
    await given({ 'first.json': first, 'answers.json': feedback(first, { verdicts: { beds: 'later' } }) });
    const text = await accepted(writing(nextPlan({ 'items/0/affects': [0] }), 'items/0/affects/0', '‸'), 'beds');
    expect(JSON.parse(text).items[0].affects[0].decision).toEqual({
      review: 'garden',
      itemId: 'beds',
      title,
      verdict: 'later',
    });
    expect(await faultsIn(text)).toEqual([]);
  });

  it.each([
    ['title', 'Step pay'],
    ['verdict', 'disagree'],
  ])('the %s of a quote is offered as it was', async (key, label) => {
    await given(EARLIER);
    expect(await accepted(writing(SECOND, `items/2/affects/0/decision/${key}`, '"‸"'), label)).toBe(asText(SECOND));
  });
});

describe('"ref"', () => {
  const referring = (ref) => flow({ 'items/0/step/outcomes/0/system': [{ ...ENTRY, ref }] });

  it("offers the project's paths, a folder at a time", async () => {
    for (const name of ['src/seeds.js', 'src/deep/soil.js', 'node_modules/x.js']) server.writeQuietly(name, '');
    expect(await labels(referring('‸'))).toEqual(['src/']);
    expect(await labels(referring('src/s‸'))).toEqual(['src/seeds.js']);
    expect(await labels(referring('src/‸'))).toEqual(['src/deep/', 'src/seeds.js']);
    expect(await accepted(referring('s‸'), 'src/')).toBe(asText(referring('src/')));
    expect(await accepted(referring('src/s‸'), 'src/seeds.js')).toBe(asText(referring('src/seeds.js:1')));
  });

  it.each(['../‸', 'nowhere/‸', 'src/seeds.js:‸'])('offers nothing for %s', async (ref) => {
    expect(await labels(referring(ref))).toEqual([]);
  });
});

describe('quotes and commas', () => {
  it.each([
    ['{‸}', 'title', '{"title": ""}'],
    ['{ "‸" }', 'title', '{ "title": "" }'],
    ['{ "ti‸ }', 'title', '{ "title": "" }'],
    ['{ ti‸ }', 'title', '{ "title": "" }'],
    ['{ "ti‸', 'title', '{ "title": ""'],
    ['{ "ti‸tel": "A" }', 'title', '{ "title": "A" }'],
    ['{ "ti‸: "A" }', 'title', '{ "title": "A" }'],
    ['{ "ti‸" "A" }', 'title', '{ "title": "A" }'],
    ['{ "‸" "id": "a" }', 'title', '{ "title": "", "id": "a" }'],
    ['{ "ti‸ "id": "a" }', 'title', '{ "title": "", "id": "a" }'],
    ['{ ‸"id": "a" }', 'title', '{ "title": "","id": "a" }'],
    ['{ "id": "a" ‸ }', 'title', '{ "id": "a", "title": "" }'],
    ['{ "brief": {}‸ }', 'title', '{ "brief": {}, "title": "" }'],
    [
      '{\r\n\t"id": "🌱"\r\n\t"‸"\r\n\t"ask": ""\r\n}',
      'title',
      '{\r\n\t"id": "🌱",\r\n\t"title": "",\r\n\t"ask": ""\r\n}',
    ],
    ['{ "id": "a" // mine\n‸ }', 'title', '{ "id": "a", // mine\n"title": "" }'],
    ['{ ‸ }', 'schemaVersion', '{ "schemaVersion": 1 }'],
    ['{ "schemaVersion": "‸" }', '1', '{ "schemaVersion": 1 }'],
    ['{ "allowAddedItems": f‸ }', 'false', '{ "allowAddedItems": false }'],
    ['{ "flow": { "device":‸} }', 'phone', '{ "flow": { "device":"phone"} }'],
    ['{ "flow": { "device": "‸} }', 'phone', '{ "flow": { "device": "phone"} }'],
    ['{ "flow": { "device": "p‸, "start": "a" } }', 'phone', '{ "flow": { "device": "phone", "start": "a" } }'],
    ['{ "flow": { "device": ‸\n"start": "a" } }', 'phone', '{ "flow": { "device": "phone",\n"start": "a" } }'],
    ['{ "id": "🌱🌱", "flow": { "device": "p‸" } }', 'phone', '{ "id": "🌱🌱", "flow": { "device": "phone" } }'],
    [
      '{ "flow": { "layers": { "default": ["ui" ‸ "data"',
      'flow',
      '{ "flow": { "layers": { "default": ["ui", "flow", "data"',
    ],
    ['{"flow":{"layers":{"default":["‸,"data"]}}}', 'ui', '{"flow":{"layers":{"default":["ui","data"]}}}'],
    ['{"flow":{"device":"‸,"start":"a"}}', 'phone', '{"flow":{"device":"phone","start":"a"}}'],
    ['{ "‸""id": "a" }', 'title', '{ "title": "","id": "a" }'],
    ['{ "‸"id": "a" }', 'title', '{ "title": "","id": "a" }'],
    ['{ "ti‸: "" }', 'title', '{ "title": "" }'],
    ['\uFEFF{ "‸" }', 'title', '\uFEFF{ "title": "" }'],
  ])('%j with %s gives %j', async (before, label, after) => {
    expect(await accepted(before, label)).toBe(after);
  });
});

it('gives a plain editor no snippet syntax, and the title where it can show it', async () => {
  const plain = await startServer({ capabilities: {} });
  onTestFinished(() => plain.stop());
  await plain.open(FILE, '{ "flow": { "screens": [{ "id": "a", "title": "A door" }], "start": ‸ } }');
  expect((await plain.ask('completion', FILE)).items).toMatchObject([{ label: 'a', detail: 'A door' }]);
  await plain.open(FILE, '{ "fields": [‸] }');
  const [field] = (await plain.ask('completion', FILE)).items;
  expect(field.insertTextFormat).toBe(1);
  expect(applyCompletion(plain.text(FILE), field)).toBe(
    '{ "fields": [{ "key": "[[fill in: key]]", "label": "[[fill in: label]]" }] }',
  );
});

describe('beside a long picture', () => {
  const PICTURE = `"src": "data:image/png;base64,${'A'.repeat(LONG_TEXT)}"`;

  it.each([
    ['on the next line', `${PICTURE}\n`],
    ['on its own line', `${PICTURE} `],
  ])('a key %s puts the missing comma after the picture', async (_, before) => {
    const text = writing({ flow: { screens: [{ image: {} }] } }, 'flow/screens/0/image', `{ ${before}"al‸" }`);
    await given({ [FILE]: text });
    // Only a text that has been read once is completed without its pictures.
    await server.ask('hover', FILE);
    const { items } = await server.ask('completion', FILE);
    const completed = applyCompletion(server.text(FILE), items[0]);
    expect(Object.keys(JSON.parse(completed).flow.screens[0].image)).toEqual(['src', 'alt']);
  });
});
