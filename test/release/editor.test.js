import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { describeInEditor, startEditor } from '../support/editor.js';
import { textOf } from '../support/panel-suite.js';
import { expectEveryAnswer, FEEDBACK, REVIEW, saved, savedFeedback, unanswered } from './saved.js';

/** Puts the draft where the release would have left it for this profile's workspace. */
function leaveDraft({ data, workspace }) {
  const uri = pathToFileURL(join(workspace, REVIEW)).href;
  const drafts = join(data, 'User/globalStorage/verdict.verdict/drafts');
  const name = `${createHash('sha256').update(uri).digest('hex').slice(0, 32)}.json`;
  mkdirSync(drafts, { recursive: true });
  writeFileSync(join(drafts, name), saved('editor-draft.json').replace(`file:///workspace/${REVIEW}`, uri));
}

describeInEditor("the release's draft file", () => {
  it("is in progress in today's inbox, shows in the preview, and is sent as the same feedback", async () => {
    const editor = await startEditor({ files: unanswered(), prepare: leaveDraft });
    onTestFinished(editor.close);
    const { page, preview } = editor;

    await page.locator('.activitybar').getByRole('tab', { name: 'Verdict' }).click();
    await textOf(page.locator('.part.sidebar')).toMatch(/In progress ?1 .*answers not sent/);
    await editor.open(REVIEW);
    await editor.openPreview();
    await expectEveryAnswer(preview);

    await preview.getByRole('button', { name: 'Send', exact: true }).click();
    await textOf(preview.locator('body')).toContain(`Your answers are in ${FEEDBACK}`);
    expect(JSON.parse(editor.read(FEEDBACK))).toEqual(savedFeedback());
  });
});
