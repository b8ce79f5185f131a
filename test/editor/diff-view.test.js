import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { describeInEditor, startEditor } from '../support/editor.js';
import { button, textOf } from '../support/panel-suite.js';
import { startWaiting } from '../support/waiting.js';
import { commitAll, DiffView, REVIEW } from './change-support.js';

const BEFORE = 'Dig the beds.\nWeed them.\nWater daily.\nRest.\n';
const AFTER = 'Dig the beds.\nSow beans.\nRest.\n';
const VIEWPORT = { width: 2400, height: 1100 };

describeInEditor("a change in the editor's diff view", () => {
  let editor;
  let home;
  let diff;
  beforeAll(async () => {
    editor = await startEditor({
      files: { 'garden.txt': BEFORE },
      settings: { 'comments.openView': 'never' },
      viewport: VIEWPORT,
      prepare(profile) {
        ({ home } = profile);
        commitAll(profile.workspace);
      },
    });
    diff = new DiffView(editor);
  });
  afterAll(() => editor?.close());

  const fields = () => editor.preview.locator('[data-answer^="added:"] textarea');
  const onPage = () => expect.poll(() => fields().evaluateAll((all) => all.map(({ value }) => value).sort()));

  async function handIn(text, ...args) {
    editor.write({ 'garden.txt': text });
    const { status } = await startWaiting({ cwd: editor.folder, home }, 'diff', '--no-open', ...args).ended;
    expect(status).toBe(0);
  }

  it('opens from the page, on the versions that the round keeps', async () => {
    editor.write({ 'garden.txt': AFTER });
    await editor.command(REVIEW);
    await textOf(editor.preview.locator('h1')).toBe('Changes on main');
    editor.write({ 'garden.txt': 'Moved on.\n' });
    await button(editor.preview, 'Open in the diff view').dblclick();
    await diff.line('modified', 'beans').waitFor();
    await diff.line('original', 'Weed').waitFor();
    expect(await editor.page.getByRole('tab', { name: 'garden.txt' }).count()).toBe(1);
  });

  it('has the same comments as the page, both ways', async () => {
    await diff.begin('modified', 'beans', 'Which <b>beans</b>?');
    await diff.submit();
    await diff.begin('original', 'Weed', 'Keep these.', 'Shift+ArrowDown');
    await diff.submit();
    await diff.thread('Comment on lines 2 to 3').waitFor();
    await onPage().toEqual(['Keep these.', 'Which <b>beans</b>?']);
    await editor.preview.getByRole('button', { name: 'Change', exact: true, pressed: true }).waitFor();

    await fields().first().fill('Keep both.');
    await diff.said('original').toEqual(['Keep both.']);
    await diff.retype('Which', 'Broad beans?');
    await diff.press('Save', 'Save');
    await diff.said('modified').toEqual(['Broad beans?']);
    await diff.press('Keep both.', 'Delete comment');
    await editor.answerDialog('Delete');
    await onPage().toEqual(['Broad beans?']);
    await diff.said('original').toEqual([]);
  });

  it('shares them with a second window, and writes over no edit of that', async () => {
    const other = await editor.newWindow();
    onTestFinished(() => other.page.close());
    await other.open('.verdict/main.diff-1.review.json');
    await other.openPreview();
    await diff.retype('Broad', 'Too late.');
    await other.preview.locator('[data-answer^="added:"] textarea').fill('Runner beans?');
    await onPage().toEqual(['Runner beans?']);
    await diff.press('Save', 'Save');
    await expect
      .poll(() => editor.notifications())
      .toMatchObject([{ text: expect.stringMatching(/elsewhere.*Too late/) }]);
    await button(editor.page, 'Discard').click();
    await diff.said('modified').toEqual(['Runner beans?']);
  });

  it('waits for a comment that is being typed before it shows a round that replaces its own', async () => {
    await diff.begin('modified', 'Rest', 'How long?');
    await handIn(`Buy a spade.\n${AFTER}`);
    await expect.poll(() => editor.notifications()).toMatchObject([{ text: expect.stringContaining('changed again') }]);
    await editor.clearNotifications();
    await button(editor.preview, 'Keep my answer').click();
    await button(editor.preview, 'Ask for changes').click();
    await textOf(editor.dialog).toContain('garden.txt: “How long?”');
    await editor.answerDialog('Cancel');
    expect(await diff.line('modified', 'spade').count()).toBe(0);

    await diff.submit();
    await diff.line('modified', 'spade').waitFor();
    await textOf(diff.thread('How long?')).toContain('line 4');
    await diff.said('modified').toEqual(['How long?', 'Runner beans?']);
    expect(await editor.page.getByRole('tab', { name: 'garden.txt' }).count()).toBe(1);
  });

  it('comes back after a reload, and offers the words that were not submitted', async () => {
    await diff.begin('modified', 'spade', 'A fork too.');
    await button(editor.preview, 'Ask for changes').click();
    await editor.answerDialog('Cancel');
    await editor.reload();
    await diff.said('modified').toEqual(['How long?', 'Runner beans?']);
    await expect.poll(() => editor.notifications()).toMatchObject([{ text: expect.stringContaining('A fork too.') }]);
    await button(editor.page, 'Copy').click();
    await expect.poll(() => editor.page.evaluate(() => navigator.clipboard.readText())).toBe('A fork too.');
  });

  it('carries comments into the next round, to reply to or to settle', async () => {
    await button(editor.preview, 'Ask for changes').click();
    await textOf(editor.preview.locator('body')).toContain('Sent.');
    editor.write({ '.verdict/notes.md': '## Replies\n\n- added-1: They climb.\n' });
    await handIn('Buy a spade.\nDig the beds.\nSow runner beans.\nRest.\n', '--notes', '.verdict/notes.md');
    await button(editor.page, 'Show it as it is now').click();
    await diff.said('modified').toEqual(['How long?', 'Runner beans?', 'They climb.']);
    await editor.command('Verdict: Open preview to the side');

    await diff.press('They climb.', 'Mark as resolved');
    await editor.preview.locator('[data-answer="item:added-1"][data-tone="positive"]').waitFor({ state: 'attached' });
    // The editor takes the keyboard back as it folds a thread.
    await diff.said('modified').toEqual(['How long?']);
    await diff.press('How long?', 'Reply…');
    await editor.type('Still open.');
    await diff.press('How long?', 'Reply');
    await diff.said('modified').toEqual(['How long?', 'Still open.']);
    await editor.preview.locator('[data-answer="item:added-2"][data-tone="caution"]').waitFor();
  });

  it('shows a comment whose lines are gone with its quote, and closes a file that leaves the change', async () => {
    editor.write({ 'shed.txt': 'Rake\rand hoe.\nLadder.\n' });
    await handIn(AFTER);
    await diff.open('shed.txt');
    await diff.begin('modified', 'Ladder', 'Too short.');
    await diff.submit();
    await textOf(diff.thread('Too short.')).toContain('Comment on line 2');

    editor.write({ 'shed.txt': 'Buckets only.\n' });
    await handIn(AFTER);
    await textOf(diff.thread('Too short.')).toMatch(/no longer there.*Ladder\./);
    rmSync(join(editor.folder, 'shed.txt'));
    await handIn(AFTER);
    await editor.page.getByRole('tab', { name: 'shed.txt' }).waitFor({ state: 'hidden' });
  });
});
