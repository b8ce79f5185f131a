import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { withLine } from '../../core/features/page/lines.ts';
import { describeInEditor, startEditor } from '../support/editor.js';
import { feedback, plan } from '../support/fixtures.js';
import { DRAWINGS, fenced, paintOf } from '../support/mermaid.js';
import { isPressed, textOf } from '../support/panel-suite.js';

const BEDS = 'Three raised beds';
const FILLER = Array.from({ length: 12 }, (_, index) => ({ id: `row-${index}`, title: `Row ${index}` }));

describeInEditor('the preview', () => {
  let editor;
  beforeAll(async () => {
    editor = await startEditor();
  });
  afterEach(() => editor.command('View: Close All Editors'));
  afterAll(() => editor?.close());

  const item = (title) => editor.preview.getByRole('article', { name: title, exact: true });
  const button = (name, within = editor.preview) => within.getByRole('button', { name, exact: true });
  const note = () => item(BEDS).getByRole('textbox', { name: 'Note' });
  const said = () => textOf(editor.preview.locator('body'));
  const responseIn = (name) => JSON.parse(editor.read(name)).responses[0];
  const exists = (name) => existsSync(join(editor.folder, name));

  async function show(id, edits, files) {
    editor.write({ [`${id}.review.json`]: plan({ id, ...edits }), ...files });
    await editor.open(`${id}.review.json`);
    await editor.openPreview();
  }

  async function answer(words) {
    await button('Disagree', item(BEDS)).click();
    await note().pressSequentially(words);
  }

  async function send() {
    await button('Finish').click();
    await button('Send').click();
  }

  /** A double click on a word leaves the focus in the preview, and the status bar then shows no line. */
  const markedLine = async () => Number(await editor.page.locator('.active-line-number').innerText());

  it('draws a Mermaid fence in colour, and unfolds a ref to its code', async () => {
    const edits = { 'items/0/body': fenced(DRAWINGS.flowchart), 'items/0/ref': 'beds.js:2' };
    await show('drawn', edits, { 'beds.js': 'const count = 3;\nconst depth = 40;\n' });
    // Without its styles, the word would be black on the dark theme.
    expect(Math.min(...(await paintOf(item(BEDS).locator('svg').getByText('Sprout'))))).toBeGreaterThan(128);
    await button('Code', item(BEDS)).click();
    await textOf(item(BEDS)).toContain('const depth = 40;');
  });

  it('follows the cursor, and a double click leads back to the source', async () => {
    await show('sync', { items: [...plan().items, ...FILLER] });
    await editor.cursorAfter('"Row 1', 3);
    const line = await editor.cursorLine();
    const inSight = () => item('Row 11').evaluate((card) => card.getBoundingClientRect().top < innerHeight);
    await expect.poll(inSight).toBe(true);
    expect(await item('Row 11').getAttribute('data-selected')).not.toBeNull();
    expect(await editor.cursorLine()).toBe(line);

    await item(BEDS).getByText('Along the south wall.').dblclick();
    const lines = editor.read('sync.review.json').split('\n');
    await expect.poll(async () => lines[(await markedLine()) - 1]).toContain('"summary"');
  });

  it('is not moved by the cursor that its own double click placed', async () => {
    await show('echo');
    await item(BEDS).getByText('Along the south wall.').dblclick();
    const lines = editor.read('echo.review.json').split('\n');
    await expect.poll(async () => lines[(await markedLine()) - 1]).toContain('"summary"');
    await editor.page.waitForTimeout(1000);
    expect(await editor.preview.locator('[data-revealed]').count()).toBe(0);

    await editor.command('View: Focus First Editor Group');
    await editor.press('ArrowRight');
    await editor.preview.locator('[data-revealed]').waitFor();
  });

  it('keeps answers over a closed panel, a reload and a killed server', async () => {
    await show('kept');
    await answer('Two');
    await editor.command('View: Close All Editors');
    await editor.open('kept.review.json');
    await editor.openPreview();
    await expect.poll(() => note().inputValue()).toBe('Two');

    await note().fill('Two will do');
    await editor.reload();
    await expect.poll(() => note().inputValue()).toBe('Two will do');
    await isPressed(button('Disagree', item(BEDS))).toBe(true);

    process.kill(serverOf(editor), 'SIGKILL');
    await note().fill('Two will do.');
    // The editor sets up its file watcher anew when the server stops, and misses a write in between.
    const afterWriting = () => {
      editor.write({ 'kept.review.json': plan({ id: 'kept', title: 'The server is back' }) });
      return editor.preview.locator('body').textContent();
    };
    await expect.poll(afterWriting, { interval: 1000 }).toContain('The server is back');
    await send();
    await said().toContain('Your answers are in kept.feedback.json');
    expect(responseIn('kept.feedback.json')).toMatchObject({ verdict: 'disagree', note: 'Two will do.' });
  });

  it('sends an answer to a reworded item only once it is confirmed', async () => {
    await show('reworded');
    await answer('Too many');
    editor.write({ 'next.tmp': plan({ id: 'reworded', 'items/0/title': 'Five raised beds' }) });
    renameSync(join(editor.folder, 'next.tmp'), join(editor.folder, 'reworded.review.json'));
    await textOf(item('Five raised beds')).toContain('You answered an earlier wording');
    await send();
    await said().toContain('Your answers are in');
    expect(responseIn('reworded.feedback.json')).toMatchObject({ verdict: 'unset', note: null });

    await button('Keep my answer').click();
    await button('Send').click();
    await editor.answerDialog('Replace');
    await expect
      .poll(() => responseIn('reworded.feedback.json'))
      .toMatchObject({ title: 'Five raised beds', verdict: 'disagree', note: 'Too many' });
  });

  it('says that a write failed, and keeps the form', async () => {
    const obstacle = join(editor.folder, 'failed.feedback.json');
    mkdirSync(obstacle);
    await show('failed');
    await answer('Too many');
    await send();
    await textOf(editor.preview.getByRole('alert')).toMatch(/Nothing was written.*Cannot write/);

    rmSync(obstacle, { recursive: true });
    await button('Send').click();
    await said().toContain('Your answers are in');
    expect(responseIn('failed.feedback.json').note).toBe('Too many');
  });

  it("saves an edited review first, and offers a copy beside another's feedback", async () => {
    await show('copy', {}, { 'copy.feedback.json': feedback(plan({ id: 'copy' })) });
    await editor.cursorAfter('A garden');
    await editor.type(' for all');
    await said().toContain('A garden for all');
    await button('Partly', item(BEDS)).click();
    await send();
    await editor.answerDialog('Save as a copy');
    await said().toContain('Your answers are in copy.copy.feedback.json');
    expect(editor.read('copy.review.json')).toContain('A garden for all');
    expect(['copy', 'copy.copy'].map((name) => responseIn(`${name}.feedback.json`).verdict)).toEqual([
      'agree',
      'partly',
    ]);
  });

  it('exports a page, and imports its answers', async () => {
    const choose = async (name) => {
      const field = editor.quickInput.locator('.quick-input-box input');
      await expect.poll(() => field.inputValue()).toMatch(/^\//);
      // Once the dialog has listed its folder, it writes its own suggestion over whatever was typed.
      await editor.quickInput.getByText('..', { exact: true }).waitFor();
      await field.fill(join(editor.folder, name));
      await editor.quickInput.getByRole('button', { name: 'OK' }).click();
    };
    await show('page');
    await editor.command('Verdict: Export page');
    await choose('page.html');
    await expect.poll(() => exists('page.html') && editor.read('page.html')).toContain('</html>');

    editor.write({ 'page.html': withLine(editor.read('page.html'), 'SEED', { verdicts: { beds: 'partly' } }) });
    await editor.command('Verdict: Import answers');
    await choose('page.html');
    await isPressed(button('Partly', item(BEDS))).toBe(true);
    expect(responseIn('page.feedback.json').verdict).toBe('partly');
  });
});

/** The language server of this editor, which runs from the profile beside its workspace. The newest is the live one. */
function serverOf({ folder }) {
  const ours = `${join(folder, '..')}/.*/dist/server.js`;
  return Number(execFileSync('pgrep', ['--newest', '--full', ours], { encoding: 'utf8' }));
}
