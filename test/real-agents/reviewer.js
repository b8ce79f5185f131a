// The person, in the browser that the hook opens.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect } from 'vitest';
import { sendAnswers } from '../server/hooks/support.js';
import { launchBrowser } from '../support/browser.js';
import { beginComment } from '../support/select.js';

export const PLAN =
  '# Cache the prices\n\n## Storage\n\nKeep each price for ten minutes.\n\n## Rollout\n\nTurn it on for everyone.\n';
export const IDLE_REVISION = PLAN.replace('everyone', 'staff first');
export const REVISION = `${IDLE_REVISION.replace('ten minutes', 'one minute')}\n## Replies\n\n- added-1: Shortened.\n`;

/** Gives a function that waits for the browser to be started the `count`th time, and opens that page. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  return async ({ addresses }, count) => {
    await expect.poll(() => addresses().length).toBe(count);
    const page = await browser.newPage();
    await page.goto(addresses().at(-1));
    await page.getByLabel('Overall comment').waitFor();
    const button = (name, within = page) => within.getByRole('button', { name, exact: true });
    const part = (name) => page.getByRole('article', { name, exact: true });
    return {
      page,
      async comment(title, words, comment) {
        await beginComment({ page, button }, part(title), words);
        await page.locator('textarea:focus').fill(comment);
      },
      async decide(label, overall = '') {
        await page.getByLabel('Overall comment').fill(overall);
        await button(label).click();
        await page.getByText('The agent has them').waitFor();
      },
    };
  };
}

const STEPS = Array.from({ length: 60 }, (_, index) => index + 1);
const noteOn = (step) => `Note ${step} begins.${' More words.'.repeat(72)} Note ${step} ends.`;

export const LONG_PLAN = `# Long\n\n${STEPS.map((step) => `## Thing ${step}x\n\nDo thing ${step}.`).join('\n\n')}\n`;

/** Answers `LONG_PLAN` with sixty notes of 900 characters. */
export async function objectAtLength({ project, addresses }, decision) {
  await expect.poll(() => addresses().length).toBe(1);
  const file = `.verdict/${project.names('.verdict').find((name) => name.endsWith('.review.json'))}`;
  const given = project.json(file).items.map(({ id }, index) => [id, ['change', noteOn(index + 1)]]);
  sendAnswers(project, file, { ...Object.fromEntries(given), 'go-ahead': decision });
}

export function stepsMissingFrom(message) {
  const files = [...message.matchAll(/^- (\/\S+\.txt)/gm)].map(([, file]) => readFileSync(file, 'utf8'));
  return STEPS.filter((step) => !files.join('').includes(noteOn(step)));
}
