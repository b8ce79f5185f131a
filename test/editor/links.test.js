import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { describeInEditor, startEditor } from '../support/editor.js';
import { plan } from '../support/fixtures.js';
import { textOf } from '../support/panel-suite.js';

const CODE = 'one\ntwo\nthree\nfour\n';
const LINKS = {
  spaces: 'my src/a bed.js:2-3',
  ending: '[id].js:4',
  beside: './notes.md',
  twice: 'index.js:2',
  missing: 'gone.js:1',
  above: '../../outside.txt',
  linked: 'linked.txt',
};

describeInEditor('a link to a file', () => {
  let editor;
  beforeAll(async () => {
    const links = Object.entries(LINKS).map(([name, address]) => `[${name}](${address})`);
    const code = ['my src/a bed.js', 'app/[id].js', 'plans/notes.md', 'a/index.js', 'b/index.js'];
    editor = await startEditor({
      files: {
        'plans/a.review.json': plan({ intro: links.join(', ') }),
        ...Object.fromEntries(code.map((path) => [path, CODE])),
      },
    });
    const outside = join(editor.folder, '../outside.txt');
    writeFileSync(outside, CODE);
    symlinkSync(outside, join(editor.folder, 'linked.txt'));
    await editor.open('plans/a.review.json');
    await editor.openPreview();
  });
  afterEach(() => editor.clearNotifications());
  afterAll(() => editor?.close());

  const follow = (name) => editor.preview.getByRole('link', { name, exact: true }).click();
  const shownFile = () => {
    const shown = editor.page.locator('.editor-group-container.active .monaco-editor[data-uri]');
    return expect.poll(async () => decodeURIComponent(await shown.first().getAttribute('data-uri')));
  };

  it('selects its lines, with spaces in the path', async () => {
    await follow('spaces');
    await shownFile().toMatch(/my src\/a bed\.js$/);
    await textOf(editor.page.locator('[id="status.editor.selection"]')).toContain('Ln 3, Col 6 (9 selected)');
  });

  it("is found by the end of its path, or from the review's folder", async () => {
    await follow('ending');
    await shownFile().toMatch(/app\/\[id\]\.js$/);
    await expect.poll(() => editor.cursorLine()).toBe(4);
    await follow('beside');
    await shownFile().toMatch(/plans\/notes\.md$/);
  });

  it('asks which of two files is meant', async () => {
    await follow('twice');
    await editor.pick('b/index.js');
    await shownFile().toMatch(/b\/index\.js$/);
  });

  it.each([
    ['missing', 'has no file "gone.js"'],
    ['above', 'leads out of the workspace folder'],
    ['linked', 'leads out of the workspace folder'],
  ])('says why the one that is %s does not open', async (name, reason) => {
    await follow(name);
    await expect.poll(async () => (await editor.notifications()).map(({ text }) => text).join()).toContain(reason);
    expect(await editor.page.getByRole('tab', { name: /\.txt/ }).count()).toBe(0);
  });
});
