import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { describeInEditor, startEditor } from '../support/editor.js';
import { button, textOf } from '../support/panel-suite.js';
import { commitAll, git, REVIEW } from './change-support.js';

describeInEditor('"Review changes"', () => {
  let editor;
  beforeAll(async () => {
    editor = await startEditor({
      files: {
        'shop/cart.txt': 'one\n',
        'shop/plan.md': '# Carts\n\n## Count\n\nEdit `cart.txt`.\n',
        'site/a.txt': 'a\n',
      },
      settings: { 'git.enabled': true, 'scm.alwaysShowActions': true },
      prepare: ({ workspace }) => ['shop', 'site'].map((name) => commitAll(join(workspace, name))),
    });
  });
  afterAll(() => editor?.close());

  const patchOf = (round) => expect.poll(() => editor.read(`${round}.patch`));
  const offers = () => expect.poll(() => editor.quickInput.locator('.label-name:visible').allInnerTexts());

  it('asks which repository, offers to save, and then needs no more', async () => {
    await editor.open('site/a.txt');
    await editor.type('unsaved ');
    await editor.command(REVIEW);
    await offers().toEqual(['site', 'shop']);
    await editor.pick('site');
    await textOf(editor.dialog).toContain('site/a.txt');
    await editor.answerDialog('Save');
    await textOf(editor.preview.locator('h1')).toBe('Changes on main');
    await patchOf('site/.verdict/main.diff-1').toContain('+unsaved a');
  });

  it('asks what to compare where some is staged, from the title of Source Control', async () => {
    git(join(editor.folder, 'site'), 'add', 'a.txt');
    editor.write({ 'site/b.txt': 'b\n' });
    await editor.command('Source Control: Focus on Changes View');
    await button(editor.page.getByRole('treeitem', { name: /^site/ }), 'Review changes')
      .first()
      .click();
    await offers().toEqual(['Uncommitted changes', 'Staged changes', 'Since a branch, tag or commit…']);
    await editor.pick('Uncommitted changes');
    await patchOf('site/.verdict/main.diff-1').toContain('+b');
  });

  it('says that nothing has changed, and names a revision that is unknown', async () => {
    await editor.command(REVIEW);
    await editor.pick('shop');
    await editor.quickInput.getByPlaceholder('Nothing has changed').waitFor();
    await editor.pick('Since a branch, tag or commit…');
    await editor.quickInput.getByText('Name what to compare with').waitFor();
    await editor.type('trunk');
    await editor.press('Enter');
    const text = expect.stringContaining('"trunk" is no branch, tag or commit');
    await expect.poll(() => editor.notifications()).toContainEqual(expect.objectContaining({ text }));
    await editor.clearNotifications();
  });

  it('goes on from an agreed plan in the inbox', async () => {
    const { page, preview } = editor;
    await editor.command('View: Focus First Editor Group');
    await editor.open('shop/plan.md');
    await editor.command('Verdict: Review this plan');
    await textOf(preview.locator('h1')).toBe('Carts');
    await button(preview, 'Go ahead').click();
    await page.locator('.activitybar').getByRole('tab', { name: 'Verdict' }).click();
    const row = page.getByRole('treeitem', { name: 'Carts' }).first();
    await textOf(row).toContain('go ahead');

    editor.write({ 'shop/cart.txt': 'two\n' });
    await row.hover();
    await button(row, 'Review changes').click();
    await textOf(row).toMatch(/^Change: Carts ?1 file$/);
    await row.locator('.monaco-tl-twistie').click();
    await textOf(page.locator('.part.sidebar')).toMatch(/Round 1 ?plan · answered Round 2 ?change · not answered/);
  });
});

describeInEditor('"Review changes" in an untrusted workspace', () => {
  it('does not run', async () => {
    const editor = await startEditor({ untrusted: true, prepare: ({ workspace }) => commitAll(workspace) });
    onTestFinished(editor.close);
    editor.write({ 'a.txt': 'a\n' });
    await editor.command(REVIEW);
    await expect.poll(() => editor.notifications()).toMatchObject([{ buttons: ['Manage trust'] }]);
    expect(existsSync(join(editor.folder, '.verdict'))).toBe(false);
  });
});
