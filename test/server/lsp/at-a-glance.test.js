// Folding, formatting, lenses and hints.
import { describe, expect, it, onTestFinished } from 'vitest';
import { decision, edited, feedback, PICK, plan } from '../../support/fixtures.js';
import { applyEdits, asText, startServer } from '../../support/lsp.js';
import { asked, FILE, given, server } from './editing.js';

it('folds each object and list of several lines, up to its closing bracket', async () => {
  const lines = ['{', '"items": [', '{ "id": "[" },', '{', '"id": "b"', '}', '],', '"brief": {', '}', '}'];
  for (const lineEnd of ['\n', '\r\n']) {
    const ranges = await asked('foldingRange', lines.join(lineEnd));
    expect(ranges.map(({ startLine, endLine }) => `${startLine}-${endLine}`)).toEqual(['0-8', '1-5', '3-4']);
  }
});

describe('formatting', () => {
  const formatted = async (text, options = { tabSize: 2, insertSpaces: true }) =>
    applyEdits(text, await asked('formatting', text, { options }));

  it("uses the editor's indentation", async () => {
    const review = plan({ title: '🌱 {a,b}' });
    expect(await formatted(`${JSON.stringify(review)}\n`)).toBe(asText(review));
    const tabs = { tabSize: 4, insertSpaces: false };
    expect(await formatted(JSON.stringify(review), tabs)).toBe(JSON.stringify(review, null, '\t'));
  });

  it.each([
    ['CRLF', '{"id":\r\n"a"}\r\n', '{\r\n  "id": "a"\r\n}\r\n'],
    ['a byte order mark', '\uFEFF{"id":"a"}', '\uFEFF{\n  "id": "a"\n}'],
    ['numbers and escapes', '{"a":1.0,"b":"\\u00e9"}', '{\n  "a": 1.0,\n  "b": "\\u00e9"\n}'],
    ['a comment', '{"id":"a" // mine\n}', '{\n  "id": "a" // mine\n}'],
    ['a text whose quotes are in doubt', '{"id":"a,\n"title":"b,  c"}', '{"id":"a,\n"title":"b,  c"}'],
  ])('keeps %s', async (_, before, after) => expect(await formatted(before)).toBe(after));
});

describe('lenses', () => {
  const lenses = async (content, name) =>
    (await asked('codeLens', content, { name })).map(({ range, command }) => `${range.start.line} ${command.command}`);
  const BOTH = ['0 verdict.showPreview', '0 verdict.checkRounds'];

  it('offer the preview and "Check rounds"', async () => {
    expect(await lenses(plan())).toEqual(BOTH);
    expect(await lenses(feedback(plan()), 'answers.json')).toEqual(BOTH);
  });

  it('stay while a review is half typed, so that the text does not jump', async () => {
    expect(await lenses(asText(plan()).slice(0, 200))).toEqual(BOTH);
  });

  it.each([
    [undefined, []],
    [{ commands: ['verdict.checkRounds'] }, ['verdict.checkRounds']],
  ])('and completions hold only the commands that the editor says it runs: %j', async (experimental, expected) => {
    const textDocument = { codeLens: {}, completion: { completionItem: { snippetSupport: true } } };
    const other = await startServer({ capabilities: { textDocument, experimental } });
    onTestFinished(() => other.stop());
    await other.open(FILE, asText(plan()).replace('{', '{ ‸'));
    const { items } = await other.ask('completion', FILE);
    expect(items.map(({ label }) => label)).toContain('continues');
    const sent = [...(await other.ask('codeLens', FILE)), ...items];
    expect(sent.flatMap(({ command }) => command?.command ?? [])).toEqual(expected);
    expect(other.capabilities.codeLensProvider !== undefined).toBe(expected.length > 0);
  });
});

describe('hints', () => {
  const lines = (start, end) => ({ start: { line: start, character: 0 }, end: { line: end, character: 0 } });

  /** Each hint, behind the text of its line. */
  async function hints(review, range = lines(0, 999)) {
    const found = await asked('inlayHint', review, { range });
    const before = ({ line, character }) => server.text(FILE).split('\n')[line].slice(0, character).trim();
    return found.map(({ position, label }) => `${before(position)} ${label}`);
  }

  it('are absent until there is feedback', async () => expect(await hints(plan())).toEqual([]));

  it('give the verdict of each answered item, with its note', async () => {
    await given({ 'answers.json': feedback(plan(), { verdicts: { beds: 'unset', water: 'partly' } }) });
    expect(await hints(plan())).toEqual(['"id": "water", Partly']);
    expect(await server.ask('inlayHint', FILE, { range: lines(0, 999) })).toMatchObject([{ tooltip: 'On water.' }]);
    expect(await hints(plan(), lines(0, 3))).toEqual([]);
  });

  it.each([
    ['2999-01-01T00:00:00Z', 'Approved'],
    ['2001-01-01T00:00:00Z', 'Approval lapsed'],
  ])('show a pick, and an approval that ends %s', async (end, approval) => {
    const review = decision({ 'items/3/approval/expiresAt': end });
    const verdicts = { hedge: 'unset', wall: 'unset', shade: 'unset' };
    await given({ 'answers.json': feedback(review, { verdicts, choices: [PICK] }) });
    expect(await hints(review)).toEqual(['"id": "hedge", Picked', `"id": "soil", ${approval}`]);
  });

  it('never pass an answer off for one to a changed question', async () => {
    await given({ 'answers.json': feedback(plan()) });
    expect((await hints(edited(plan(), { 'items/0/title': 'Nine beds' })))[0]).toMatch(
      /Changed since it was answered$/,
    );
  });

  it('never pick between competing files', async () => {
    await given({ 'a.json': feedback(plan()), 'b.json': feedback(plan(), { verdicts: { beds: 'later' } }) });
    expect(await hints(plan())).toEqual(['"id": "beds", Feedback files differ', '"id": "water", Agree']);
  });

  it('are refreshed when feedback arrives on disk', async () => {
    await given({ [FILE]: plan({ id: 'yard' }) });
    await server.diagnostics(FILE);
    // An answer comes after all that the server sent before it.
    await server.ask('codeLens', FILE);
    server.received.length = 0;
    await server.write('yard.feedback.json', feedback(plan({ id: 'yard' })));
    await server.until(() => server.received.some(({ method }) => method === 'workspace/inlayHint/refresh'));
    expect(await hints(plan({ id: 'yard' }))).toHaveLength(2);
  });
});
