// The page in a host that is neither the editor nor the exported file: it writes feedback, and opens nothing.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { viewOf } from '../../core/features/view/view.ts';
import { describeInBrowser, launchBrowser } from '../support/browser.js';
import { bundleComponent, mountComponent } from '../support/component.js';
import { plan } from '../support/fixtures.js';
import { memoryWorkspace } from '../support/memory-host.js';
import { textOf } from '../support/panel-suite.js';

const SUBJECT = `
  import { App } from './webview/App.tsx';
  const Subject = ({ can, view, record }) => {
    const listen = (receive) => receive({ type: 'view', uri: 'page', view });
    return <App host={{ can, listen, post: ({ type }) => record(type), loadPosition() {}, savePosition() {} }} />;
  };
`;

describeInBrowser('a host that can only write feedback', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  test('gets "Send", and no link that needs an editor', async () => {
    const workspace = memoryWorkspace({
      'a.review.json': plan({ 'items/0/ref': 'src/beds.ts:3', 'items/1/colour': 'red' }),
    });
    const view = { ...viewOf(workspace, workspace.get('a.review.json')), later: [{ review: plan() }] };
    const can = { showSource: false, openCode: false, openDiff: false, openLatestRound: false, writeFeedback: true };
    const page = await browser.newPage();
    const { calls } = await mountComponent(page, await bundleComponent(SUBJECT), { props: { can, view } });
    const button = (name) => page.getByRole('button', { name });

    await textOf(page).toMatch(/gone on from this round.*src\/beds\.ts:3.*Line \d+: /);
    expect(await button(/beds\.ts|^Line |latest round/).count()).toBe(0);
    await page.getByRole('heading', { name: view.review.title }).dblclick();

    await button('Finish').click();
    await button('Send').click();
    expect(await button('Download').count()).toBe(0);
    expect(await calls()).toEqual([['ready'], ['send']]);
  });
});
