import * as vscode from 'vscode';
import type { InboxEntry } from '../../core/messages.ts';
import type { Agents } from '../agents/agents.ts';
import type { Drafts } from '../drafts.ts';
import { log } from '../log.ts';
import type { Server } from '../server.ts';
import { Arrivals } from './arrivals.ts';
import { onFirstReview } from './first-review.ts';
import { type ListedChain, type Row, rowsOf } from './rows.ts';

const VIEW = 'verdict.inbox';
/** Long enough for an agent to finish writing a file, and to keep out of the way of typing. */
const GATHER = 400;

/** The view that lists the workspace's chains by whose turn it is. */
export class Inbox implements vscode.TreeDataProvider<Row>, vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changes.event;
  private readonly view = vscode.window.createTreeView(VIEW, { treeDataProvider: this });
  private readonly arrivals = new Arrivals();
  private readonly subscriptions: vscode.Disposable[];
  private chains: ListedChain[] = [];
  private hasLoaded = false;
  private timer?: NodeJS.Timeout;
  private loading: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly server: Server,
    drafts: Drafts,
    private readonly agents: Agents,
    private readonly inPreview: () => string | undefined,
  ) {
    this.subscriptions = [
      this.view,
      this.changes,
      server.onChange(() => this.schedule()),
      server.onDraftChange(() => this.schedule()),
      drafts.onStored(() => this.schedule()),
      agents.onDidChange(() => this.draw()),
      this.view.onDidChangeVisibility(({ visible }) => visible && this.schedule()),
      onFirstReview((isNew) => {
        if (isNew) this.arrivals.expectAll();
        this.schedule();
      }),
    ];
    if (this.view.visible) this.schedule();
  }

  getTreeItem(row: Row): Row {
    return row;
  }

  getChildren(row?: Row): Row[] | undefined {
    return row ? row.children : rowsOf(this.chains, this.agents.list());
  }

  dispose(): void {
    clearTimeout(this.timer);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private schedule(): void {
    this.timer ??= setTimeout(async () => {
      await this.loading;
      this.timer = undefined;
      // A server that died answers nothing. The list stays, and the restart brings another change.
      this.loading = this.load().catch((failure) => log.warn(`The inbox was not updated: ${failure}`));
    }, GATHER);
  }

  private async load(): Promise<void> {
    const listing = this.server.request('verdict/inbox', {});
    // Only the first listing has to read the workspace.
    if (!this.hasLoaded) vscode.window.withProgress({ location: { viewId: VIEW } }, () => listing.catch(() => {}));
    const chains = await listing;
    this.hasLoaded = true;
    this.arrivals.take(chains, this.inPreview());
    const listed = chains.map((chain) => (chain.hasUnsentAnswers ? asBegun(chain) : chain));
    await vscode.commands.executeCommand('setContext', `${VIEW}.loaded`, true);
    if (JSON.stringify(listed) === JSON.stringify(this.chains)) return;
    this.chains = listed;
    this.draw();
  }

  private draw(): void {
    const waiting = [...this.chains, ...this.agents.list()].filter(({ state }) =>
      ['yours', 'started', 'approval'].includes(state),
    );
    this.view.badge = { value: waiting.length, tooltip: `${waiting.length} waiting for you` };
    this.changes.fire();
  }
}

function asBegun(chain: InboxEntry): ListedChain {
  return chain.state === 'errors' ? chain : { ...chain, state: 'started', detail: 'answers not sent' };
}
