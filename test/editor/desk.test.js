import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { EXAMPLES } from '../../scripts/editor/profile.mjs';
import { example } from '../desk/desk.js';
import { describeInEditor, startEditor } from '../support/editor.js';

const COMMAND = 'Verdict: New review from a file';

describeInEditor('New review from a file', () => {
  it('names the fault in a picked file, and shows the review of an open one with its other pages', async () => {
    const files = { 'wrong.json': { ...example('cost'), bill_total: -5 } };
    const editor = await startEditor({ copy: join(EXAMPLES, 'desk'), files });
    onTestFinished(editor.close);
    const reviews = () => readdirSync(editor.folder).filter((name) => name.endsWith('.review.json'));

    await editor.command(COMMAND);
    await editor.pick('wrong.json');
    await editor.dialog.getByText('wrong.json:3:17: bill_total: "bill_total" must be at least 0').waitFor();
    await editor.answerDialog('OK');
    await expect.poll(() => editor.cursorLine()).toBe(3);
    expect(reviews()).toEqual([]);

    await editor.open('workforce-1.json');
    await editor.command(COMMAND);
    // This agent is on the second page.
    const retired = editor.preview.getByRole('article', { name: 'Old FAQ bot: retired but still running' });
    await retired.getByRole('button', { name: 'Retire', exact: true }).waitFor();
    expect(reviews()).toEqual([expect.stringMatching(/^workforce-/)]);
    expect(JSON.parse(editor.read(reviews()[0])).items).toHaveLength(5);
  });
});
