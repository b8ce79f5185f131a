import * as vscode from 'vscode';
import { Failure, isPlanText } from '../../core/index.ts';
import type { ViewResult } from '../../core/messages.ts';
import { matchingLine } from '../../core/toolkit.ts';
import type { Drafts } from '../drafts.ts';
import { pathOf } from '../notify.ts';
import type { Server } from '../server.ts';
import type { WaitingCommands } from '../waiting-commands.ts';
import { unsavedDocument } from './markdown.ts';
import type { PlanFiles } from './plan-files.ts';
import { PlanSync } from './plan-sync.ts';

const LINE = /^\/lines\/(\d+)$/;

export interface PlanServices {
  server: Server;
  drafts: Drafts;
  waiting: WaitingCommands;
  plans: PlanFiles;
}

interface ShownRound {
  uri: string;
  latest: string;
  chain: string;
  text?: string;
  /** Whether it was an earlier round when it was opened. A change on disk then leaves it on the page. */
  isHistory: boolean;
}

/** The line that a pointer of a plan's page names, in the text that its round was made from. */
export function lineIn(pointer: string): number | undefined {
  const [, line] = LINE.exec(pointer) ?? [];
  return line === undefined ? undefined : Number(line);
}

/** Ties the round of a plan that the preview shows to the plan's Markdown. */
export class PlanLink implements vscode.Disposable {
  private round?: ShownRound;
  private sync?: PlanSync;

  constructor(
    private readonly services: PlanServices,
    private readonly show: (uri: string) => void,
  ) {}

  get markdown(): string | undefined {
    return this.sync?.markdown;
  }

  dispose(): void {
    this.sync?.dispose();
    this.sync = undefined;
  }

  /** Takes in what the preview shows now. */
  update({ uri, latest, plan }: ViewResult): void {
    const before = this.round;
    const isHistory = before?.uri === uri ? before.isHistory : uri !== latest;
    this.round = plan && { uri, latest, isHistory, chain: plan.chain, text: plan.text };
    const markdown = plan && (plan.markdown ?? this.services.plans.markdownOf(plan.chain));
    if (!plan || !markdown) {
      this.dispose();
    } else if (this.sync?.chain !== plan.chain || this.sync.markdown !== markdown) {
      const sync = this.link(plan.chain, markdown);
      // Unsaved text that the round does not have may be older than the round.
      const unsaved = unsavedDocument(markdown)?.getText();
      if (uri === latest && (unsaved === undefined || isPlanText(unsaved, plan.text))) sync.schedule();
    } else if (uri === latest && plan.text !== before?.text) {
      this.sync.roundHas(plan.text);
    }
  }

  /** For a round that is gone, as when another window has undone the edit that made it. */
  findRound(): void {
    this.sync?.schedule();
  }

  /** From one plan, the preview goes along to another that has been reviewed. */
  async followEditor(markdown: string): Promise<void> {
    const chain = this.round && markdown !== this.markdown && this.services.plans.chainOf(markdown);
    const round = chain && (await this.services.server.request('verdict/lastRound', { chain }));
    if (round) this.show(round);
  }

  /** For a line of the Markdown, which may have changed since the round was made. */
  pointerAt(line: number): string {
    const document = vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === this.markdown);
    const { text } = this.round ?? {};
    return `/lines/${document && text ? matchingLine(document.getText(), line, text) : line}`;
  }

  /** Where the person is typing. An edit can move its part on the page, or open the next round at its top. */
  pointerOfTyping(): string | undefined {
    const editor = vscode.window.activeTextEditor;
    const isTyping = editor?.document.isDirty && editor.document.uri.toString() === this.markdown;
    return isTyping ? this.pointerAt(editor.selection.active.line) : undefined;
  }

  async placeOf(line: number): Promise<vscode.Location | undefined> {
    if (!this.markdown) return undefined;
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(this.markdown));
    const { text } = this.round ?? {};
    const position = new vscode.Position(text ? matchingLine(text, line, document.getText()) : line, 0);
    return new vscode.Location(document.uri, position);
  }

  /** The agent reads the plan from disk, so the text that is judged is saved first. False if that is cancelled. */
  async saveForSending(uri: string): Promise<boolean> {
    const { sync, round } = this;
    if (!sync || round?.uri !== uri || round.latest !== uri) return true;
    await sync.settled();
    const document = unsavedDocument(sync.markdown);
    if (!document) return true;

    const { plan } = await this.services.server.request('verdict/view', { uri, known: [] });
    const name = pathOf(sync.markdown);
    if (!isPlanText(document.getText(), plan?.text)) {
      const detail = `The preview does not show your unsaved changes to ${name}, so the answers are not about them.`;
      return !!(await vscode.window.showWarningMessage('Send all the same?', { modal: true, detail }, 'Send'));
    }
    if (!(await document.save())) {
      throw new Failure('file', `${name} has unsaved changes, and could not be saved. Save it, then try again.`);
    }
    // A formatter may have changed it on the way.
    await sync.settled();
    return true;
  }

  private link(chain: string, markdown: string): PlanSync {
    const { server, drafts, waiting, plans } = this.services;
    plans.remember(chain, markdown);
    this.dispose();
    const sync = new PlanSync(chain, markdown, {
      server,
      drafts,
      isAwaited: () => waiting.on(this.round?.latest ?? '').length > 0,
      onRound: (uri, isTyped) => {
        if (this.sync === sync && (isTyped || !this.round?.isHistory)) this.show(uri);
      },
    });
    this.sync = sync;
    return sync;
  }
}
