import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { describeInEditor, startEditor } from '../support/editor.js';
import { plan } from '../support/fixtures.js';
import { button, textOf } from '../support/panel-suite.js';
import { startWaiting, TELL_PORTS } from '../support/waiting.js';

const STOPPED = 'The command that waited for your answers has stopped.';
const firstItem = (within) => within.getByRole('article').first();
const noteIn = (within) => firstItem(within).getByRole('textbox', { name: 'Note' });

describeInEditor('verdict open, with the project open in an editor', () => {
  let editor;
  let home;
  beforeAll(async () => {
    editor = await startEditor({ files: { 'notes.txt': '' }, prepare: (profile) => ({ home } = profile) });
  });
  afterAll(() => editor?.close());

  function open(path, title, ...flags) {
    editor.write({ [path]: plan({ id: title.toLowerCase(), title }) });
    return startWaiting({ cwd: editor.folder, home, env: TELL_PORTS }, 'open', path, ...flags);
  }

  it('shows it there, leaves the keyboard where it is, opens no port, and ends with Send', async () => {
    const { preview } = editor;
    await editor.open('notes.txt');
    const command = open('first.review.json', 'First');
    await firstItem(preview).waitFor();
    await editor.type('1 still typing');
    await editor.press('ControlOrMeta+s');
    await expect.poll(() => editor.read('notes.txt')).toBe('1 still typing');

    await button(firstItem(preview), 'Disagree').click();
    await noteIn(preview).fill('Make it two.');
    await button(preview, 'Finish').click();
    await button(preview, 'Send').click();
    expect(await command.ended).toEqual({
      status: 1,
      stdout: expect.stringContaining('> Make it two.'),
      stderr: 'first.review.json is open in the editor. Waiting for the answers.\n',
    });
    await textOf(preview.locator('body')).toContain(
      'Sent. Your answers are in first.feedback.json. The agent has them',
    );
    await expect.poll(() => readdirSync(join(editor.folder, '.verdict/waiting'))).toEqual([]);

    // No command waits for these.
    await button(preview, 'Send').click();
    await textOf(preview.locator('body')).toContain('To tell the agent:');
  });

  it('says when the command has stopped, until it runs again, and sends all the same', async () => {
    const { preview } = editor;
    const [page, run] = [preview.locator('body'), () => open('stopped.review.json', 'Stopped')];
    const first = run();
    await textOf(preview.locator('h1')).toBe('Stopped');
    await button(firstItem(preview), 'Disagree').click();
    await noteIn(preview).fill('Kept.');
    await first.kill('SIGTERM');
    await textOf(page).toContain(STOPPED);

    const second = run();
    await textOf(page).not.toContain(STOPPED);
    await second.kill('SIGKILL');
    await button(preview, 'Finish').click();
    await button(preview, 'Send').click();
    await textOf(page).toContain('To tell the agent:');
    expect(await run().ended).toEqual({ status: 1, stdout: expect.stringContaining('> Kept.'), stderr: '' });
  });

  it('misses a command that was killed outright, and not one that only waits', async () => {
    const [killed, waiting] = [open('killed.review.json', 'Killed'), open('waiting.review.json', 'Waiting')];
    for (const command of [killed, waiting]) await command.said(/is open in the editor/);
    const shown = () => readdirSync(join(editor.folder, '.verdict/waiting'));
    await expect.poll(shown).toHaveLength(2);
    await killed.kill('SIGKILL');
    await expect.poll(shown).toHaveLength(1);
    expect(waiting.output.stderr.match(/is open in the editor/g)).toHaveLength(1);
  });

  it('shares each key with a browser, both ways', async () => {
    const { preview } = editor;
    open('shared.review.json', 'Shared');
    await textOf(preview.locator('h1')).toBe('Shared');
    await button(firstItem(preview), 'Partly').click();
    await noteIn(preview).pressSequentially('From the editor');

    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(await open('shared.review.json', 'Shared', '--browser').address());
    await expect.poll(() => noteIn(page).inputValue()).toBe('From the editor');
    await noteIn(page).fill('From the browser');
    await expect.poll(() => noteIn(preview).inputValue()).toBe('From the browser');
  });

  it('only offers a review while another is being answered, also from a repository below the folder', async () => {
    const { preview } = editor;
    await noteIn(preview).click();
    editor.write({ 'inner/.git/HEAD': '' });
    open('inner/later.review.json', 'Later');
    const offer = { text: 'An agent is waiting for your answers to inner/later.review.json.' };
    await expect.poll(() => editor.notifications()).toMatchObject([offer]);
    await textOf(preview.locator('h1')).toBe('Shared');
    await button(editor.page, 'Open preview').click();
    await textOf(preview.locator('h1')).toBe('Later');
  });

  it('takes the review of every repository below the folder, where .verdict is new', async () => {
    for (const name of ['a', 'b', 'c', 'd', 'e', 'f']) {
      editor.write({ [`${name}/.git/HEAD`]: '' });
      const command = open(`${name}/a.review.json`, name);
      await command.said('Waiting for the answers');
      expect((await command.kill('SIGTERM')).stderr).toContain('is open in the editor');
    }
  });

  it('serves the page once the window is closed', async () => {
    const command = open('last.review.json', 'Last');
    await command.said('is open in the editor');
    await editor.page.goto('about:blank');
    expect((await fetch(await command.address())).status).toBe(200);
  });
});
