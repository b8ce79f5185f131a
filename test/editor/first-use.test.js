import { expect, it, onTestFinished } from 'vitest';
import { describeInEditor, startEditor } from '../support/editor.js';
import { flow } from '../support/fixtures.js';
import { textOf } from '../support/panel-suite.js';

describeInEditor('first use', () => {
  it('leads from the tour to an example', async () => {
    const editor = await startEditor();
    onTestFinished(editor.close);
    const { page } = editor;
    await editor.command('Welcome: Open Walkthrough...');
    await editor.pick('Get started with Verdict');
    await page.getByRole('button', { name: 'Open an example' }).click();
    const shown = page.locator('iframe.webview.ready[src*="verdict.verdict"]').contentFrame();
    await textOf(shown.frameLocator('#active-frame').locator('body')).toContain('An outbox table in Postgres');
    expect(await editor.squiggles()).toEqual([]);

    await editor.command('Output: Show Output Channels...');
    await editor.pick('Verdict');
    await textOf(page.locator('.part.panel')).toContain('The language server is running.');
  });

  it('checks and previews in an untrusted workspace', async () => {
    const editor = await startEditor({ untrusted: true, files: { 'a.review.json': flow({ 'flow/start': 'shelv' }) } });
    onTestFinished(editor.close);
    await textOf(editor.page.locator('.part.statusbar')).toContain('Restricted Mode');
    await editor.open('a.review.json');
    await editor.cursorAfter('"start"');
    await expect.poll(() => editor.squiggles()).toEqual(['"shelv"']);
    await textOf((await editor.openPreview()).locator('body')).toContain('Step pay');
  });
});
