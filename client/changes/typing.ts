import * as vscode from 'vscode';
import { excerpt } from '../../core/toolkit.ts';
import { activeDiff, type DiffTab } from './tabs.ts';

/** The editor shows an extension each box for a comment as a document of this scheme. */
const BOX = 'comment';

interface Typed {
  review: string;
  path: string;
  text: string;
}

/** Words in a comment box of the diff view. Unlike the page's, they enter the draft only when they are submitted. */
export class Typing implements vscode.Disposable {
  /** By box. Words outlive it: the editor closes a box when its tab is hidden, and fills another when that is back. */
  private readonly typed = new Map<string, Typed>();
  private readonly subscription = vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument((document) => this.take(document)),
    vscode.workspace.onDidChangeTextDocument(({ document }) => this.take(document)),
  );

  isIn({ review, path }: DiffTab): boolean {
    return [...this.typed.values()].some((typed) => typed.review === review && typed.path === path);
  }

  /** For words that were submitted or given up. */
  forget(text: string): void {
    for (const [box, typed] of this.typed) if (typed.text === plain(text)) this.typed.delete(box);
  }

  /** Resolves to false if the reviewer would rather finish a comment first. */
  async allowsSending(review: string): Promise<boolean> {
    const left = [...this.typed.values()].filter((typed) => typed.review === review);
    if (left.length === 0) return true;
    const words = left.map(({ path, text }) => `${path}: “${excerpt(text, 200)}”`);
    const detail = ['You typed this in the diff view, and did not submit it:', ...words].join('\n\n');
    if (!(await vscode.window.showWarningMessage('Send without it?', { modal: true, detail }, 'Send'))) return false;
    for (const { text } of left) this.forget(text);
    return true;
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private take(document: vscode.TextDocument): void {
    if (document.uri.scheme !== BOX) return;
    const [box, text] = [document.uri.toString(), plain(document.getText())];
    const diff = this.typed.get(box) ?? activeDiff();
    this.typed.delete(box);
    this.forget(text);
    if (diff && text) this.typed.set(box, { review: diff.review, path: diff.path, text });
  }
}

export const plain = (typed: string) => typed.replaceAll('\r\n', '\n').trim();
