import { expect, it, onTestFinished } from 'vitest';
import { describeInEditor, startEditor } from '../support/editor.js';
import { flow } from '../support/fixtures.js';
import { textOf } from '../support/panel-suite.js';

const pageIn = (frame) => frame.contentFrame().frameLocator('#active-frame').locator('body');
const areLoaded = (pictures) => pictures.map(({ naturalWidth }) => naturalWidth > 0);
const picturesIn = (frame) => expect.poll(() => pageIn(frame).locator('img').evaluateAll(areLoaded));

describeInEditor('first use', () => {
  it('leads from the tour to the examples and the tutorial', async () => {
    const editor = await startEditor();
    onTestFinished(editor.close);
    const { page } = editor;
    await editor.command('Welcome: Open Walkthrough...');
    await editor.pick('Get started with Verdict');
    await picturesIn(page.locator('iframe.webview.ready')).toEqual([true]);
    await page.getByRole('button', { name: 'Open an example plan' }).click();
    const shown = textOf(pageIn(page.locator('iframe.webview.ready[src*="verdict.verdict"]')));
    await shown.toContain('The agent replies Ten minutes now.');
    await editor.command('Verdict: Open an example change');
    await shown.toContain('Not in the plan');
    await editor.command('Verdict: Open an example decision');
    await shown.toContain('An outbox table in Postgres');
    expect(await editor.squiggles()).toEqual([]);

    await editor.command('Verdict: Open the tutorial');
    await picturesIn(page.locator('iframe.webview.ready[src*="vscode.markdown"]')).toEqual([true, true]);

    await editor.command('Verdict: Write report');
    await editor.quickInput.getByPlaceholder('Pick a review').waitFor();
    const rows = editor.quickInput.locator('.monaco-list-row');
    await expect.poll(() => rows.allInnerTexts()).toEqual([expect.stringContaining('Stop losing order emails')]);
    await editor.press('Escape');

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
