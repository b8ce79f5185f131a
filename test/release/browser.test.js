import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { describeInBrowser, launchBrowser } from '../support/browser.js';
import { folderWith } from '../support/folder.js';
import { textOf } from '../support/panel-suite.js';
import { expectEveryAnswer, FEEDBACK, REVIEW, saved, savedFeedback, unanswered } from './saved.js';

describeInBrowser("the release's browser draft", () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  /** Renders round 2 anew, and opens it in a browser that holds what the release's page stored. */
  async function openWithDraft(folder) {
    expect(folder.verdict('render', REVIEW, 'page.html')).toMatchObject({ status: 0, stderr: '' });
    folder.write({ 'blank.html': '' });
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.goto(pathToFileURL(folder.path('blank.html')).href);
    await page.evaluate(
      (entries) => {
        for (const [key, value] of Object.entries(entries)) localStorage.setItem(key, value);
      },
      JSON.parse(saved('local-storage.json')),
    );
    await page.goto(pathToFileURL(folder.path('page.html')).href);
    return page;
  }

  it("shows in today's page, also after a reload, and downloads as the same feedback", async () => {
    const folder = folderWith(unanswered());
    const page = await openWithDraft(folder);
    await page.getByRole('article').first().waitFor();
    await page.reload();
    await expectEveryAnswer(page);

    const download = page.getByRole('button', { name: 'Download feedback' });
    const [file] = await Promise.all([page.waitForEvent('download'), download.click()]);
    await file.saveAs(folder.path(FEEDBACK));
    expect(folder.json(FEEDBACK)).toEqual(savedFeedback());
  });

  it('keeps its pictures after an edit, with no second copy of them', async () => {
    const page = await openWithDraft(folderWith(unanswered()));
    await page.getByRole('textbox', { name: 'Note' }).first().fill('Edited.');
    await page.reload();
    const [{ data }, ...others] = savedFeedback().pictures;
    await expect.poll(() => page.locator('.pictures img').count()).toBeGreaterThan(others.length);
    const holders = await page.evaluate(
      (text) => Object.values(localStorage).filter((value) => value.includes(text)),
      data,
    );
    expect(holders).toHaveLength(1);
  });

  it('lends no answer to an item that has been reworded since', async () => {
    const files = unanswered();
    const reworded = files[REVIEW].replace('For two more weeks.', 'For a year.');
    const page = await openWithDraft(folderWith({ ...files, [REVIEW]: reworded }));
    await textOf(page.getByRole('article', { name: 'A loan can be renewed once' })).toMatch(
      /You answered an earlier wording.*You said: Partly Twice in winter/,
    );
    await page.getByRole('button', { name: 'Finish' }).click();
    await textOf(page.getByRole('region', { name: 'Not sent' })).toMatch(/^Not sent 1 /);
  });
});
