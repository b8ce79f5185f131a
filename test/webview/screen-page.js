import { afterAll, beforeAll } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { bundleComponent, mountComponent } from '../support/component.js';

const SUBJECT = `
  import { BlockView } from './webview/screen/BlockView.tsx';
  import { ScreenView } from './webview/screen/ScreenView.tsx';
  const Subject = ({ record, block, tappable, listens = true, ...props }) =>
    block
      ? <BlockView block={block} />
      : <ScreenView device="phone" {...props} tappable={new Set(tappable)} onTap={listens ? record : undefined} />;
`;

/** Gives a suite one page, through `onPage`, and the means to draw a `block` or a `screen` on it. */
export function setUpScreenPage(onPage) {
  let browser;
  let page;
  let bundle;

  beforeAll(async () => {
    [browser, bundle] = await Promise.all([launchBrowser(), bundleComponent(SUBJECT)]);
    page = await browser.newPage();
    onPage(page);
  });
  afterAll(() => browser?.close());

  return {
    async show(props, options) {
      const mounted = await mountComponent(page, bundle, { props, ...options });
      await page.waitForFunction(() => [...document.images].every((picture) => picture.complete));
      return mounted;
    },
    shownText: () => page.locator('#app').innerText(),
    boxOf: (type) => page.locator(`[data-block="${type}"]`).boundingBox(),
    focusables: () => page.$$eval('#app *', (all) => all.filter((each) => each.tabIndex >= 0).length),
  };
}
