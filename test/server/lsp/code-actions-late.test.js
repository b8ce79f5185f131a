// A fix that is chosen after the file has changed under its menu.
import { expect, it, onTestFinished } from 'vitest';
import { flow, plan } from '../../support/fixtures.js';
import { asText, startServer } from '../../support/lsp.js';

const FILE = 'a.review.json';
const MISSPELT = asText(flow({ 'flow/screens/0/id': 'shlef' }));
const UNDONE = { edited: undefined, told: ['The file has changed since this fix was offered, so nothing was edited.'] };

async function chosenAfter(text, before = MISSPELT, title = 'Rename the screen "shlef" to "shelf"') {
  const codeAction = { dataSupport: true, resolveSupport: { properties: ['edit'] } };
  const server = await startServer({ capabilities: { textDocument: { codeAction } } });
  onTestFinished(() => server.stop());
  await server.open(FILE, before);
  const range = { start: { line: 0, character: 0 }, end: { line: 1e6, character: 0 } };
  const [action] = await server.ask('codeAction', FILE, { range, context: { diagnostics: [] } });
  expect([action.title, action.edit]).toEqual([title, undefined]);
  await server.open(FILE, text);
  const { edit } = await server.request('codeAction/resolve', action);
  const told = server.received.filter(({ method }) => method === 'window/showMessage');
  return { edited: edit && server.edited(edit), told: told.map(({ params }) => params.message) };
}

it('mends the place where its problem is now', async () => {
  expect(await chosenAfter(`\n\n${MISSPELT}`)).toEqual({ edited: { [FILE]: `\n\n${asText(flow())}` }, told: [] });
});

it('changes nothing if its problem is gone, and says so', async () => {
  expect(await chosenAfter(asText(flow()))).toEqual(UNDONE);
});

const [first, second] = ['first', 'second'].map((id) => ({ id, title: id, aside: `Of the ${id}` }));
const withItems = (...items) => asText(plan({ items }));
const commented = (text, id) => text.replace(`"id": "${id}",`, `$& // Of the ${id}`);
const PLAIN = withItems({ ...first, aside: undefined }, { ...second, aside: undefined });

it.each([
  [
    'a key of another item',
    'Remove "aside"',
    withItems(first, second),
    withItems({ ...first, aside: undefined }, second),
  ],
  ['a key of the item that has taken its place', 'Remove "aside"', withItems(first, second), withItems(second)],
  ['another comment', 'Remove the comment', commented(commented(PLAIN, 'first'), 'second'), commented(PLAIN, 'second')],
])('leaves %s alone, though its problem reads the same', async (_, title, before, after) => {
  expect(await chosenAfter(after, before, title)).toEqual(UNDONE);
});

it('mends only the chosen one of two problems that read the same', async () => {
  const both = withItems(first, second);
  const edited = { [FILE]: `\n${withItems({ ...first, aside: undefined }, second)}` };
  expect(await chosenAfter(`\n${both}`, both, 'Remove "aside"')).toEqual({ edited, told: [] });
});
