import * as vscode from 'vscode';
import type { Draft } from '../../core/index.ts';
import { asText, pathOf } from '../notify.ts';
import { Panel, type Services } from './panel.ts';

export const VIEW_TYPE = 'verdict.preview';

/** The window's one preview: opens it, and brings it back after a reload. */
export class Preview implements vscode.WebviewPanelSerializer<{ uri?: string } | undefined> {
  private open?: Panel;

  constructor(private readonly services: Services) {}

  /** The file that the preview shows, while the preview has the focus. */
  get focused(): string | undefined {
    return this.open?.panel.active ? this.open.followed : undefined;
  }

  /** The Markdown behind that file, if it is the review of a plan. */
  get focusedPlan(): string | undefined {
    return this.focused && this.open?.plan.markdown;
  }

  get inSight(): string | undefined {
    return this.open?.panel.visible ? this.open.followed : undefined;
  }

  get column(): vscode.ViewColumn | undefined {
    return this.open?.panel.viewColumn;
  }

  async hasUnsent(uri: string): Promise<boolean> {
    return (await this.services.drafts.load(uri)).draft?.unsent ?? false;
  }

  /** Drafts, and the panel, follow a file or folder that is moved within the editor. */
  async followMove({ oldUri, newUri }: vscode.FileRenameEvent['files'][number]): Promise<void> {
    const [from, to] = [oldUri.toString(), newUri.toString()];
    this.services.plans.followMove(from, to);
    if (!this.services.server.isStarted) return;
    const followed = this.open?.followed;
    await this.services.drafts.move(from, to);
    if (followed && `${followed}/`.startsWith(`${from}/`)) this.open?.follow(to + followed.slice(from.length));
    else this.open?.update();
  }

  /** With `imported`, the form takes those answers in place of its own. */
  show(uri: string, imported?: Draft): void {
    if (this.open) {
      this.open.panel.reveal(this.open.panel.visible ? undefined : vscode.ViewColumn.Beside, true);
    } else {
      const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
      const options = { enableFindWidget: true, retainContextWhenHidden: true };
      this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Preview', place, options), uri);
    }
    this.open?.follow(uri, imported);
  }

  showPlan({ uri, chain }: { uri: string; chain?: string }, markdown: string): void {
    if (chain) this.services.plans.remember(chain, markdown);
    this.show(uri);
  }

  /** Shows a review that the person did not ask for, unless their next key would then answer it in place of another. */
  async offer(uri: string): Promise<void> {
    const { focused } = this;
    const isBusy = focused && focused !== uri && (await this.hasUnsent(focused).catch(() => false));
    const message = asText(`An agent is waiting for your answers to ${pathOf(uri)}.`);
    if (!isBusy || (await vscode.window.showInformationMessage(message, 'Open preview'))) this.show(uri);
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel, state: { uri?: string } | undefined): Promise<void> {
    if (typeof state?.uri === 'string' && !this.open) this.adopt(panel, state.uri);
    else panel.dispose();
  }

  private adopt(panel: vscode.WebviewPanel, uri: string): void {
    this.open = new Panel(panel, uri, this.services);
    panel.onDidDispose(() => {
      this.open = undefined;
    });
  }
}
