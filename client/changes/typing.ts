import * as vscode from 'vscode';
import { excerpt } from '../../core/toolkit.ts';
import { asText } from '../notify.ts';
import { sideAt } from './sides.ts';
import { activeDiff } from './tabs.ts';

/** The editor shows an extension each box for a comment as a document of this scheme. */
const BOX = 'comment';
const KEY = 'typedComments';

interface Typed {
  review: string;
  path: string;
  /** Of the sides that its tab shows. */
  addresses: string[];
  text: string;
}

export const plain = (typed: string) => typed.replaceAll('\r\n', '\n').trim();

const isOpen = (box: string) => vscode.workspace.textDocuments.some(({ uri }) => uri.toString() === box);

const describe = ({ path, text }: Typed) => `${path}: “${excerpt(text, 200)}”`;

/** Words in a comment box of the diff view. Unlike the page's, they enter the draft only when they are submitted. */
export class Typing implements vscode.Disposable {
  /** By box. Words outlive it, since the editor fills another box when a hidden tab is back. It tells of no discarded one. */
  private readonly typed = new Map<string, Typed>();
  /** Those that no box has any more: after a reload, or since they could not be stored. */
  private rescued: Typed[];
  private readonly subscription = vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument((document) => this.take(document)),
    vscode.workspace.onDidChangeTextDocument(({ document }) => this.take(document)),
  );

  constructor(private readonly state: vscode.Memento) {
    this.rescued = state.get(KEY, []);
    for (const typed of this.rescued) this.offer(typed, 'It was not submitted before the window closed.');
  }

  /** Where a box has words. */
  get addresses(): Set<string> {
    return new Set([...this.typed.values()].flatMap(({ addresses }) => addresses));
  }

  /** For words that were submitted or given up. */
  forget(text: string): void {
    for (const [box, typed] of this.typed) if (typed.text === plain(text)) this.typed.delete(box);
    this.rescued = this.rescued.filter((typed) => typed.text !== plain(text));
    this.store();
  }

  /** The editor empties a box as soon as it is submitted, also if the words then cannot be stored. */
  rescue(address: vscode.Uri, text: string, why: string): void {
    const { review = '', path = '' } = sideAt(address) ?? {};
    const typed = { review, path, addresses: [], text };
    this.rescued.push(typed);
    this.store();
    this.offer(typed, why);
  }

  /** For a tab that is about to be closed, with its boxes. */
  leave(address: vscode.Uri): void {
    for (const { text } of [...this.typed.values()].filter(({ addresses }) => addresses.includes(String(address)))) {
      this.forget(text);
      this.rescue(address, text, 'It was not submitted.');
    }
  }

  /** Resolves to false if the reviewer would rather finish a comment first. */
  async allowsSending(review: string): Promise<boolean> {
    const left = this.all.filter((typed) => typed.review === review);
    if (left.length === 0) return true;
    const question = 'Send without what you typed in the diff view?';
    const detail = ['It was not submitted, so it is not among your answers.', ...left.map(describe)].join('\n\n');
    if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Send'))) return false;
    for (const { text } of left) this.forget(text);
    return true;
  }

  dispose(): void {
    this.subscription.dispose();
  }

  private get all(): Typed[] {
    return [...this.rescued, ...this.typed.values()];
  }

  private store(): void {
    this.state.update(KEY, this.all);
  }

  private async offer(typed: Typed, why: string): Promise<void> {
    const message = asText(`A comment is not among your answers. ${why} You wrote on ${describe(typed)}`);
    const choice = await vscode.window.showWarningMessage(message, 'Copy', 'Discard');
    if (choice === 'Copy') await vscode.env.clipboard.writeText(typed.text);
    if (choice) this.forget(typed.text);
  }

  private take(document: vscode.TextDocument): void {
    if (document.uri.scheme !== BOX) return;
    const [box, text] = [document.uri.toString(), plain(document.getText())];
    const diff = activeDiff();
    const place =
      this.typed.get(box) ?? (diff && { review: diff.review, path: diff.path, addresses: diff.addresses.map(String) });
    if (!place) return;
    this.typed.delete(box);
    for (const [other, typed] of this.typed) if (typed.text === text && !isOpen(other)) this.typed.delete(other);
    if (text) this.typed.set(box, { ...place, text });
    this.store();
  }
}
