// A fix that is chosen after the file has changed under its menu.
import { expect, it, onTestFinished } from 'vitest';
import { flow } from '../../support/fixtures.js';
import { asText, startServer } from '../../support/lsp.js';

const FILE = 'a.review.json';
const MISSPELT = asText(flow({ 'flow/screens/0/id': 'shlef' }));

async function chosenAfter(text) {
  const codeAction = { dataSupport: true, resolveSupport: { properties: ['edit'] } };
  const server = await startServer({ capabilities: { textDocument: { codeAction } } });
  onTestFinished(() => server.stop());
  await server.open(FILE, MISSPELT);
  const range = { start: { line: 0, character: 0 }, end: { line: 1e6, character: 0 } };
  const [action] = await server.ask('codeAction', FILE, { range, context: { diagnostics: [] } });
  expect([action.title, action.edit]).toEqual(['Rename the screen "shlef" to "shelf"', undefined]);
  await server.open(FILE, text);
  const { edit } = await server.request('codeAction/resolve', action);
  const told = server.received.filter(({ method }) => method === 'window/showMessage');
  return { edited: edit && server.edited(edit), told: told.map(({ params }) => params.message) };
}

it('mends the place where its problem is now', async () => {
  expect(await chosenAfter(`\n\n${MISSPELT}`)).toEqual({ edited: { [FILE]: `\n\n${asText(flow())}` }, told: [] });
});

it('changes nothing if its problem is gone, and says so', async () => {
  const told = ['The file has changed since this fix was offered, so nothing was edited.'];
  expect(await chosenAfter(asText(flow()))).toEqual({ edited: undefined, told });
});
