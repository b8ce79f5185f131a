import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { describeInBrowser, launchBrowser } from './browser.js';
import { openPanel } from './page.js';

/** `describe`, for tests that call `open(options)`. Each page is closed after its test, and must have had no error. */
export function describePanel(name, body) {
  describeInBrowser(name, () => {
    const panels = [];
    let browser;
    beforeAll(async () => {
      browser = await launchBrowser();
    });
    afterAll(() => browser.close());
    afterEach(async () => {
      const used = panels.splice(0);
      await Promise.all(used.map(({ page }) => page.close()));
      expect(used.flatMap(({ errors }) => errors)).toEqual([]);
    });
    body(async (options) => {
      panels.push(await openPanel(browser, options));
      return panels.at(-1);
    });
  });
}

/** The text of a locator or page, for `toContain` and the like. It is read again until the assertion holds. */
export function textOf(locator) {
  const element = 'goto' in locator ? locator.locator('body') : locator;
  return expect.poll(async () => (await element.innerText()).replace(/\s+/g, ' '));
}

export function isPressed(button) {
  return expect.poll(async () => (await button.getAttribute('aria-pressed')) === 'true');
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });
