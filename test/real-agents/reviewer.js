// The person, in the browser that the hook opens.
import { afterAll, beforeAll, expect } from 'vitest';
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

/** Sixty notes of 900 characters, each with its number at both ends. */
export const LONG = {
  plan: `# Long\n\n${Array.from({ length: 60 }, (_, n) => `## Step ${n + 1}\n\nDo thing ${n + 1}.`).join('\n\n')}\n`,
  notes: Array.from({ length: 60 }, (_, n) => `Note ${n + 1} begins.${' More words.'.repeat(72)} Note ${n + 1} ends.`),
};
