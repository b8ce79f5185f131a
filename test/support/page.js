// The built panel in a browser, with the extension's part played by the test over a workspace in memory.

import { readFileSync } from 'node:fs';
import { pageHtml } from '../../client/preview/html.ts';
import { isFromPage } from '../../client/preview/message.ts';
import { attempt } from '../../core/base/failure.ts';
import { feedbackFileFor } from '../../core/base/file-names.ts';
import { composeFeedback } from '../../core/features/form/compose.ts';
import { viewOf } from '../../core/features/view/view.ts';
import { Service } from '../../core/index.ts';
import { applyChange, changeBetween } from '../../core/meaning/answers/draft-change.ts';
import { basisOf } from '../../core/meaning/answers/from-feedback.ts';
import { memoryWorkspace, NOW } from './memory-host.js';
import { applyTheme } from './themes.js';

const built = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url), 'utf8');
const ASSETS = 'http://127.0.0.1/dist/';
const REVIEW = 'a.review.json';

/** The extension's own HTML and policy. Its script is left out, to be run once the theme and the editor's API are there. */
function panelHtml() {
  return pageHtml((name) => ASSETS + name)
    .replace(/<script [^>]*panel\.js"><\/script>/, '')
    .replace(
      /<link rel="stylesheet" (nonce="[^"]*")[^>]*>/,
      (_, nonce) => `<style ${nonce}>${built('panel.css')}</style>`,
    );
}

/** Shows `review`, or the one of `files` that `show` names. */
export async function openPanel(
  browser,
  { review, files = {}, show = REVIEW, theme = 'light', width = 1000, height = 800 },
) {
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: 'reduce', timezoneId: 'UTC' });
  const panel = new Panel(page, review ? { [REVIEW]: review, ...files } : { ...files }, show, theme);
  page.on('pageerror', (error) => panel.errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && panel.errors.push(message.text()));
  await page.route(`${ASSETS}*`, (route) => {
    const name = route.request().url().slice(ASSETS.length);
    panel.loaded.push(name);
    return route.fulfill({ contentType: 'text/javascript; charset=utf-8', body: built(name) });
  });
  await page.clock.setFixedTime(NOW);
  await page.exposeFunction('toHost', (json) => panel.receive(JSON.parse(json)));
  await panel.load();
  return panel;
}

class Panel {
  /** What the page has posted, and what went wrong in it. */
  posted = [];
  errors = [];
  /** The built files that it has asked for since it started. */
  loaded = [];
  /** The stored draft, and the state that the editor keeps over a reload. */
  draft;
  offers = [];
  state;

  constructor(page, files, uri, theme) {
    Object.assign(this, { page, files, uri, theme });
  }

  /** Starts the page anew, as a reload of the window does. */
  async load() {
    const { page } = this;
    await page.goto('about:blank');
    await page.setContent(panelHtml());
    await applyTheme(page, this.theme);
    await page.evaluate((state) => {
      const post = (message) => window.toHost(JSON.stringify(message));
      const setState = (next) => post({ type: 'state', state: next });
      window.acquireVsCodeApi = () => ({ postMessage: post, getState: () => state, setState });
    }, this.state);
    await page.evaluate(built('panel.js'));
    await page.locator('.sheet > :not(.unseen)').first().waitFor();
  }

  async receive(message) {
    if (message.type === 'state') this.state = message.state;
    else if (isFromPage(message)) this.posted.push(message);
    else this.errors.push(`The extension would refuse ${JSON.stringify(message)}`);
    if (message.type === 'ready') await this.#showView({ draft: this.draft, offers: this.offers, changes: 0 });
    if (message.type === 'draft') this.draft = applyChange(this.draft, message.change);
    if (message.type === 'readCode') await this.#readCode(message);
    if (message.type === 'send') await this.#send(message.draft);
  }

  /** Resolves when the page has drawn the result. */
  post(message) {
    return this.page.evaluate(
      async (json) => {
        window.dispatchEvent(new MessageEvent('message', { data: JSON.parse(json) }));
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      },
      JSON.stringify({ uri: this.uri, ...message }),
    );
  }

  /** The review as it is typed or replaced: a value, or any text. */
  change(content, file = this.uri) {
    this.files[file] = content;
    return this.#showView();
  }

  /** Stores another window's edit, and tells the page. */
  editElsewhere(before, after) {
    this.draft = applyChange(this.draft, changeBetween(before, after));
    const changes = this.posted.filter(({ type }) => type === 'draft').length;
    return this.#showView({ draft: this.draft, offers: this.offers, changes });
  }

  get feedback() {
    return JSON.parse(this.files[feedbackFileFor(this.uri)] ?? 'null');
  }

  item(title) {
    return this.page.getByRole('article', { name: title, exact: true });
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  async send() {
    await this.button('Finish').click();
    await this.button('Send').click();
    await this.page.getByText('Your answers are in').waitFor();
    return this.feedback;
  }

  #showView(stored) {
    const workspace = memoryWorkspace(this.files);
    return this.post({ type: 'view', view: viewOf(workspace, workspace.get(this.uri)), stored });
  }

  #readCode({ uri, ref, request }) {
    const found = attempt(() => new Service(memoryWorkspace(this.files)).readCode(uri, ref));
    return this.post({ type: 'code', request, code: found instanceof Error ? { reason: found.message } : found });
  }

  async #send({ answers }) {
    const workspace = memoryWorkspace(this.files);
    const { text, reasons } = attempt(() =>
      composeFeedback(workspace, workspace.get(this.uri), answers, { at: NOW, via: 'page' }),
    );
    const name = feedbackFileFor(this.uri);
    if (text) this.files[name] = text;
    await this.post({
      type: 'outcome',
      outcome: text ? { sent: { name, path: name, hash: basisOf(JSON.parse(text)) } } : { reasons },
    });
    if (text) await this.#showView();
  }
}
