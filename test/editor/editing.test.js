import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInEditor, startEditor } from '../support/editor.js';
import { decision, feedback, flow } from '../support/fixtures.js';
import { asText } from '../support/lsp.js';

const SHOP = 'shop.review.json';
const FENCE = 'fence.review.json';
const WINDOWS = 'windows.review.json';
const withTabsAndCrlf = (value) => JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n');

describeInEditor('editing a review', () => {
  let editor;
  beforeAll(async () => {
    const files = {
      [SHOP]: flow(),
      'shop.feedback.json': feedback(flow()),
      [FENCE]: decision({ id: 'fence' }),
      [WINDOWS]: withTabsAndCrlf(flow({ id: 'windows' })),
    };
    editor = await startEditor({ files });
  });
  afterAll(() => editor?.close());

  const inSight = (selector) => editor.page.locator(`${selector}:visible`).first();

  async function saved(name) {
    await editor.press('ControlOrMeta+s');
    await editor.page.locator('.tab.dirty').waitFor({ state: 'hidden' });
    return editor.read(name);
  }

  async function rename(newName) {
    await editor.press('F2');
    await inSight('.rename-box input').fill(newName);
    await editor.press('Enter');
  }

  it('shows lenses, the verdict, and what a reference points at', async () => {
    await editor.open(SHOP);
    await expect.poll(() => inSight('.codelens-decoration').innerText()).toMatch(/Open.preview.+Check.rounds/s);
    await editor.cursorAfter('"from": "sh');
    await expect.poll(() => inSight('.view-lines').innerText()).toMatch(/"pick",\s+Agree/);
    await editor.command('Show or Focus Hover');
    await expect.poll(() => inSight('.monaco-hover').innerText()).toContain('Screen shelf: Shelf');
    await editor.press('Escape');
  });

  it('renames a screen, and says why it will not rename an answered item', async () => {
    await editor.open(SHOP);
    await editor.cursorAfter('"start": "sh');
    await rename('door');
    await expect.poll(() => inSight('.view-lines').innerText()).toContain('"door"');
    expect(await saved(SHOP)).toBe(asText(flow()).replaceAll('shelf', 'door'));
    await editor.cursorAfter('"id": "pi');
    await editor.press('F2');
    await expect.poll(() => inSight('.monaco-editor-overlaymessage').innerText()).toContain('never rewritten');
  });

  it("completes as one types, in the file's own indentation and line ends", async () => {
    await editor.open(WINDOWS);
    await editor.cursorAfter('"end": true');
    await editor.press('Enter');
    await editor.type('"blo');
    await inSight('.suggest-widget .monaco-list-row[aria-label^="blocks"]').waitFor();
    await editor.press('Tab');
    await inSight('.suggest-widget .monaco-list-row[aria-label^="button"]').waitFor();
    await editor.complete('header');
    await inSight('.view-line:has-text("header")').waitFor();
    await editor.type('Welcome');
    const text = await saved(WINDOWS);
    expect(text).toContain(
      '"end": true,\r\n\t\t\t\t"blocks": [\r\n\t\t\t\t\t{ "type": "header", "title": "Welcome" }\r\n\t\t\t\t]',
    );
  });

  it('goes on with a snippet after an id is picked, from a few letters or from the placeholder', async () => {
    // At a robot's speed, the editor may not suggest by itself.
    async function isOffered(label) {
      await editor.press('Control+Space');
      return inSight(`.suggest-widget .monaco-list-row[aria-label^="${label}"]`).isVisible();
    }
    await editor.open(FENCE);
    for (const typed of ['dou', '']) {
      await editor.cursorAfter('"items": [');
      await editor.press('Enter');
      await editor.complete('item');
      await inSight('.snippet-placeholder').waitFor();
      await editor.type(`new${typed}`);
      await editor.press('Tab');
      await editor.type(typed);
      await expect.poll(() => isOffered('doubts'), { interval: 500 }).toBe(true);
      await editor.press('Tab');
      await inSight('.suggest-widget').waitFor({ state: 'hidden' });
      await editor.press('Tab');
      await editor.type('Frost');
      await editor.press('Escape');
    }
    expect(JSON.parse(await saved(FENCE)).items.slice(0, 2)).toEqual([
      { id: 'new', sectionId: 'fence', title: 'Frost' },
      { id: 'newdou', sectionId: 'doubts', title: 'Frost' },
    ]);
  });

  it('starts a new review, in which Tab leads from placeholder to placeholder', async () => {
    await editor.command('Verdict: New review');
    await editor.pick('Findings');
    await editor.quickInput.getByText('What is being reviewed?').waitFor();
    await editor.type('The $5 shed');
    await editor.press('Enter');
    await inSight('.monaco-editor.focused[data-uri*="the-5-shed-"] .snippet-placeholder').waitFor();
    await editor.type('The roof');
    await editor.press('Tab');
    await editor.type('It leaks');
    const name = readdirSync(editor.folder).find((file) => file.startsWith('the-5-shed-'));
    const review = JSON.parse(await saved(name));
    expect(review).toMatchObject({ title: 'The $5 shed', brief: { explains: 'The roof' } });
    expect([`${review.id}.review.json`, review.items[0].title]).toEqual([name, 'It leaks']);
  });
});
