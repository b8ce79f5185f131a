// Follows docs/tutorial.md: its commands in a shell, and between them what it has the reader do on the page.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import markdownIt from 'markdown-it';
import { expect, onTestFinished, test } from 'vitest';
import { machine } from '../scripts/support.js';
import { describeInBrowser, launchBrowser } from '../support/browser.js';
import { folderWith } from '../support/folder.js';
import { CLI } from '../support/lsp.js';
import { textOf } from '../support/panel-suite.js';
import { beginComment } from '../support/select.js';

const TUTORIAL = readFileSync(new URL('../../docs/tutorial.md', import.meta.url), 'utf8');
const FENCES = markdownIt()
  .parse(TUTORIAL, {})
  .filter(({ type }) => type === 'fence');
const blocksOf = (language) => FENCES.filter(({ info }) => info === language).map(({ content }) => content);

const button = (name, within) => within.getByRole('button', { name, exact: true });

async function askForChanges(page) {
  await page.getByLabel('Also agree with the rest').check();
  await button('Ask for changes', page).click();
}

/** One for each command that waits. */
const ON_THE_PAGE = [
  async (page) => {
    await beginComment({ page, button }, page.getByRole('main'), 'for a day');
    await page.keyboard.type(/and type "(.*?)"/.exec(TUTORIAL)[1]);
    await askForChanges(page);
  },
  async (page) => {
    await textOf(page.getByRole('region', { name: 'Taken up' })).toContain('The agent replies Ten minutes now.');
    await button('Go ahead', page).click();
  },
  async (page) => {
    await textOf(page.getByRole('navigation')).toMatch(/^Not in the plan tracking\.js/);
    await button('Drop', page.getByRole('article', { name: 'tracking.js' })).click();
    await askForChanges(page);
  },
  async (page) => {
    await page.getByText('0 of 1 marked').waitFor();
    await button('Accept', page).click();
  },
];

/** Pastes all the commands into one shell of a new user. */
function startShell() {
  const { env, root } = machine();
  const review = folderWith({ 'store.review.json': blocksOf('json')[0] }).path('store.review.json');
  const commands = blocksOf('sh');
  const script = [
    `verdict() { "${process.execPath}" "${CLI}" "$@"; }`,
    'git config --global user.name Reader && git config --global user.email reader@example.com',
    ...commands.toSpliced(-1, 0, `cp "${review}" .`),
  ];
  const options = { cwd: root, env: { ...env, PATH: process.env.PATH, BROWSER: 'none' }, detached: true };
  const shell = spawn('bash', ['-c', script.join('\n')], options);
  onTestFinished(() => shell.exitCode === null && process.kill(-shell.pid));
  let errors = '';
  shell.stderr.on('data', (chunk) => {
    errors += chunk;
  });
  return { printed: text(shell.stdout), ended: once(shell, 'close'), errors: () => errors.split('\n').slice(0, -1) };
}

describeInBrowser('the tutorial', () => {
  test('leads from a plan to an accepted change, and prints what it says', { timeout: 120_000 }, async () => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const [page, shell] = [await browser.newPage(), startShell()];
    for (const [index, act] of ON_THE_PAGE.entries()) {
      await expect.poll(() => shell.errors()[index], { timeout: 30_000 }).toMatch(/^Waiting .* http:/);
      await page.goto(/http:\S+/.exec(shell.errors()[index])[0]);
      await page.getByRole('article').first().waitFor();
      await act(page);
      await page.getByText('Your answers are in').waitFor();
    }

    expect(await shell.ended).toEqual([0, null]);
    expect(shell.errors()).toHaveLength(ON_THE_PAGE.length);
    const printed = await shell.printed;
    for (const lines of blocksOf('text').flatMap((block) => block.split('…\n'))) expect(printed).toContain(lines);
    expect(printed).toContain('Claude Code is set up in shop.');
  });
});
