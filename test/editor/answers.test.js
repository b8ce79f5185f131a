import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished } from 'vitest';
import { describeInEditor, startEditor } from '../support/editor.js';
import { plan } from '../support/fixtures.js';
import { isPressed, textOf } from '../support/panel-suite.js';

const [BEDS, WATER] = plan().items.map(({ title }) => title);

describeInEditor('no answer is lost or misread', () => {
  let editor;
  beforeAll(async () => {
    editor = await startEditor();
  });
  afterEach(() => editor.command('View: Close All Editors'));
  afterAll(() => editor?.close());

  const item = (title, window = editor) => window.preview.getByRole('article', { name: title, exact: true });
  const button = (name, within = editor.preview) => within.getByRole('button', { name, exact: true });
  const said = () => textOf(editor.preview.locator('body'));
  const told = () => expect.poll(async () => (await editor.notifications()).map(({ text }) => text).join());
  const verdictsIn = (name) => JSON.parse(editor.read(name)).responses.map(({ verdict }) => verdict);
  const rename = (from, to) => renameSync(join(editor.folder, from), join(editor.folder, to));

  async function show(name, window = editor) {
    await window.open(name);
    await window.openPreview();
  }

  /** Opens a file beside the preview, which then follows it. */
  async function switchTo(name) {
    await editor.command('View: Focus First Editor Group');
    await editor.open(name);
    await textOf(editor.page.locator('.tabs-container').last()).toContain(`Preview ${name}`);
  }

  async function send() {
    await button('Finish').click();
    await button('Send').click();
    await said().toContain('Your answers are in');
  }

  it('a summary that changes after it was sent is open again', async () => {
    editor.write({ 'sent.review.json': plan({ id: 'sent' }) });
    await show('sent.review.json');
    for (const title of [BEDS, WATER]) await button('Agree', item(title)).click();
    await send();
    await editor.command('View: Close All Editors');

    editor.write({ 'sent.review.json': plan({ id: 'sent', 'items/0/summary': 'On the roof.' }) });
    await show('sent.review.json');
    await textOf(item(BEDS)).toContain('You answered an earlier wording');
    await editor.page.locator('.activitybar').getByRole('tab', { name: 'Verdict' }).click();
    await textOf(editor.page.locator('.part.sidebar')).toMatch(
      /Waiting for you.*1 question changed after you answered/,
    );
  });

  it("two windows show each other's answers as they are given", async () => {
    editor.write({ 'both.review.json': plan({ id: 'both' }) });
    const second = await editor.newWindow();
    onTestFinished(() => second.page.close());
    await show('both.review.json', second);
    await editor.page.bringToFront();
    await show('both.review.json');

    await button('Disagree', item(BEDS)).click();
    await item(BEDS).getByRole('textbox', { name: 'Note' }).pressSequentially('Two will do');
    await expect.poll(() => item(BEDS, second).getByRole('textbox', { name: 'Note' }).inputValue()).toBe('Two will do');
    await button('Partly', item(WATER, second)).click();
    await isPressed(button('Partly', item(WATER))).toBe(true);
    await send();
    expect(verdictsIn('both.feedback.json')).toEqual(['disagree', 'partly']);
  });

  it('a file that is renamed, and renamed back, sends what was said last', async () => {
    editor.write({ 'one.review.json': plan({ id: 'moving' }) });
    await show('one.review.json');
    await button('Agree', item(BEDS)).click();
    rename('one.review.json', 'two.review.json');
    await switchTo('two.review.json');
    await said().toContain('1 of 2');
    await button('Disagree', item(BEDS)).click();
    rename('two.review.json', 'one.review.json');
    await switchTo('one.review.json');
    await send();
    expect(verdictsIn('one.feedback.json')).toEqual(['disagree', 'unset']);
  });

  it('an answer follows F2 on its item', async () => {
    editor.write({ 'f2.review.json': plan({ id: 'f2' }) });
    await show('f2.review.json');
    await button('Disagree', item(BEDS)).click();
    await editor.command('View: Focus First Editor Group');
    await editor.cursorAfter('"id": "be');
    await editor.press('F2');
    await editor.page.locator('.rename-box input').fill('plots');
    await editor.press('Enter');
    await editor.preview.locator('[data-answer="item:plots"]').first().waitFor();
    await send();
    expect(JSON.parse(editor.read('f2.feedback.json')).responses[0]).toMatchObject({
      itemId: 'plots',
      verdict: 'disagree',
    });
  });

  it('the preview follows from one review.json to another, and names the folder', async () => {
    editor.write({
      'alpha/review.json': plan({ id: 'alpha' }),
      'beta/review.json': plan({ id: 'beta', title: 'Beta' }),
    });
    await editor.open('alpha/review.json');
    await editor.page.locator('.codelens-decoration').getByText('Open preview').waitFor();
    await editor.openPreview();
    await switchTo('beta/review.json');
    await button('Agree', item(BEDS)).click();
    await send();
    await said().toContain('beside beta/review.json');
    expect(verdictsIn('beta/feedback.json')).toEqual(['agree', 'unset']);
  });

  it('no report is approved while an objection is unsent', async () => {
    editor.write({ 'unsent.review.json': plan({ id: 'unsent' }) });
    await show('unsent.review.json');
    for (const title of [BEDS, WATER]) await button('Agree', item(title)).click();
    await send();
    await button('One page').click();
    await button('Disagree', item(BEDS)).click();
    await editor.command('Verdict: Write report');
    await told().toContain('answers that are not sent');

    await editor.clearNotifications();
    await button('Discard my changes').click();
    await editor.command('Verdict: Write report');
    await told().toContain('APPROVED');
  });
});
