import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { describeInEditor, startEditor } from '../support/editor.js';
import { feedback, nextPlan, plan } from '../support/fixtures.js';
import { textOf } from '../support/panel-suite.js';

describeInEditor('the inbox', () => {
  it('takes a review from its arrival to its next round', async () => {
    const editor = await startEditor({ settings: { 'verdict.inbox.notify': true, 'files.exclude': { out: true } } });
    onTestFinished(editor.close);
    const { page, preview } = editor;
    const inbox = () => textOf(page.locator('.part.sidebar'));
    const badge = page.locator('.activitybar .badge:visible');
    const press = (name) => preview.getByRole('button', { name, exact: true }).first().click();

    await page.locator('.activitybar').getByRole('tab', { name: 'Verdict' }).click();
    await inbox().toContain('No review is waiting here.');

    editor.write({ 'out/copy.review.json': plan({ id: 'hidden' }), 'garden.review.json': plan() });
    const news = { text: 'A new review is waiting for you: "A garden".', buttons: ['Open preview'] };
    await expect.poll(() => editor.notifications()).toMatchObject([news]);
    await inbox().toMatch(/Waiting for you ?1 A garden ?2 questions/);
    await textOf(badge).toBe('1');

    await editor.clearNotifications();
    await page.getByRole('treeitem', { name: 'A garden' }).click();
    await press('Disagree');
    await inbox().toMatch(/In progress ?1 A garden ?answers not sent/);
    await press('Finish');
    await press('Send');
    await inbox().toMatch(/Waiting for the agent ?1 A garden ?2 open points/);
    await badge.waitFor({ state: 'hidden' });
    expect(await editor.notifications()).toEqual([]);

    editor.write({ 'garden-2.review.json': nextPlan() });
    await inbox().toMatch(/Has errors ?1 A garden ?round 2 · 2 errors/);
    editor.write({ 'garden-2.review.json': nextPlan({ items: plan().items }) });
    await inbox().toMatch(/Waiting for you ?1 A garden ?round 2/);
    await page.getByRole('treeitem', { name: 'A garden' }).locator('.monaco-tl-twistie').click();
    await inbox().toMatch(/Round 1 ?answered.*Round 2 ?not answered/);
    await expect.poll(() => editor.notifications()).toMatchObject([news]);
  });

  it('follows the disk when open reviews are removed or renamed there', async () => {
    const files = {
      'garden.review.json': plan(),
      'garden.feedback.json': feedback(plan(), { verdicts: { beds: 'disagree' } }),
      'garden-2.review.json': nextPlan({ items: [plan().items[0]] }),
    };
    const editor = await startEditor({ files, settings: { 'workbench.editor.enablePreview': false } });
    onTestFinished(editor.close);
    const { page, folder } = editor;
    const inbox = () => textOf(page.locator('.part.sidebar'));
    await editor.open('garden-2.review.json');
    await editor.open('garden.review.json');
    await page.locator('.activitybar').getByRole('tab', { name: 'Verdict' }).click();
    await inbox().toMatch(/Waiting for you ?1 A garden ?round 2/);

    rmSync(join(folder, 'garden-2.review.json'));
    await inbox().toMatch(/Waiting for the agent ?1 A garden ?1 open/);
    await editor.command('Verdict: Start next round');
    await inbox().toMatch(/Waiting for the agent ?1 A garden ?round 2 · \d+ placeholders/);

    rmSync(join(folder, 'garden-r2.review.json'));
    renameSync(join(folder, 'garden.review.json'), join(folder, 'yard.review.json'));
    await inbox().toMatch(/Waiting for the agent ?1 A garden ?1 open/);
    await inbox().not.toContain('Has errors');
  });
});
