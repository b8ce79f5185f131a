import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { describeInEditor, startEditor } from '../support/editor.js';
import { feedback, plan } from '../support/fixtures.js';

function answered(id, verdicts) {
  const review = plan({ id });
  return { [`${id}.review.json`]: review, [`${id}.feedback.json`]: feedback(review, { verdicts }) };
}

const FILES = {
  ...answered('open', { beds: 'partly' }),
  ...answered('stuck', { beds: 'later' }),
  ...answered('done'),
  ...answered('stale'),
};

describeInEditor('the next round and the report in the editor', () => {
  let editor;
  beforeAll(async () => {
    editor = await startEditor({ files: FILES });
  });
  beforeEach(() => editor.clearNotifications());
  afterAll(() => editor?.close());

  const shows = (words) =>
    expect.poll(() => editor.notifications()).toMatchObject([{ text: expect.stringContaining(words) }]);
  const inView = (name) => editor.page.locator(`.monaco-editor[data-uri$="/${name}"]`);

  it('opens the next round with its first placeholder selected, and does not write it twice', async () => {
    await editor.open('open.feedback.json');
    await editor.command('Verdict: Start next round');
    await shows('Wrote "open-r2.review.json", with 1 open point and 2 places to fill in.');
    await editor.type('Look again.');
    await editor.press('ControlOrMeta+s');
    await expect.poll(async () => JSON.parse(await editor.read('open-r2.review.json')).ask).toBe('Look again.');

    await editor.clearNotifications();
    await editor.open('open.review.json');
    await editor.command('Verdict: Start next round');
    await shows('is continued already');
  });

  it('leads from a settled round to its report', async () => {
    await editor.open('done.review.json');
    await editor.command('Verdict: Start next round');
    await shows('Nothing is open');
    await editor.page.locator('.notification-list-item').getByRole('button', { name: 'Write report' }).click();
    await inView('done.report.md').waitFor();
    expect(await editor.read('done.report.md')).toContain('**Final decision:** APPROVED');
  });

  it('leads from a superseded report to a round about what changed', async () => {
    await editor.open('stale.review.json');
    await editor.command('Verdict: Write report');
    await shows('APPROVED');
    await editor.clearNotifications();

    await editor.write({ 'stale.review.json': plan({ id: 'stale', intro: 'New.' }) });
    await editor.open('stale.feedback.json');
    await editor.command('Verdict: Write report');
    await shows('SUPERSEDED');
    await editor.page.locator('.notification-list-item').getByRole('button', { name: 'Start next round' }).click();
    await inView('stale-r2.review.json').waitFor();
    expect(await editor.read('stale-r2.review.json')).toContain('though the review of round 1 has changed');
  });

  it('offers to pause, or to block, while a point is open', async () => {
    await editor.open('stuck.review.json');
    await editor.command('Verdict: Write report');
    await editor.quickInput.getByText('leaves 1 point open').waitFor();
    await editor.pick('Pause');
    await shows('NEEDS_USER');

    await editor.open('stuck.review.json');
    await editor.command('Verdict: Write report');
    await editor.pick('Blocked');
    await editor.quickInput.getByText('What must happen').waitFor();
    await editor.type('The frost ends.');
    await editor.press('Enter');
    await expect.poll(() => editor.read('stuck.report.md')).toMatch(/BLOCKED[\s\S]*The frost ends\./);
  });
});
