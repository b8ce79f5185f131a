// What a person does and sees in VS Code. Actions wait for their effect; readings do not, so use them in `expect.poll`.
import { basename, dirname, join } from 'node:path';

export const PATIENCE = 60_000;
const ATTEMPT = { timeout: 5000 };

export class Workbench {
  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
    /** The page in the preview panel. */
    this.preview = page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
    /** The modal dialog. */
    this.dialog = page.locator('.monaco-dialog-box');
    this.quickInput = page.locator('.quick-input-widget');
  }

  async ready() {
    // Extensions are registered last. Before that a review would open as plain text.
    await this.page.locator('.activitybar [aria-label^="Verdict"]').first().waitFor();
    // After a reload the icon is drawn from memory, so only a command proves it.
    await retry((attempt) => this.#find('>Verdict: Check rounds', this.#row('Verdict: Check rounds'), attempt));
    await this.press('Escape');
  }

  /** Opens a file of the workspace in the active editor group. */
  async open(path) {
    await this.#take(join(this.folder, path), this.#fileRow(path));
    await this.page.locator(`.monaco-editor.focused[data-uri$="/${encodeURI(path)}"]`).waitFor();
  }

  /** Runs a command by its whole title in the palette, such as "Verdict: Check rounds". */
  async command(title) {
    await this.#take(`>${title}`, this.#row(title));
  }

  /** Takes the row with this label or description from the quick pick that is open. */
  async pick(text) {
    await this.#row(text).click();
  }

  /** Selects the first, or the nth, occurrence of a text in the focused editor. Typing then replaces it. */
  async select(text, nth = 1) {
    await this.press(process.platform === 'darwin' ? 'Meta+ArrowUp' : 'Control+Home', 'ControlOrMeta+f');
    const find = this.page.locator('.editor-group-container.active .find-widget.visible');
    await searchFor(text, find.getByRole('textbox', { name: 'Find' }));
    for (let match = 1; match <= nth; match += 1) {
      if (match > 1) await this.press('Enter');
      await find.getByText(new RegExp(`^${match} of `)).waitFor();
    }
    await this.press('Escape');
    await find.waitFor({ state: 'hidden' });
  }

  /** Puts the cursor just after a text in the focused editor. */
  async cursorAfter(text, nth = 1) {
    await this.select(text, nth);
    await this.press('ArrowRight');
  }

  /** Types key by key, so quotes and brackets close themselves as they do for a person. */
  async type(text) {
    await this.page.keyboard.type(text);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Asks for completions and accepts the one with this label. */
  async complete(label) {
    const offer = this.page.locator('.suggest-widget.visible .label-name').getByText(label, { exact: true });
    await retry(async () => {
      await this.press('Escape', 'Control+Space');
      await offer.first().click(ATTEMPT);
    });
  }

  /** Opens the focused editor's preview with its key, and resolves to the preview's page. */
  async openPreview() {
    await this.press('ControlOrMeta+k', 'v');
    await this.preview.locator('body *:visible').first().waitFor();
    return this.preview;
  }

  async answerDialog(button) {
    await this.dialog.getByRole('button', { name: button, exact: true }).click();
  }

  /** The notifications on screen: `{ severity, text, buttons }`. */
  notifications() {
    return this.page.locator('.notification-list-item:visible').evaluateAll((items) =>
      items.map((item) => ({
        severity: /codicon-(error|warning|info)/.exec(
          item.querySelector('.notification-list-item-icon').className,
        )?.[1],
        text: item.querySelector('.notification-list-item-message').textContent,
        buttons: [...item.querySelectorAll('.monaco-button')].map((button) => button.textContent),
      })),
    );
  }

  async clearNotifications() {
    await this.command('Notifications: Clear All Notifications');
    await this.page.locator('.notification-list-item:visible').first().waitFor({ state: 'hidden' });
  }

  /** The rows in sight in the Problems view, which this opens: `{ file, line, severity, code, message }`. */
  async problems() {
    const panel = this.page.locator('.markers-panel');
    if (!(await panel.isVisible())) await this.command('Problems: Focus on Problems View');
    return panel.locator('.monaco-list-row').evaluateAll((rows) => {
      let file;
      return rows
        .sort((a, b) => a.dataset.index - b.dataset.index)
        .flatMap((row) => {
          const text = (selector) => row.querySelector(selector)?.textContent;
          if (row.ariaLevel === '1') file = [text('.label-description'), text('.label-name')].filter(Boolean).join('/');
          if (row.ariaLevel !== '2') return [];
          const line = Number(/\d+/.exec(text('.marker-line'))[0]);
          const severity = /codicon-(error|warning|info)/.exec(row.querySelector('.marker-icon').innerHTML)?.[1];
          return [{ file, line, severity, code: text('.marker-code'), message: text('.marker-message') }];
        });
    });
  }

  /** The text above each squiggle in sight. `severity` is "error" or "warning". */
  squiggles(severity = 'error') {
    return this.page.locator(`.squiggly-${severity}`).evaluateAll((marks) =>
      marks.map((mark) => {
        const box = mark.getBoundingClientRect();
        const lines = document.createTreeWalker(
          mark.closest('.monaco-editor').querySelector('.view-lines'),
          NodeFilter.SHOW_TEXT,
        );
        const letter = document.createRange();
        let covered = '';
        for (let node = lines.nextNode(); node; node = lines.nextNode()) {
          for (let at = 0; at < node.length; at += 1) {
            letter.setStart(node, at);
            letter.setEnd(node, at + 1);
            const { x, y, width, height } = letter.getBoundingClientRect();
            const [midX, midY] = [x + width / 2, y + height / 2];
            if (midX > box.left && midX < box.right && midY > box.top && midY < box.bottom) covered += node.data[at];
          }
        }
        return covered.replaceAll('\u00a0', ' ');
      }),
    );
  }

  /** The line of the cursor in the active editor, from 1. */
  async cursorLine() {
    const status = await this.page.locator('[id="status.editor.selection"]').innerText();
    return Number(/\d+/.exec(status)[0]);
  }

  async reload() {
    await Promise.all([this.page.waitForEvent('load'), this.command('Developer: Reload Window')]);
    await this.ready();
  }

  async screenshot(path) {
    await this.page.screenshot({ path });
  }

  #take(text, row) {
    return retry(async (attempt) => {
      await this.#find(text, row, attempt);
      // Not cut short like the search: a click that is given up may still land, and would then run twice.
      await row.click(ATTEMPT);
    });
  }

  async #find(text, row, attempt) {
    // F1 also works while the preview has the focus.
    if (!(await this.quickInput.isVisible())) await this.press('F1');
    await searchFor(text, this.quickInput.locator('.quick-input-box input'), attempt);
    try {
      await row.waitFor(attempt);
    } catch (error) {
      // The palette keeps the commands that applied when it opened, so the next attempt opens it anew.
      if (await this.quickInput.isVisible()) await this.press('Escape');
      throw error;
    }
  }

  #row(text, filter = {}) {
    const label = this.page.getByText(text, { exact: true });
    return this.quickInput.locator('.monaco-list-row').filter({ has: label }).filter(filter).first();
  }

  /** By folder too: until a search has results, the list shows recent files, which may have the same name. */
  #fileRow(path) {
    const folder = dirname(path);
    const anyFolder = this.page.locator('.label-description', { hasText: /./ });
    const inFolder = folder === '.' ? { hasNot: anyFolder } : { has: this.page.getByText(folder, { exact: true }) };
    return this.#row(basename(path), inFolder);
  }
}

/** Sends no keys, as `fill` would: they would change a file whose editor takes the focus just then. */
async function searchFor(text, input, options) {
  await input.waitFor(options);
  // Emptied first, since the same text again would start no search.
  for (const value of ['', text]) {
    await input.evaluate((box, value) => Object.assign(box, { value }).dispatchEvent(new Event('input')), value);
  }
}

/**
 * The workbench drops keys and closes its pickers while it is busy, as when a panel takes the focus late.
 * Such an attempt can never succeed, so the first ones are given up early.
 */
async function retry(action) {
  const deadline = Date.now() + PATIENCE;
  for (let timeout = 1000; ; timeout = Math.min(2 * timeout, ATTEMPT.timeout)) {
    try {
      return await action({ timeout });
    } catch (error) {
      if (error.name !== 'TimeoutError' || Date.now() > deadline) throw error;
    }
  }
}
