import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { describeInEditor, startEditor } from '../support/editor.js';
import { button, textOf } from '../support/panel-suite.js';
import { startWaiting } from '../support/waiting.js';

const COMMAND = 'Verdict: Review this plan';
const planOn = (title) => `# ${title}\n\n## Beds\n\nDig four beds.\n\n## Pond\n\nLine the pond.\n\nAdd fish.\n`;

const part = ({ preview }, name) => preview.getByRole('article', { name, exact: true });
const pageOf = ({ preview }) => textOf(preview.locator('body'));
const tabsOf = ({ page }) => expect.poll(() => page.locator('.tab .label-name').allInnerTexts());

describeInEditor('a Markdown plan in the editor', () => {
  let editor;
  let home;
  beforeAll(async () => {
    editor = await startEditor({
      files: { '.git/HEAD': '', 'empty.md': '', 'picture.md': Buffer.from([0, 1, 2, 0, 255, 0, 0, 7]) },
      settings: { 'verdict.inbox.notify': true, 'files.exclude': { '**/.verdict': true } },
      prepare: (profile) => ({ home } = profile),
    });
  });
  afterAll(() => editor?.close());

  const inExplorer = (name) => editor.page.getByRole('treeitem', { name, exact: true });
  const runAgent = (file) => startWaiting({ cwd: editor.folder, home }, 'plan', file);
  const filesOf = (stem) => readdirSync(join(editor.folder, '.verdict')).filter((name) => name.includes(`${stem}-`));
  const roundsOf = (stem) => expect.poll(() => filesOf(stem).filter((name) => name.endsWith('.review.json')).length);
  const keptText = (round) => expect.poll(() => editor.read(`.verdict/${round}.plan.md`));

  async function open(file, window = editor) {
    await window.command('View: Focus First Editor Group');
    await window.open(file);
  }

  async function review(name, window = editor) {
    await open(`${name}.md`, window);
    await window.command(COMMAND);
    await textOf(window.preview.locator('h1')).toBe(name);
  }

  async function begin(name) {
    editor.write({ [`${name}.md`]: planOn(name) });
    await review(name);
  }

  async function retype(words, others) {
    await editor.command('View: Focus First Editor Group');
    await editor.select(words);
    await editor.type(others);
  }

  async function objectTo(name, note) {
    await part(editor, name).hover();
    await button(part(editor, name), 'Change').click();
    await part(editor, name).getByRole('textbox').fill(note);
  }

  async function decide(decision) {
    if (decision !== 'Go ahead') await editor.preview.getByRole('checkbox').check();
    await button(editor.preview, decision).click();
    await pageOf(editor).toContain('Sent.');
  }

  async function fromExplorer(name, entry = 'Review this plan') {
    await inExplorer(name).click({ button: 'right' });
    await editor.page.getByRole('menuitem', { name: entry }).hover();
    await editor.press('Enter');
  }

  it('goes through three rounds, with no file touched but the Markdown', async () => {
    const { page, preview } = editor;
    const inbox = () => textOf(page.locator('.part.sidebar'));
    editor.write({ 'garden.md': planOn('Our garden') });
    await editor.open('garden.md');
    await page.locator('.editor-actions').getByLabel('Review this plan').click();
    await page.locator('.activitybar').getByRole('tab', { name: 'Verdict' }).click();
    await inbox().toMatch(/Waiting for you ?1 Our garden ?2 parts · garden\.md/);

    await objectTo('Beds', 'Two will do.');
    await retype('fish', 'frogs');
    await textOf(part(editor, 'Pond')).toContain('Add frogs.');
    expect(editor.read('garden.md')).toContain('fish');
    await decide('Ask for changes');
    expect(editor.read('garden.md')).toContain('frogs');
    await inbox().toMatch(/Waiting for the agent ?1 Our garden ?changes asked/);
    const answered = filesOf('garden').map((name) => [name, editor.read(`.verdict/${name}`)]);

    editor.write({ 'garden.md': editor.read('garden.md').replace('four', 'three') });
    await textOf(part(editor, 'Beds')).toMatch(/Two will do\..*three/);
    await inbox().toMatch(/Waiting for you ?1 Our garden ?round 2 · 1 of 2 parts/);
    await objectTo('Beds', 'Two, please.');
    await button(preview, 'Ask for changes').click();
    await pageOf(editor).toContain('Sent.');

    await retype('three', 'two');
    await textOf(part(editor, 'Beds').locator('ins')).toContain('two');
    await decide('Go ahead');
    await inbox().toMatch(/Settled ?1 Our garden ?round 3 · go ahead/);
    expect(answered.map(([name]) => [name, editor.read(`.verdict/${name}`)])).toEqual(answered);
    expect(await runAgent('garden.md').ended).toMatchObject({ status: 0 });
    expect(await editor.notifications()).toEqual([]);
    await page.locator('.activitybar').getByRole('tab', { name: 'Explorer' }).click();
  });

  it('links the cursor both ways, also once the plan has moved on from its round', async () => {
    const { page, preview } = editor;
    await begin('lines');
    await decide('Go ahead');
    editor.write({ 'lines.md': planOn('lines').replace('beds.\n', 'beds.\n\nDone.\n\nWatered too.\n') });
    await page.locator('.view-lines').getByText('Watered').waitFor();

    await editor.command('View: Focus First Editor Group');
    await editor.cursorAfter('Line the');
    await textOf(preview.locator('[data-revealed]')).toBe('Line the pond.');
    await preview.getByText('Add fish.').dblclick({ position: { x: 5, y: 8 } });
    await textOf(page.locator('.active-line-number')).toBe('15');
    await roundsOf('lines').toBe(1);
  });

  it('takes back the round of a slip of the hand, and goes along to another plan', async () => {
    await begin('slip');
    await objectTo('Beds', 'Why?');
    await decide('Ask for changes');
    await retype('fish', 'x');
    await roundsOf('slip').toBe(2);
    await editor.command('File: Revert File');
    await roundsOf('slip').toBe(1);
    await pageOf(editor).toContain('You asked for changes');

    await open('lines.md');
    await textOf(editor.preview.locator('h1')).toBe('lines');
  });

  it('goes on after a reload, and keeps unsaved text while an agent asks about the saved text', async () => {
    await begin('agent');
    await objectTo('Beds', 'Kept.');
    await retype('fish', 'newts');
    await editor.press('ControlOrMeta+s');
    await pageOf(editor).toContain('newts');
    await editor.reload();
    await pageOf(editor).toContain('newts');
    await retype('newts', 'toads');
    await pageOf(editor).toContain('toads');

    const agent = runAgent('agent.md');
    await agent.said('is open in the editor');
    await keptText('agent-1').toContain('toads');
    await pageOf(editor).toContain('toads');
    await decide('Ask for changes');
    expect(await agent.ended).toMatchObject({ status: 1, stdout: expect.stringMatching(/> Kept\..*was edited/s) });
    expect(editor.read('agent.md')).toContain('toads');
  });

  it('shows what an agent has rewritten under unsaved text, and asks before it sends', async () => {
    await begin('both');
    await retype('fish', 'newts');
    await pageOf(editor).toContain('newts');
    editor.write({ 'both.md': planOn('both').replace('four', 'nine') });
    const agent = runAgent('both.md');
    await pageOf(editor).toContain('nine');
    await button(editor.preview, 'Go ahead').click();
    await textOf(editor.dialog).toContain('does not show your unsaved changes to both.md');
    await editor.answerDialog('Send');
    expect(await agent.ended).toMatchObject({ status: 0 });
    expect(editor.read('both.md')).toBe(editor.read('.verdict/both-1.plan.md'));
    await editor.command('View: Focus First Editor Group');
    await editor.command('File: Revert File');
  });

  it('follows the file to another name, before and after Send', async () => {
    async function rename(from, to) {
      await fromExplorer(`${from}.md`, 'Rename...');
      await editor.page.locator('.explorer-folders-view input').fill(`${to}.md`);
      await editor.press('Enter');
      await tabsOf(editor).toContain(`Review ${to}.md`);
    }
    await begin('first');
    await objectTo('Beds', 'Still here.');
    await rename('first', 'second');
    await expect.poll(() => editor.read('.verdict/first-1.review.json')).toContain('"second.md"');
    await decide('Ask for changes');
    await rename('second', 'third');
    await retype('four', 'five');
    await textOf(part(editor, 'Beds')).toMatch(/Still here\..*five/);
    await editor.press('ControlOrMeta+s');
    await roundsOf('first').toBe(2);
  });

  it('keeps what is typed in one window when a second opens the plan', async () => {
    await begin('twice');
    await objectTo('Beds', 'Fewer.');
    await decide('Ask for changes');
    await retype('four', 'six');
    await keptText('twice-2').toContain('six');

    const second = await editor.newWindow();
    onTestFinished(() => second.page.close());
    await review('twice', second);
    await retype('six', 'one');
    await editor.press('ControlOrMeta+s');
    for (const window of [editor, second]) await textOf(part(window, 'Beds').locator('ins')).toContain('one');
    await roundsOf('twice').toBe(2);
  });

  it("opens a link from the plan's own folder, and else from the project's", async () => {
    const links = '# links\n\nSee [the notes](notes.txt), [the list](../list.txt) and [the code](src/beds.txt).\n';
    const files = { 'docs/notes.txt': 'the notes', 'list.txt': 'the list', 'src/beds.txt': 'the code' };
    editor.write({ ...files, 'notes.txt': 'other notes', 'docs/links.md': links });
    await open('docs/links.md');
    await editor.command(COMMAND);
    for (const words of Object.values(files)) {
      await editor.preview.getByText(words, { exact: true }).click();
      await textOf(editor.page.locator('.editor-group-container .view-lines').first()).toBe(words);
    }
  });

  it("is begun from the Explorer's menu, which says what is wrong with a file that is no plan", async () => {
    editor.write({ 'closed.md': planOn('closed') });
    await fromExplorer('closed.md');
    await textOf(editor.preview.locator('h1')).toBe('closed');
    for (const text of [
      'empty.md is empty, so there is no plan to review.',
      'picture.md is not a Markdown plan: it holds binary data.',
    ]) {
      await fromExplorer(text.split(' ')[0]);
      await expect.poll(() => editor.notifications()).toContainEqual(expect.objectContaining({ text }));
    }
  });
});
