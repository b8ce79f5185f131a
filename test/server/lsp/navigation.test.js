// References, highlights, links and symbols. `references.test.js` has the definition of every kind.
import { describe, expect, it } from 'vitest';
import { ANSWERS, FIRST, ROUNDS } from '../../support/every-reference.js';
import { ENTRY, flow, plan, png } from '../../support/fixtures.js';
import { asText, textIn } from '../../support/lsp.js';
import { asked, FILE, given, locationAt, pointing, rangeAt, server } from './editing.js';

const [READ, WRITE] = [2, 3];
const sorted = (list) => list.map((entry) => JSON.stringify(entry)).sort();

describe('references', () => {
  const PAY = [
    ['first.json', 'brief/highlights/nodes/1'],
    ['answers.json', 'responses/1/itemId'],
    ['answers.json', 'pictures/0/on'],
    ['answers.json', 'gaps/0'],
    ['second.json', 'items/2/affects/0/decision/itemId'],
  ];
  const DEFINITION = ['first.json', 'items/1/id'];

  async function expectReferences([name, path], includeDeclaration, places) {
    await given(ROUNDS);
    const found = await asked('references', pointing(ROUNDS[name], path), { name, context: { includeDeclaration } });
    expect(sorted(found)).toEqual(sorted(places.map((place) => locationAt(...place))));
  }

  it.each([DEFINITION, ...PAY])('are the same across the rounds from %s %s', (...start) =>
    expectReferences(start, true, [DEFINITION, ...PAY]),
  );

  it('leave out the definition if asked to', () => expectReferences(DEFINITION, false, PAY));

  it('do not reach into an unrelated review', async () => {
    await given({ 'other.json': flow({ id: 'other' }) });
    const found = await asked('references', pointing(flow(), 'flow/start'), { context: { includeDeclaration: false } });
    expect(sorted(found)).toEqual(sorted([locationAt(FILE, 'flow/start'), locationAt(FILE, 'items/0/step/from')]));
  });
});

it('highlights a definition and its uses, after emoji and with CRLF', async () => {
  const review = flow({ title: '🌱👩‍🌾' });
  for (const text of [JSON.stringify(review), asText(review).replaceAll('\n', '\r\n')]) {
    const marks = { 'flow/screens/0/id': WRITE, 'flow/start': READ, 'items/0/step/from': READ };
    expect(sorted(await asked('documentHighlight', pointing(text, 'flow/start')))).toEqual(
      sorted(Object.entries(marks).map(([path, kind]) => ({ range: rangeAt(text, path), kind }))),
    );
  }
});

it('has no definition for an unknown name, a fixed one, or prose', async () => {
  const review = flow({ focus: 'user-flow', 'flow/start': 'door' });
  for (const path of ['flow/start', 'focus', 'title']) {
    expect(await asked('definition', pointing(review, path))).toEqual([]);
  }
});

describe('links', () => {
  const linksIn = async (content) =>
    (await asked('documentLink', content)).map(({ range, target }) => [textIn(server.text(FILE), range), target]);
  const example = (source) => ({ name: 'Kew', what: 'Beds.', source });

  it('lead to a line of code, a file or a web page', async () => {
    server.writeQuietly('src/seeds.js', 'one\ntwo\n');
    server.writeQuietly('my notes.md', '');
    const review = flow({
      'items/0/step/outcomes/0/system': [{ ...ENTRY, ref: 'src/seeds.js:2' }],
      'items/1/ref': 'my notes.md',
      'items/1/examples': [example('https://example.org/beds')],
    });
    expect(await linksIn(review)).toEqual([
      ['src/seeds.js:2', `${server.uri('src/seeds.js')}#L2`],
      ['my notes.md', `${server.uri('my notes.md')}#L1`],
      ['https://example.org/beds', 'https://example.org/beds'],
    ]);
  });

  it.each(['TICKET-7', 'src/none.js:1', '../outside.js:1', 'src', 'command:reload', 'javascript:go()'])(
    'are not made of %s',
    async (text) =>
      expect(await linksIn(plan({ 'items/0/ref': text, 'items/0/examples': [example(text)] }))).toEqual([]),
  );
});

describe('the outline', () => {
  const names = (symbols) =>
    symbols.map(({ name, children }) => (children.length ? { [name]: names(children) } : name));
  const outline = async (content, name) => names(await asked('documentSymbol', content, { name }));

  it('goes by title', async () => {
    expect(await outline(FIRST)).toEqual([
      { Screens: ['Shelf', 'Basket', 'Thanks'] },
      { Parts: ['The shop', 'The till'] },
      { Items: [{ 'Step pick': ['It moves on.'] }, { 'Step pay': ['It moves on.'] }, 'A hedge', 'A wall'] },
      { Sections: ['The fence', 'Moves'] },
      { Diagrams: [{ 'A chart': ['SOW', 'GROW', 'EAT'] }, { Tables: ['Plots', 'Plants'] }] },
    ]);
  });

  it('of feedback has what was said, and no picture data', async () => {
    const found = await outline(ANSWERS, 'answers.json');
    expect(found).toEqual(expect.arrayContaining([{ 'Added items': ['A compost heap'] }, { Pictures: ['Step pay'] }]));
  });

  it('spans each entry, and selects its title', async () => {
    const [{ children }] = await asked('documentSymbol', JSON.stringify(plan({ title: '🌱' })));
    const [, { range, selectionRange, detail }] = children;
    expect(JSON.parse(textIn(server.text(FILE), range))).toEqual(plan().items[1]);
    expect([textIn(server.text(FILE), selectionRange), detail]).toEqual(['"A rain barrel"', 'water']);
  });

  it('has a name for whatever is half typed', async () => {
    const items = [{ id: 'beds', title: ' ' }, {}, { title: `See data:image/png;base64,${png()}` }];
    expect(await outline(asText(plan({ items })).slice(0, -8))).toEqual([{ Items: ['beds', '(item)', 'See (image)'] }]);
  });
});

it('finds workspace symbols by title or id, also in files that are not open', async () => {
  await server.write('deep/shop.review.json', flow());
  const found = (query) => server.request('workspace/symbol', { query });
  expect(await found('step pa')).toMatchObject([
    { name: 'Step pay (pay)', containerName: 'A garden', location: { uri: server.uri('deep/shop.review.json') } },
  ]);
  await given({ [FILE]: plan() });
  expect((await found('water')).map(({ name }) => name)).toEqual(['A rain barrel (water)']);
  await server.remove('deep');
  expect(await found('step pa')).toEqual([]);
});
