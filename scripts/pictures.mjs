// `npm run pictures` makes the extension's icon, and the docs' screenshots in a real editor.
import { mkdirSync, readFileSync } from 'node:fs';
import { startEditor } from '../test/support/editor.js';
import { launchBrowser } from './editor/chromium.mjs';
import { EXAMPLES } from './editor/profile.mjs';

const FOLDER = 'docs/pictures';

async function icon() {
  const browser = await launchBrowser();
  const page = await browser.newPage({ viewport: { width: 256, height: 256 } });
  const tile = 'margin: 8px; padding: 44px 36px 28px; border-radius: 52px; color: white; line-height: 0';
  await page.setContent(`<div style="${tile}; background: #3866d6">${readFileSync('media/verdict.svg', 'utf8')}</div>`);
  await page.addStyleTag({ content: 'body { margin: 0 }' });
  await page.screenshot({ path: 'media/icon.png', omitBackground: true });
  await browser.close();
}

const toTop = (locator) => locator.evaluate((element) => element.scrollIntoView());

async function shoot(name, { theme, viewport }, arrange) {
  const settings = { 'breadcrumbs.enabled': false, 'editor.wordWrap': 'on' };
  const editor = await startEditor({ copy: EXAMPLES, theme, viewport, settings });
  try {
    await editor.command('View: Toggle Primary Side Bar Visibility');
    await arrange(editor, editor.preview);
    await editor.page.mouse.move(viewport.width / 2, 0);
    await editor.page.waitForTimeout(2500);
    // Two of these go into the .vsix, which has little room.
    await editor.page.screenshot({ path: `${FOLDER}/${name}.webp`, quality: 70 });
  } finally {
    await editor.close();
  }
}

async function splitAt({ page }, x) {
  await page.locator('.part.editor .monaco-sash.vertical:visible').first().hover();
  await page.mouse.down();
  await page.mouse.move(x, 400, { steps: 4 });
  await page.mouse.up();
}

mkdirSync(FOLDER, { recursive: true });
await icon();

await shoot('flow', { theme: 'dark', viewport: { width: 1360, height: 850 } }, async (editor, preview) => {
  await editor.open('flow/returns.review.json');
  await editor.openPreview();
  await splitAt(editor, 520);
  await editor.open('flow/returns.review.json');
  await editor.cursorAfter('"from": "order');
  await preview.locator('.player').getByRole('button', { name: 'Open the order' }).click();
  await preview.locator('.player').getByRole('button', { name: 'Works', exact: true }).first().click();
  await toTop(preview.getByRole('heading', { name: 'Flow', exact: true }));
});

await shoot('plan', { theme: 'light', viewport: { width: 1160, height: 600 } }, async (editor, preview) => {
  await editor.open('plan/prices-2.plan.md');
  await editor.command('Verdict: Open an example plan');
  await preview.getByText('The agent replies').waitFor();
  await splitAt(editor, 440);
});

await shoot('change', { theme: 'light', viewport: { width: 1160, height: 800 } }, async (editor, preview) => {
  await editor.command('Verdict: Open an example change');
  await preview.getByText('The plan says').first().waitFor();
});
