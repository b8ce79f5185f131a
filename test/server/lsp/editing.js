// Language features through a real server. Importing this starts one for the test file.
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { applyCompletion, asText, CURSOR, startServer, textIn } from '../../support/lsp.js';

export const FILE = 'now.review.json';

export let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

/** Opens files until the test ends. */
export async function given(files) {
  for (const [name, content] of Object.entries(files)) {
    await server.open(name, content);
    onTestFinished(() => server.close(name));
  }
}

function nodeAt(text, path) {
  const keys = path.replace(/#key$/, '').split('/');
  const node = findNodeAtLocation(
    parseTree(text),
    keys.map((key) => (/^\d+$/.test(key) ? Number(key) : key)),
  );
  if (!node) throw new Error(`There is nothing at ${path}.`);
  return path.endsWith('#key') ? node.parent.children[0] : node;
}

/** The text with `written` in place of the value at a path such as `items/0/id`, or of the key at `items/0/id#key`. */
export function writing(content, path, written) {
  const text = asText(content);
  const { offset, length } = nodeAt(text, path);
  return text.slice(0, offset) + written + text.slice(offset + length);
}

/** The text with the cursor at the start of the string at `path`. */
export function pointing(content, path) {
  const text = asText(content);
  const inside = nodeAt(text, path).offset + 1;
  return text.slice(0, inside) + CURSOR + text.slice(inside);
}

/** The range of the string at `path`, without its quotes. */
export function rangeAt(content, path) {
  const text = asText(content);
  const { offset, length } = nodeAt(text, path);
  const lines = text.slice(0, offset + 1).split('\n');
  const start = { line: lines.length - 1, character: lines.at(-1).length };
  return { start, end: { ...start, character: start.character + length - 2 } };
}

export const locationAt = (name, path) => ({ uri: server.uri(name), range: rangeAt(server.text(name), path) });

/** Opens a text, and asks a feature about it. */
export async function asked(feature, content, { name = FILE, ...params } = {}) {
  await given({ [name]: content });
  return server.ask(feature, name, params);
}

/** The completions in the order in which an editor lists them. */
export async function offers(content, name = FILE) {
  const items = (await asked('completion', content, { name }))?.items ?? [];
  return items.sort((a, b) => a.sortText.localeCompare(b.sortText));
}

export const labels = async (content, name) => (await offers(content, name)).map(({ label }) => label);

/** The text after accepting a completion, which an editor must not have filtered out. */
export async function accepted(content, label, name = FILE) {
  const items = await offers(content, name);
  expect(items.map((item) => item.label)).toContain(label);
  const item = items.find((one) => one.label === label);
  const text = server.text(name);
  const before = asText(content).split(CURSOR)[0].split('\n').at(-1);
  const typed = textIn(text, item.textEdit.range).slice(0, before.length - item.textEdit.range.start.character);
  expect(item.filterText.slice(0, typed.length)).toBe(typed);
  return applyCompletion(text, item);
}

/** The text of each file that a rename changes. */
export async function renamed(content, newName, name = FILE) {
  return server.edited(await asked('rename', content, { name, newName }));
}

/** The codes of a text's problems, but for its placeholders. */
export async function faultsIn(content, name = FILE) {
  await given({ [name]: content });
  const diagnostics = await server.diagnostics(name);
  const faults = diagnostics.filter(({ code }) => code !== 'nothing-left-to-fill-in');
  return faults.map(({ code, message }) => `${code}: ${message}`);
}
