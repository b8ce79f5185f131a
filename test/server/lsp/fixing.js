// Applies quick fixes through a real server. Importing this starts one for the test file.
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { edited } from '../../support/fixtures.js';
import { startServer } from '../../support/lsp.js';

export const FILE = 'now.json';
export const TODO = expect.stringMatching(/^\[\[fill in: .+\]\]$/s);
const UNFILLED = 'nothing-left-to-fill-in';
const ERROR = 1;
export const LAYOUTS = {
  'two spaces': (value) => `${JSON.stringify(value, null, 2)}\n`,
  'four spaces': (value) => JSON.stringify(value, null, 4),
  'tabs and CRLF': (value) => `${JSON.stringify(value, null, '\t')}\n`.replaceAll('\n', '\r\n'),
  'one line': (value) => `${JSON.stringify(value)}\n`,
};

export let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

/** Opens a text, and asks for the actions on each of its problems. */
export async function offered(content) {
  await server.open(FILE, content);
  const diagnostics = await server.diagnostics(FILE);
  const ask = (one) => server.ask('codeAction', FILE, { range: one.range, context: { diagnostics: [one] } });
  return { diagnostics, actions: (await Promise.all(diagnostics.map(ask))).flat() };
}

/** Applies the action with this title. Its problem must go, and no error but those `revealed` may come. */
export async function mended(content, title, revealed = []) {
  const { diagnostics: before, actions } = await offered(content);
  expect(actions.map((action) => action.title)).toContain(title);
  const action = actions.find((one) => one.title === title && one.diagnostics.length > 0);
  const text = server.edited(action.edit)[FILE];
  await server.change(FILE, text);
  const after = await server.diagnostics(FILE);
  const saying = (list, { message }) => list.filter((one) => one.message === message).length;
  expect(saying(after, action.diagnostics[0])).toBeLessThan(saying(before, action.diagnostics[0]));
  const added = after.filter((one) => one.severity === ERROR && one.code !== UNFILLED && !saying(before, one));
  expect(added.map(({ code }) => code)).toEqual(revealed);
  return text;
}

/** Each row is `[title, before, after, { earlier, revealed }]`, and is tried in every layout. */
export function fixes(name, rows) {
  describe(name, () => {
    for (const [title, before, after, { earlier = [], revealed } = {}] of rows) {
      it(title, async () => {
        for (const [index, content] of earlier.entries()) await server.open(`earlier-${index}.json`, content);
        try {
          for (const layout of Object.values(LAYOUTS)) {
            const text = await mended(layout(before), title, revealed);
            expect(JSON.parse(text)).toEqual(after);
            expect(text).toBe(layout(JSON.parse(text)));
          }
        } finally {
          for (const index of earlier.keys()) await server.close(`earlier-${index}.json`);
        }
      });
    }
  });
}

/** `edited` copies its values, which would turn a matcher into a plain object. */
export function having(value, edits) {
  const matchers = JSON.stringify(edits, (_, member) => (member === TODO ? '<todo>' : member));
  const text = JSON.stringify(edited(value, { ...edits, ...JSON.parse(matchers) }));
  return JSON.parse(text, (_, member) => (member === '<todo>' ? TODO : member));
}
