import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchBrowser } from '../support/browser.js';
import { bundleComponent, mountComponent } from '../support/component.js';

const SUBJECT = `
  import { DiagramView } from './webview/diagram/DiagramView.tsx';
  const pointerOf = (target) => ('node' in target ? '/box/' + target.node : '/arrow/' + target.edge);
  const Subject = ({ record, highlights, answers, marks = {}, listens = true, ...props }) =>
    <DiagramView
      {...props}
      pointerOf={pointerOf}
      highlights={new Set(highlights)}
      answers={answers && new Map(Object.entries(answers))}
      marks={new Map(Object.entries(marks))}
      onSelect={listens ? record : undefined}
      onOpen={listens ? (subflow) => record({ subflow }) : undefined}
    />;
`;

/** Gives a suite one page, through `onPage`. A test fails if the page throws, or breaks its content policy. */
export function setUpDiagramPage(onPage) {
  let browser;
  let page;
  let bundle;
  const errors = [];

  beforeAll(async () => {
    [browser, bundle] = await Promise.all([launchBrowser(), bundleComponent(SUBJECT)]);
    page = await browser.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    onPage(page);
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(() => browser?.close());

  const settled = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return {
    settled,
    async show(props, options) {
      const { setProps, calls } = await mountComponent(page, bundle, { props, width: 600, ...options });
      await settled();
      return {
        calls: async () => (await calls()).flat(),
        setProps: (changes) => setProps(changes).then(settled),
      };
    },
    box: (id) => page.locator(`[data-pointer="/box/${id}"]`),
    arrow: (index) => page.locator(`[data-pointer="/arrow/${index}"]`),
  };
}
