import { expect, it, onTestFinished } from 'vitest';
import { describeInEditor, startEditor } from '../support/editor.js';
import { plan } from '../support/fixtures.js';
import { textOf } from '../support/panel-suite.js';

const garden = (lead = '') => plan({ 'items/0/body': `${lead}Dig **the first bed** in May.\n\nSow *beans* in June.` });

describeInEditor('comments in the editor', () => {
  it('are begun by a drag or by a double click and C, outlast a change to the file, and are sent', async () => {
    const editor = await startEditor({ files: { 'a.review.json': garden() } });
    onTestFinished(editor.close);
    await editor.open('a.review.json');
    const preview = await editor.openPreview();
    const button = (name) => preview.getByRole('button', { name, exact: true });
    async function write(words) {
      await preview.locator('textarea:focus').waitFor();
      await editor.type(words);
    }

    const { mouse } = editor.page;
    const bed = preview.getByText('the first bed');
    await bed.hover({ position: { x: 1, y: 8 } });
    const { x, y, width } = await bed.boundingBox();
    await mouse.down();
    await mouse.move(x + width - 1, y + 8, { steps: 4 });
    await mouse.up();
    await button('Comment').click();
    await write('Which?');

    await preview.getByText('beans').dblclick();
    const lineOfBody =
      editor
        .read('a.review.json')
        .split('\n')
        .findIndex((line) => line.includes('"body"')) + 1;
    await textOf(editor.page.locator('.active-line-number')).toBe(String(lineOfBody));
    await editor.press('c');
    await write('Too');
    editor.write({ 'a.review.json': garden('Weed first.\n\n') });
    await preview.getByText('Weed first.').waitFor();
    await write(' tall.');

    await button('Finish').click();
    await button('Send').click();
    await textOf(preview.locator('body')).toContain('Your answers are in');
    expect(JSON.parse(editor.read('a.feedback.json')).addedItems).toMatchObject([
      { title: 'Comment on “the first bed”', note: 'Which?' },
      { title: 'Comment on “beans”', note: 'Too tall.' },
    ]);
  });
});
