// From `verdict diff` to the first hunk in a browser, and what scrolling and typing then cost.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { launchBrowser } from '../editor/chromium.mjs';
import { findEditor } from '../editor/find.mjs';
import { changedRepository, ENV } from './change-repository.mjs';
import { median, ms, row, times } from './measure.mjs';

const FRAME = 1000 / 60;
const RUNS = 5;
const PATIENCE = 600_000;

function addressFrom(child) {
  return new Promise((found, failed) => {
    let said = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        said += chunk;
        const [address] = /http:\/\/127\.0\.0\.1:\d+\S*(?=\s)/.exec(said) ?? [];
        if (address) found(address);
      });
    }
    child.on('exit', () => failed(new Error(`It ended without an address: ${said}`)));
  });
}

/** Each tool starts its server in a repository, and has a selector for a changed line. */
const verdictWith = (...flags) => ({
  line: '.line[data-changed]',
  start: (cwd) => spawn(process.execPath, [resolve('dist/cli.js'), 'diff', ...flags], { cwd, env: ENV }),
});

async function findDifit() {
  const program = process.env.VERDICT_DIFIT;
  if (!program) return { lack: 'VERDICT_DIFIT does not name its program' };
  const editor = await findEditor({ servedOnly: true });
  const node = editor.program && join(dirname(editor.program), 'node');
  if (!node || !existsSync(node)) return { lack: 'it needs the Node 22 that lies beside code-server' };
  function start(cwd) {
    const child = spawn(node, [program, '--no-open', '--host', '127.0.0.1'], { cwd, env: ENV });
    child.stdin.end(execFileSync('git', ['diff'], { cwd, env: ENV, maxBuffer: 2 ** 26 }));
    return child;
  }
  return { line: 'tr.bg-diff-addition-bg, td.bg-diff-addition-bg', start };
}

/** The milliseconds until a changed line is painted. The browser runs already, and the round is not written yet. */
async function timeToHunk(browser, tool, repository, afterwards) {
  rmSync(join(repository, '.verdict'), { recursive: true, force: true });
  const page = await browser.newPage({ viewport: { width: 1300, height: 900 } });
  const start = performance.now();
  const child = tool.start(repository);
  const ended = once(child, 'exit');
  try {
    await page.goto(await addressFrom(child), { waitUntil: 'commit' });
    await page.waitForFunction((line) => document.querySelector(line), tool.line, { timeout: PATIENCE });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const time = performance.now() - start;
    await afterwards?.(page);
    return time;
  } finally {
    await page.close();
    child.kill();
    await ended;
  }
}

/** The processor time that the page's thread spends on each step, its frames included. */
async function costsOf(page, steps, step) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function spent() {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  }
  const costs = [];
  for (let index = 0; index < steps; index++) {
    const before = await spent();
    await step();
    await page.waitForTimeout(100);
    costs.push((await spent()) - before);
  }
  await session.detach();
  return costs.sort((a, b) => a - b);
}

function frameRow(measure, costs) {
  const most = costs[Math.floor(costs.length * 0.95)];
  row(measure, `${ms(median(costs))}; 19 in 20 within ${ms(most)}`, 'a frame', most < FRAME);
}

async function scrollAndType(page) {
  frameRow(
    'Scrolling 100 pixels further in 200 files',
    await costsOf(page, 60, () => page.evaluate('scrollBy(0, 100)')),
  );
  assert.ok((await page.evaluate(() => scrollY)) > 5000);
  for (const key of ['j', 'c']) await page.keyboard.press(key);
  frameRow('A key in a comment there', await costsOf(page, 41, () => page.keyboard.press('a')));
  assert.equal(await page.locator('.comment textarea').inputValue(), 'a'.repeat(41));
}

/** The cases take turns, so that a busy machine slows all of them alike. */
async function mediansOf(browser, cases) {
  const runs = Object.fromEntries(Object.keys(cases).map((name) => [name, []]));
  for (let run = 0; run < RUNS; run++) {
    for (const name of Object.keys(cases)) runs[name].push(await timeToHunk(browser, ...cases[name]));
  }
  return Object.fromEntries(Object.entries(runs).map(([name, all]) => [name, median(all)]));
}

function growthRow(measure, large, small, most) {
  row(measure, `${ms(large)} and ${ms(small)}: ${times(large / small)}`, `${most}×`, large / small <= most);
}

export async function run() {
  const folder = mkdtempSync(join(tmpdir(), 'verdict-'));
  const browser = await launchBrowser();
  try {
    const repositoryOf = (files) => changedRepository(join(folder, String(files)), files);
    const [two, hundred, large, thousand] = [2, 100, 200, 1000].map(repositoryOf);
    // Without the flag, the command first gives an editor time to take the review. That evens out any ratio.
    const [plain, direct] = [verdictWith(), verdictWith('--browser')];
    const time = await mediansOf(browser, {
      plainTwo: [plain, two],
      plainLarge: [plain, large],
      two: [direct, two],
      hundred: [direct, hundred],
      large: [direct, large],
      thousand: [direct, thousand],
    });
    growthRow('`verdict diff` to the first hunk, 200 files against 2', time.plainLarge, time.plainTwo, 1.5);
    growthRow('The same with `--browser`', time.large, time.two, 1.5);
    growthRow('1,000 files against 100, with `--browser`', time.thousand, time.hundred, 12);
    await timeToHunk(browser, direct, large, scrollAndType);

    const difit = await findDifit();
    if (difit.lack) return row('200 files, against difit', `Skipped: ${difit.lack}`);
    const peer = await timeToHunk(browser, difit, large);
    const [faster, fastest] = [peer / time.plainLarge, peer / time.large];
    const result = `difit ${ms(peer)}: ${times(faster)} as fast, and ${times(fastest)} with \`--browser\``;
    row('200 files, against difit', result, '10×', faster >= 10);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
