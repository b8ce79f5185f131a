import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { EXAMPLES } from '../../scripts/editor/profile.mjs';
import { describeInEditor, startEditor } from '../support/editor.js';

const [FIRST, SECOND, THIRD] = ['', '-2', '-3'].map((round) => `delete-account${round}.review.json`);

/** The example chain under ids of its own, since rounds find each other across folders. `change` edits its files. */
function chain(folder, change = () => {}) {
  const rounds = join(EXAMPLES, 'rounds');
  const read = (name) =>
    JSON.parse(readFileSync(join(rounds, name), 'utf8').replaceAll('"delete-account', `"${folder}`));
  const files = Object.fromEntries(readdirSync(rounds).map((name) => [name, read(name)]));
  change(files);
  return Object.fromEntries(Object.entries(files).map(([name, value]) => [`${folder}/${name}`, value]));
}

const SECOND_ANSWERS = 'delete-account-2.feedback.json';
const MARKUP = '[Quit](command:workbench.action.quit) $(bug)';

const FILES = {
  'notes.txt': 'Not a review.',
  ...chain('good'),
  ...chain('drops', (files) => {
    files[THIRD].items = files[THIRD].items.filter(({ id }) => id !== 'added-1');
  }),
  ...chain('missing', (files) => delete files[SECOND]),
  ...chain('loop', (files) => Object.assign(files[FIRST], { continues: 'loop-3' })),
  ...chain('twins', (files) => Object.assign(files, { 'copy.review.json': files[SECOND] })),
  ...chain('rivals', (files) => {
    files['rival.feedback.json'] = structuredClone(files[SECOND_ANSWERS]);
    files['rival.feedback.json'].responses[1].note = 'Worse.';
  }),
  ...chain('copies', (files) => Object.assign(files, { 'again.feedback.json': files[SECOND_ANSWERS] })),
  ...chain('markup', (files) => {
    files[THIRD].title = MARKUP;
    files[THIRD].items = files[THIRD].items.filter(({ id }) => id !== 'added-1');
    files[SECOND].items[3].title = MARKUP;
    files[SECOND_ANSWERS].responses[3].title = MARKUP;
  }),
  'garbled/x.review.json': '{\n  "protocol": "letmeshowyousomething/review",\n  "id": }',
};

const GOOD = {
  severity: 'info',
  text: '3 rounds: 6 settled, 2 open, waiting for the reviewer; nothing dropped.',
  buttons: ['Open preview'],
};

describeInEditor('"Check rounds" in the editor', () => {
  let editor;
  beforeAll(async () => {
    editor = await startEditor({ files: FILES });
  });
  beforeEach(() => editor.clearNotifications());
  afterAll(() => editor?.close());

  async function notification() {
    await expect.poll(() => editor.notifications()).toHaveLength(1);
    return (await editor.notifications())[0];
  }

  async function checkFrom(path) {
    await editor.open(path);
    await editor.command('Verdict: Check rounds');
    return notification();
  }

  // First, while no review has been opened: the command has to start the server itself.
  it('offers a pick, with rounds in their order, when no review is in view', async () => {
    await editor.command('Verdict: Check rounds');
    await editor.quickInput.getByPlaceholder('Pick a review').waitFor();
    const paths = editor.quickInput.locator('.label-description').filter({ hasText: 'good/' });
    await expect.poll(() => paths.allTextContents()).toEqual([FIRST, SECOND, THIRD].map((name) => `good/${name}`));
    await editor.pick(`good/${SECOND}`);
    expect(await notification()).toEqual(GOOD);
  });

  it.each([FIRST, THIRD, SECOND_ANSWERS])('sums up a good chain from %s', async (name) => {
    expect(await checkFrom(`good/${name}`)).toEqual(GOOD);
  });

  it('names a dropped gap, and puts it on the round that dropped it, which is not open', async () => {
    const { severity, text } = await checkFrom(`drops/${FIRST}`);
    expect(severity).toBe('error');
    expect(text).toContain('1 dropped: "A subscription stops renewing on the day of the request"');

    await editor.page.getByRole('button', { name: 'Show problems' }).click();
    await editor.page.locator('.markers-panel').waitFor();
    const file = `drops/${THIRD}`;
    const lines = editor.read(file).split('\n');
    const line = lines.findIndex((written) => written.includes('"items"')) + 1;
    await expect.poll(() => editor.problems()).toMatchObject([{ file, line, severity: 'error' }]);

    editor.write(chain('drops'));
    await expect.poll(() => editor.problems()).toEqual([]);
  });

  it.each([
    ['a missing round', `missing/${THIRD}`, /The round "missing-2" is missing/],
    ['the missing review of feedback', `missing/${SECOND_ANSWERS}`, /answers the review "missing-2", which is missing/],
    ['a loop', `loop/${FIRST}`, /"loop", "loop-2" and "loop-3" continue each other in a loop/],
    ['two reviews with one id', `twins/${THIRD}`, /Two reviews have the id "twins-2"/],
    ['competing feedback', `rivals/${THIRD}`, /"delete-account-2.feedback.json" and "rival.feedback.json" differ/],
    ['a file that cannot be read', 'garbled/x.review.json', /"x.review.json" cannot be read at line 3/],
  ])('names %s', async (_, path, words) => {
    expect(await checkFrom(path)).toEqual({
      severity: 'error',
      text: expect.stringMatching(words),
      buttons: ['Show problems'],
    });
  });

  it('only warns of feedback files that say the same', async () => {
    expect(await checkFrom(`copies/${THIRD}`)).toMatchObject({
      severity: 'warning',
      text: expect.stringContaining('"again.feedback.json" say the same'),
    });
  });

  it("shows a review's words as text, never as an icon or a link to a command", async () => {
    await editor.open('notes.txt');
    await editor.command('Verdict: Check rounds');
    await editor.quickInput.getByPlaceholder('Pick a review').fill('markup/');
    await editor.pick(MARKUP);
    const { text } = await notification();
    expect(text.replaceAll('\u200b', '')).toContain(MARKUP);
    expect(await editor.page.locator('.notification-list-item-message a').count()).toBe(0);
  });
});
