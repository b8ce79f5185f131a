import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { describeInBrowser, launchBrowser } from '../support/browser.js';
import { feedback, plan } from '../support/fixtures.js';
import { DRAWINGS, fenced } from '../support/mermaid.js';
import { button, isPressed, textOf } from '../support/panel-suite.js';
import { choose, photo } from '../support/pictures.js';
import { axeViolations } from '../support/themes.js';
import { projectWith } from '../support/waiting.js';

const REVIEW = 'a.review.json';
const STOPPED = 'The command that showed this review has stopped.';

describeInBrowser('the page of verdict open', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  /** A browser profile of its own. Its tabs must ask for nothing but the command's address, and raise no error. */
  async function profile(options) {
    const context = await browser.newContext(options);
    const surprises = [];
    onTestFinished(async () => {
      await context.close();
      expect(surprises).toEqual([]);
    });
    return async (command) => {
      const [address, page] = [await command.address(), await context.newPage()];
      page.on('request', (request) => request.url().startsWith(address) || surprises.push(request.url()));
      page.on('pageerror', (error) => surprises.push(String(error)));
      await page.goto(address);
      const item = page.getByRole('article').first();
      const note = item.getByRole('textbox', { name: 'Note' });
      const send = () =>
        button(page, 'Finish')
          .click()
          .then(() => button(page, 'Send').click());
      return { page, item, note, send, hasNote: (words) => expect.poll(() => note.inputValue()).toBe(words) };
    };
  }

  async function start(files = { [REVIEW]: plan() }, options = {}) {
    const [project, visit] = [projectWith(files), await profile(options)];
    const run = (...flags) => project.open(REVIEW, '--browser', ...flags);
    const command = run();
    return { project, run, command, visit, ...(await visit(command)) };
  }

  function draftOf({ home }) {
    const folder = process.platform === 'win32' ? 'AppData/Local/verdict/drafts' : '.local/state/verdict/drafts';
    const name = home.has(folder) && home.names(folder).find((file) => file.endsWith('.json'));
    return name ? home.json(`${folder}/${name}`).draft : undefined;
  }

  test('sends, and the command prints the answers with their picture and ends', async () => {
    const { project, command, page, item, note, send } = await start();
    await button(item, 'Disagree').click();
    await note.fill('Make it two.');
    await choose(page, button(item, 'Picture'), await photo(page, 4, 4));
    await item.getByRole('img').first().waitFor();
    await send();
    await textOf(page).toContain('Sent. Your answers are in a.feedback.json. The agent has them');

    const { status, stdout } = await command.ended;
    expect([status, stdout]).toEqual([1, expect.stringContaining('Disagree\n  > Make it two.')]);
    const picture = readFileSync(project.path(/attached to beds .*: (.*)/.exec(stdout)[1]), 'base64');
    expect(picture).toBe(project.json('a.feedback.json').pictures[0].data);
    expect(project.verdict('check').status).toBe(0);
    expect(draftOf(project).unsent).toBe(false);
    await textOf(page).not.toContain(STOPPED);
  });

  test('says "Sent" only once the feedback is written', async () => {
    const { project, command, page, item, send } = await start();
    await button(item, 'Agree').click();
    const held = [];
    await page.route('**/send?*', (route) => held.push(route), { times: 1 });
    mkdirSync(project.path('a.feedback.json'));
    await send();
    await expect.poll(() => held).toHaveLength(1);
    await textOf(page).not.toContain('Sent.');

    await held[0].continue();
    await textOf(page).toMatch(/Nothing was written\. Your answers are kept\..*a\.feedback\.json/s);
    await textOf(page).not.toContain('Sent.');
    expect(command.isRunning()).toBe(true);

    rmSync(project.path('a.feedback.json'), { recursive: true });
    await button(page, 'Send').click();
    await textOf(page).toContain('Sent.');
    expect(project.json('a.feedback.json').responses[0]).toMatchObject({ itemId: 'beds', verdict: 'agree' });
  });

  test('follows the review as it changes, with its diagrams and its code', async () => {
    const { project, page, item } = await start({ [REVIEW]: plan(), 'beds.js': 'const depth = 40;\n' });
    await button(item, 'Agree').click();
    project.write({ [REVIEW]: '{' });
    await textOf(page.getByRole('complementary', { name: 'Notices' })).toContain('the last view that could be read');
    project.write({ [REVIEW]: plan({ 'items/1/body': fenced(DRAWINGS.flowchart), 'items/1/ref': 'beds.js:1' }) });
    await page.locator('svg').getByText('Sprout').waitFor();
    await button(page, 'Code').click();
    await textOf(page).toContain('const depth = 40;');
    await isPressed(button(item, 'Agree')).toBe(true);
    expect(await page.title()).toBe('A garden');
  });

  test('shows what is typed in another tab, and under another command', async () => {
    const { run, command, visit, item, note, hasNote } = await start();
    const [tab, other] = [await visit(command), await visit(run())];
    await button(item, 'Partly').click();
    await note.pressSequentially('Two');
    await tab.hasNote('Two');
    await other.hasNote('Two');
    await other.note.fill('Two beds');
    await hasNote('Two beds');
  });

  test('says when the command is killed, sends nothing, and carries on when it runs again', async () => {
    const { project, run, command, page, item, note, send } = await start(undefined, {
      viewport: { width: 546, height: 400 },
    });
    await button(item, 'Partly').click();
    await note.pressSequentially('Before');
    await expect.poll(() => draftOf(project)?.answers.notes).toEqual({ beds: 'Before' });
    await command.kill();
    await textOf(page).toContain(STOPPED);
    await note.pressSequentially(' and after');
    await send();
    await textOf(page).toContain('Nothing was written. Your answers are kept.');
    const [reason, notice] = [page.getByText('is not running'), page.getByText(STOPPED)];
    const roomBetween = async () => {
      const [above, below] = [await reason.boundingBox(), await notice.boundingBox()];
      return below.y - above.y - above.height;
    };
    await expect.poll(roomBetween).toBeGreaterThan(0);

    const again = run();
    expect(await again.address()).toBe(await command.address());
    await textOf(page).toContain('Nothing was written. Your answers are kept.');
    await textOf(page).toContain('The command is running again, so you can send now.');
    await textOf(page).not.toMatch(/has stopped|is not running/);
    await expect.poll(() => draftOf(project).answers.notes).toEqual({ beds: 'Before and after' });
    await button(page, 'Send').click();
    expect((await again.ended).stdout).toContain('> Before and after');
  });

  test('says when the command is killed before the page has its review, and shows it once that is back', async () => {
    const project = projectWith({ [REVIEW]: plan() });
    const command = project.open(REVIEW, '--browser');
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    await page.route('**/events?*', (route) => command.kill().then(() => route.continue()), { times: 1 });
    await page.goto(await command.address());
    await textOf(page).toContain('The command has stopped before it could show the review.');
    project.open(REVIEW, '--browser');
    await page.getByRole('article').first().waitFor();
  });

  test('keeps what was typed after a timeout, even if the tab is closed', async () => {
    const { run, command, visit, page, item, note } = await start();
    await button(item, 'Partly').click();
    await command.kill();
    const returned = page.waitForResponse(/\/view\?/);
    expect((await run('--timeout', '4').ended).status).toBe(3);
    await returned;
    await textOf(page).toContain(STOPPED);
    await note.pressSequentially('Later');
    await page.close();

    const again = run();
    const tab = await visit(again);
    await tab.hasNote('Later');
    await tab.note.pressSequentially('!');
    await (await (await profile())(again)).hasNote(await tab.note.inputValue());
  });

  test('says when the review was answered by another way', async () => {
    const { project, command, page, item } = await start();
    await item.waitFor();
    project.write({ 'a.feedback.json': feedback(plan()) });
    await textOf(page).toContain('This review is answered, and the command has ended.');
    expect((await command.ended).status).toBe(0);
  });

  test('replaces feedback that is in the way only after a yes', async () => {
    const faulty = feedback(plan(), { verdicts: { beds: 'partly' } }, { 'responses/1': undefined });
    const { project, command, page, item, send } = await start({ [REVIEW]: plan(), 'a.feedback.json': faulty });
    await button(item, 'Agree').click();
    page.once('dialog', (dialog) => dialog.dismiss());
    await send();
    await textOf(page).toContain('Nothing was written.');
    expect(project.json('a.feedback.json')).toEqual(faulty);
    page.once('dialog', (dialog) => dialog.accept());
    await button(page, 'Send').click();
    expect((await command.ended).stdout).toContain('beds “Three raised beds”: Agree');
  });

  test('names a broken file that keeps the answers from the agent', async () => {
    const { project, command, page, item, send } = await start({ [REVIEW]: plan(), 'a.feedback.json': '{"cut' });
    await button(item, 'Agree').click();
    await send();
    await textOf(page).toContain('the agent gets them only once this is mended: a.feedback.json:');
    rmSync(project.path('a.feedback.json'));
    await textOf(page).toContain('The agent has them');
    expect((await command.ended).status).toBe(1);
  });

  test('says when the draft cannot be stored, and still sends', async () => {
    const project = projectWith({ [REVIEW]: plan() });
    project.home.write({ '.local': '', AppData: '' });
    const command = project.open(REVIEW, '--browser');
    const { page, item, send } = await (await profile())(command);
    await button(item, 'Agree').click();
    await textOf(page).toContain('Your answers cannot be stored');
    await send();
    expect((await command.ended).stdout).toContain('beds “Three raised beds”: Agree');
  });

  test.each(['light', 'dark'])('is accessible in the %s scheme, with its notice', async (colorScheme) => {
    const { command, page, item } = await start(undefined, { colorScheme });
    await item.waitFor();
    await command.kill();
    await textOf(page).toContain(STOPPED);
    expect(await axeViolations(page)).toEqual([]);
  });
});
