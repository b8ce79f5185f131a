// `npm run pictures` makes the extension's icon, and the README's screenshots in a real editor.
import { mkdirSync, readFileSync } from 'node:fs';
import { startEditor } from '../test/support/editor.js';
import { launchBrowser } from './editor/chromium.mjs';
import { EXAMPLES } from './editor/profile.mjs';

const FOLDER = 'docs/pictures';
const VIEWPORT = { width: 1360, height: 850 };

async function icon() {
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width: 256, height: 256 } });
  const tile = 'margin: 8px; padding: 44px 36px 28px; border-radius: 52px; color: white; line-height: 0';
  const fill = 'background: linear-gradient(150deg, #2b8be8, #4b3fc4)';
  await page.setContent(`<div style="${tile}; ${fill}">${readFileSync('media/verdict.svg', 'utf8')}</div>`);
  await page.addStyleTag({ content: 'body { margin: 0 }' });
  await page.screenshot({ path: 'media/icon.png', omitBackground: true });
  await browser.close();
}

const toTop = (locator) => locator.evaluate((element) => element.scrollIntoView());

async function shoot(name, theme, arrange) {
  const settings = { 'breadcrumbs.enabled': false, 'editor.wordWrap': 'on' };
  const editor = await startEditor({ copy: EXAMPLES, theme, viewport: VIEWPORT, settings });
  try {
    await arrange(editor, editor.preview);
    await editor.page.mouse.move(VIEWPORT.width / 2, 0);
    await editor.page.waitForTimeout(2500);
    await editor.screenshot(`${FOLDER}/${name}.png`);
  } finally {
    await editor.close();
  }
}

async function fromInbox(editor, title) {
  await editor.page.locator('.activitybar').getByRole('tab', { name: 'Verdict' }).click();
  await editor.page.getByRole('treeitem', { name: title }).first().click();
}

mkdirSync(FOLDER, { recursive: true });
await icon();

await shoot('flow', 'dark', async (editor, preview) => {
  await editor.command('View: Toggle Primary Side Bar Visibility');
  await editor.open('flow/returns.review.json');
  await editor.openPreview();
  await editor.page.locator('.part.editor .monaco-sash.vertical:visible').first().hover();
  await editor.page.mouse.down();
  await editor.page.mouse.move(520, 400, { steps: 4 });
  await editor.page.mouse.up();
  await editor.open('flow/returns.review.json');
  await editor.cursorAfter('"from": "order');
  await preview.locator('.player').getByRole('button', { name: 'Open the order' }).click();
  await preview.locator('.player').getByRole('button', { name: 'Works', exact: true }).first().click();
  await toTop(preview.getByRole('heading', { name: 'Flow', exact: true }));
});

await shoot('diagram', 'light', async (editor, preview) => {
  await fromInbox(editor, /return/i);
  await preview.locator('.board').getByRole('tab').nth(1).click();
  await toTop(preview.locator('.board'));
});

await shoot('round', 'dark', async (editor, preview) => {
  await fromInbox(editor, /delete/);
  await toTop(preview.getByRole('article').first());
});
