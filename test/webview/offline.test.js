import { readFileSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { withLine } from '../../core/features/page/lines.ts';
import { ChangeRounds } from '../core/change/support.js';
import { describeInBrowser, launchBrowser } from '../support/browser.js';
import { feedback, nextPlan, plan } from '../support/fixtures.js';
import { folderWith } from '../support/folder.js';
import { DRAWINGS, fenced } from '../support/mermaid.js';
import { button, isPressed, textOf } from '../support/panel-suite.js';
import { choose, photo } from '../support/pictures.js';

const REVIEW = 'a.review.json';
const TRICKY = '</script><script>document.title = "ran"</script> <!-- $& \u2028 🌱';

describeInBrowser('the offline page', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  /** Opens a file in a browser profile of its own. It must ask for nothing but the `next` file, and raise no error. */
  async function visit(folder, name, prepare, next = name) {
    const page = await browser.newPage();
    const address = pathToFileURL(folder.path(name)).href;
    const surprises = [];
    page.on(
      'request',
      (request) =>
        ![address, pathToFileURL(folder.path(next)).href].includes(request.url()) && surprises.push(request.url()),
    );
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

  test('a page without Mermaid is under 400 KB, and shows a link to a file as its words', async () => {
    const folder = exported({ [REVIEW]: plan({ 'items/1/body': 'See [the plan](docs/plan.md) and `a.js:2`.' }) });
    expect(statSync(folder.path('page.html')).size).toBeLessThan(400_000);
    const { page } = await visit(folder, 'page.html');
    await textOf(page.locator('.markdown')).toBe('See the plan and a.js:2.');
    expect(await page.getByRole('link').count()).toBe(0);
  });

  test('shows a change as its diff, and a comment on a line comes back as checked feedback', async () => {
    const { host, file } = new ChangeRounds({}).submit({ 'a.html': `${TRICKY}\n`, 'b.md': '```mermaid\npie\n```\n' });
    const folder = folderWith(Object.fromEntries(host.files().map((name) => [name, host.text(name)])));
    const review = host.files().find((name) => file.endsWith(name));
    expect(folder.verdict('render', review, 'page.html').stderr).toBe('');
    expect(statSync(folder.path('page.html')).size).toBeLessThan(500_000);
    const { page, item } = await visit(folder, 'page.html');
    await textOf(item.locator('.line')).toContain('<script>document.title = "ran"</script>');
    expect(await button(page, 'Open in the diff view').count()).toBe(0);
    await item.locator('.gutter').click();
    await page.keyboard.type('Why?');
    const feedback = await download(folder, page, 'Ask for changes');
    expect(folder.verdict('check', 'pair', review, feedback).status).toBe(0);
    expect(readFileSync(folder.path(feedback), 'utf8')).toContain('It is line 1 of the new version of');
  });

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

  test('carries Mermaid only for a diagram, and draws it in the answered page too', async () => {
    expect(exported({ [REVIEW]: plan() }).read('page.html')).not.toContain('id="mermaid-script"');
    const folder = exported({ [REVIEW]: plan({ 'items/0/body': fenced(DRAWINGS.flowchart) }) });
    const { page, item } = await visit(folder, 'page.html');
    await item.locator('svg').getByText('Sprout').waitFor();
    await button(item, 'Agree').click();
    const answered = await download(folder, page, 'Download the answered page');
    await (await visit(folder, answered)).item.locator('svg').getByText('Sprout').waitFor();
    expect(folder.verdict('answer', REVIEW, answered)).toMatchObject({ status: 0, stderr: '' });
  });

  test('runs no script but its own', async () => {
    const { page, item } = await visit(exported({ [REVIEW]: plan() }), 'page.html');
    await item.waitFor();
    await page.evaluate(() => {
      const text = 'document.title = "ran"';
      document.head.append(Object.assign(document.createElement('script'), { text }));
      document.body.setAttribute('onclick', text);
      document.body.click();
    });
    expect(await page.title()).toBe('A garden');
  });

  test('gives an answered page that opens, also from a web server with a policy of its own', async () => {
    const folder = exported({ [REVIEW]: plan() });
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const headers = { 'Content-Type': 'text/html', 'Content-Security-Policy': "frame-ancestors 'none'" };
    await page.route('**/page.html', (route) => route.fulfill({ headers, body: folder.read('page.html') }));
    await page.goto('http://127.0.0.1/page.html');
    await button(page, 'Disagree').first().click();
    const answered = await visit(folder, await download(folder, page, 'Download the answered page'));
    await isPressed(button(answered.item, 'Disagree')).toBe(true);
  });

  test('holds the code under a ref only when asked to, and no secret in it', async () => {
    const code = `const depth = 40;\nconst store = 'postgres://app:s3cr3t-w0rd@localhost/beds';\n`;
    const folder = exported({ [REVIEW]: plan({ 'items/0/ref': 'beds.js:1' }), 'beds.js': code });
    expect(folder.verdict('render', REVIEW, 'page.html', '--root', '.').status).toBe(0);
    expect(folder.read('page.html')).not.toContain('depth = 40');
    const plain = await visit(folder, 'page.html');
    await textOf(plain.item).toContain('beds.js:1');
    expect(await button(plain.item, 'Code').count()).toBe(0);

    const rootless = folder.verdict('render', REVIEW, 'code.html', '--include-code');
    expect(rootless).toMatchObject({ status: 2, stderr: expect.stringContaining('Pass --root') });
    const { stderr } = folder.verdict('render', REVIEW, 'code.html', '--include-code', '--root', '.');
    expect(stderr).toContain('The code under "beds.js:1" holds what looks like a secret.');
    expect(folder.read('code.html')).not.toContain('s3cr3t');
    const { item } = await visit(folder, 'code.html');
    await button(item, 'Code').click();
    await textOf(item).toContain('const depth = 40;');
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

  test.each(['Download feedback', 'Download the answered page'])(
    '%s is not imported under other words',
    async (label) => {
      const folder = exported({ [REVIEW]: plan() });
      const { page, item } = await visit(folder, 'page.html');
      await button(item, 'Agree').click();
      const downloaded = await download(folder, page, label);
      folder.write({ [REVIEW]: plan({ 'items/0/summary': 'On the roof.' }) });
      expect(folder.verdict('answer', REVIEW, downloaded)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('earlier wording'),
      });
    },
  );

  test("two tabs show each other's answers", async () => {
    const folder = exported({ [REVIEW]: plan() });
    const context = await browser.newContext();
    onTestFinished(() => context.close());
    const [a, b] = [await context.newPage(), await context.newPage()];
    for (const tab of [a, b]) await tab.goto(pathToFileURL(folder.path('page.html')).href);
    await button(a.getByRole('article').first(), 'Partly').click();
    await button(b.getByRole('article').nth(1), 'Agree').click();
    for (const tab of [a, b]) await textOf(tab.getByRole('banner')).toContain('2 of 2');
  });

  test("another project's page of the same id opens empty, and asks before it takes the answers", async () => {
    const folder = folderWith({ 'alpha/review.json': plan(), 'beta/review.json': plan() });
    for (const name of ['alpha', 'beta']) folder.verdict('render', `${name}/review.json`, `${name}.html`);
    const { page, item } = await visit(folder, 'alpha.html', undefined, 'beta.html');
    await button(item, 'Partly').click();
    await page.goto(pathToFileURL(folder.path('beta.html')).href);
    await textOf(page).toContain('You gave 1 answer to alpha/review.json');
    await isPressed(button(item, 'Partly')).toBe(false);
    await button(page, 'Use those answers').click();
    await page.reload();
    await isPressed(button(item, 'Partly')).toBe(true);
    await textOf(page).not.toContain('alpha/review.json');
  });

  test("an answered page's answers can be shown after a click of one's own", async () => {
    const folder = exported({ [REVIEW]: plan() });
    folder.write({ 'theirs.html': withLine(folder.read('page.html'), 'SEED', { verdicts: { beds: 'disagree' } }) });
    const { page, item } = await visit(folder, 'page.html', undefined, 'theirs.html');
    await button(item, 'Agree').click();
    await page.goto(pathToFileURL(folder.path('theirs.html')).href);
    await isPressed(button(item, 'Agree')).toBe(true);
    await button(page, 'Show those answers').click();
    await isPressed(button(item, 'Disagree')).toBe(true);
  });

  test('a picture that does not fit leaves those that are stored', async () => {
    const roomForTwo = () => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, value) {
        if (key.endsWith(':pictures') && JSON.parse(value).length > 2)
          throw new DOMException('Full', 'QuotaExceededError');
        setItem.call(this, key, value);
      };
    };
    const { page, item } = await visit(exported({ [REVIEW]: plan() }), 'page.html', roomForTwo);
    for (const amount of [1, 2, 3]) {
      await choose(page, button(item, 'Picture'), await photo(page, 4, 4));
      await expect.poll(() => item.locator('img').count()).toBe(amount);
    }
    await textOf(page.getByRole('alert')).toContain('no room for 1 of your pictures');
    page.on('dialog', (dialog) => dialog.accept());
    await page.reload();
    await expect.poll(() => item.locator('img').count()).toBe(2);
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
