import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { describeInBrowser, launchBrowser } from '../support/browser.js';
import { feedback, nextPlan, plan } from '../support/fixtures.js';
import { folderWith } from '../support/folder.js';
import { isPressed, textOf } from '../support/panel-suite.js';

const REVIEW = 'a.review.json';
const TRICKY = '</script><script>document.title = "ran"</script> <!-- $& \u2028 🌱';
const button = (within, name) => within.getByRole('button', { name, exact: true });

describeInBrowser('the offline page', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  /** Opens a file in a browser profile of its own. It must ask for nothing else, and raise no error. */
  async function visit(folder, name, prepare) {
    const page = await browser.newPage();
    const address = pathToFileURL(folder.path(name)).href;
    const surprises = [];
    page.on('request', (request) => request.url() !== address && surprises.push(request.url()));
    page.on('pageerror', (error) => surprises.push(String(error)));
    onTestFinished(async () => {
      await page.close();
      expect(surprises).toEqual([]);
    });
    if (prepare) await page.addInitScript(prepare);
    await page.goto(address);
    const item = page.getByRole('article').first();
    return { page, item, note: item.getByRole('textbox', { name: 'Note' }) };
  }

  function exported(files) {
    const folder = folderWith(files);
    expect(folder.verdict('render', REVIEW, 'page.html').stderr).toBe('');
    return folder;
  }

  async function download(folder, page, label) {
    await button(page, 'Finish').click();
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
    await file.saveAs(folder.path(`downloads/${file.suggestedFilename()}`));
    return `downloads/${file.suggestedFilename()}`;
  }

  test.each(['Download feedback', 'Download the answered page'])('export, answer, %s, import, check', async (label) => {
    const folder = exported({ [REVIEW]: plan({ 'items/0/summary': TRICKY }) });
    const { page, item, note } = await visit(folder, 'page.html');
    await textOf(item).toContain('</script><script>document.title');
    await button(item, 'Disagree').click();
    await note.fill(TRICKY);
    const downloaded = await download(folder, page, label);

    expect(folder.verdict('answer', REVIEW, downloaded)).toMatchObject({ status: 0, stderr: '' });
    expect(folder.json('a.feedback.json').responses[0]).toMatchObject({ verdict: 'disagree', note: TRICKY });
    expect(folder.verdict('check', 'pair', REVIEW, 'a.feedback.json').status).toBe(0);
    expect(await page.title()).toBe('A garden');
  });

  test('keeps answers over a reload, and the answered page shows them in another browser', async () => {
    const folder = exported({ [REVIEW]: plan() });
    const { page, item, note } = await visit(folder, 'page.html');
    await button(item, 'Partly').click();
    await note.fill(TRICKY);
    await page.reload();
    expect(await note.inputValue()).toBe(TRICKY);

    const elsewhere = await visit(folder, await download(folder, page, 'Download the answered page'));
    await isPressed(button(elsewhere.item, 'Partly')).toBe(true);
    expect(await elsewhere.note.inputValue()).toBe(TRICKY);
  });

  test('warns before anything is typed when the browser stores nothing', async () => {
    const refuseStorage = () => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Off', 'SecurityError');
      };
    };
    const { page } = await visit(exported({ [REVIEW]: plan() }), 'page.html', refuseStorage);
    await textOf(page.getByRole('alert')).toContain('Your answers cannot be stored');
  });

  test('has the earlier rounds', async () => {
    const files = { 'first.json': plan(), 'first.feedback.json': feedback(plan()), [REVIEW]: nextPlan() };
    const { page } = await visit(exported(files), 'page.html');
    await button(page, 'History').click();
    await textOf(page).toContain('On beds.');
  });
});
