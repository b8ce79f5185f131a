import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { EXAMPLES, PROJECT } from '../../scripts/editor/profile.mjs';
import { describeInEditor, startEditor } from '../support/editor.js';

const REVIEW = 'flow/returns.review.json';
const FEEDBACK = 'flow/returns.feedback.json';
const NOTE = 'Say "30 days" here, too. ✓';

async function mistypeAndMend(editor) {
  const original = editor.read(REVIEW);
  await editor.open(REVIEW);
  await editor.cursorAfter('"from": "drop');
  await editor.type('p');
  await expect.poll(() => editor.squiggles()).toEqual(['"dropp-off"']);
  const problem = { file: REVIEW, line: await editor.cursorLine(), message: expect.stringContaining('"drop-off"?') };
  await expect.poll(() => editor.problems()).toMatchObject([problem]);

  await editor.open(REVIEW);
  await editor.cursorAfter('"from": "dr');
  await editor.complete('drop-off');
  await expect.poll(() => editor.squiggles()).toEqual([]);
  await editor.press('ControlOrMeta+s');
  await editor.page.locator('.tab.dirty').waitFor({ state: 'hidden' });
  expect(editor.read(REVIEW)).toBe(original);
}

async function answerAndSend(editor) {
  const preview = await editor.openPreview();
  const judge = async (title, verdict) => {
    const item = preview.getByRole('article', { name: title, exact: true });
    await item.getByRole('button', { name: verdict, exact: true }).click();
    await item.getByRole('button', { name: verdict, exact: true, pressed: true }).waitFor();
    return item;
  };
  await judge('Open the order', 'Works');
  const wrong = await judge('Start a return', 'Wrong');
  await wrong.getByRole('textbox', { name: 'Note' }).fill(NOTE);
  await preview.getByRole('button', { name: 'Finish' }).click();
  await preview.getByRole('button', { name: 'Send', exact: true }).click();
  await expect.poll(() => existsSync(join(editor.folder, FEEDBACK))).toBe(true);
}

function expectValidFeedback(editor) {
  const { responses } = JSON.parse(editor.read(FEEDBACK));
  expect(responses.filter(({ verdict }) => verdict !== 'unset')).toMatchObject([
    { itemId: 'open-order', verdict: 'works' },
    { itemId: 'start-return', verdict: 'wrong', note: NOTE },
  ]);
  const command = [join(PROJECT, 'dist/cli.js'), 'check', 'pair', REVIEW, FEEDBACK, '--root', '.', '--format', 'json'];
  const { status, stdout } = spawnSync(process.execPath, command, { cwd: editor.folder, encoding: 'utf8' });
  expect({ status, ...JSON.parse(stdout) }).toMatchObject({ status: 0, ok: true, problems: [] });
}

async function checkRounds(editor, severity, words) {
  await editor.command('Verdict: Check rounds');
  await expect.poll(() => editor.notifications()).toMatchObject([{ severity, text: expect.stringMatching(words) }]);
  await editor.clearNotifications();
}

/** The agent's second round, which brings back the items that `isCarried` picks. */
function writeNextRound(editor, isCarried) {
  const { protocol, schemaVersion, id, title, ask, afterwards, verdictSet, items } = JSON.parse(editor.read(REVIEW));
  const carried = items.filter(isCarried).map((item) => ({
    id: item.id,
    title: item.title,
    summary: 'This step is as you asked.',
    reply: 'Changed.',
  }));
  const createdAt = new Date().toISOString();
  const header = { protocol, schemaVersion, id: `${id}-2`, continues: id, title, ask, afterwards, createdAt };
  editor.write({ 'flow/returns-2.review.json': { ...header, verdictSet, items: carried } });
}

describeInEditor('the main path, with the packaged extension', () => {
  it('mends a review, answers it, and holds the next round to the answers', async () => {
    const editor = await startEditor({ copy: EXAMPLES });
    onTestFinished(editor.close);

    await mistypeAndMend(editor);
    await answerAndSend(editor);
    expectValidFeedback(editor);

    // The preview still has the focus, and stands for its review.
    await checkRounds(editor, 'info', /^1 round: 1 settled, \d+ open, waiting for the agent; nothing dropped\.$/);
    writeNextRound(editor, ({ id }) => id !== 'open-order');
    await checkRounds(editor, 'info', /^2 rounds: .* waiting for the reviewer; nothing dropped\.$/);
    writeNextRound(editor, ({ id }) => id !== 'open-order' && id !== 'start-return');
    await checkRounds(editor, 'error', /^2 rounds: .* 1 dropped: "Start a return"/);
  });
});
