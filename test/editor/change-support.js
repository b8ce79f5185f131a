// What a person does with git, and in the editor's diff view.
import { execFileSync } from 'node:child_process';
import { devNull } from 'node:os';
import { expect } from 'vitest';
import { button } from '../support/panel-suite.js';

export const REVIEW = 'Verdict: Review changes';

export function git(cwd, ...args) {
  const author = ['-c', 'user.name=Tester', '-c', 'user.email=tester@example.com'];
  execFileSync('git', [...author, ...args], {
    cwd,
    env: { ...process.env, GIT_CONFIG_GLOBAL: devNull },
    stdio: 'pipe',
  });
}

export function commitAll(cwd) {
  git(cwd, 'init', '--initial-branch=main');
  git(cwd, 'add', '--all');
  git(cwd, 'commit', '--allow-empty', '--message', 'Keep this');
}

export class DiffView {
  constructor(window) {
    this.window = window;
    this.page = window.page;
    this.box = this.page.locator('.review-widget .monaco-editor.focused');
  }

  async open(path) {
    await this.window.command('Verdict: Open a changed file in the diff view');
    await this.window.pick(path);
  }

  /** `side` is "original" or "modified". */
  line(side, text) {
    return this.page.locator(`.editor.${side} .view-line:visible`, { hasText: text }).first();
  }

  thread(text) {
    return this.page.locator('.review-widget:visible', { hasText: text });
  }

  /** The words of each thread on one side. */
  said(side) {
    const threads = this.page.locator(`.editor.${side} .review-widget:visible`);
    return expect.poll(async () => (await threads.locator('.comment-body').allInnerTexts()).sort());
  }

  /** Leaves the words in the box. `keys` widen the selection first. */
  async begin(side, line, words, ...keys) {
    // The line first: until it is there, the marks in the margin may be those of the file before.
    await this.line(side, line).waitFor();
    await this.page.locator(`.editor.${side} .comment-range-glyph`).first().waitFor();
    await this.line(side, line).click();
    await this.window.press(...keys);
    await this.window.command('Comments: Add Comment on Current Selection');
    await this.box.waitFor();
    await this.window.type(words);
  }

  async submit() {
    await this.press('Start discussion', 'Add comment');
    await this.thread('Start discussion').waitFor({ state: 'hidden' });
  }

  async press(text, name) {
    await this.thread(text).hover();
    // The name of the first button ends in its key.
    await button(this.thread(text), new RegExp(`^${name}( \\(.*)?$`)).click();
  }

  async retype(text, words) {
    await this.press(text, 'Edit comment');
    await this.box.waitFor();
    await this.window.press('ControlOrMeta+a');
    await this.window.type(words);
  }
}
