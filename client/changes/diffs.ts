import * as vscode from 'vscode';
import { type DiffFile, Failure } from '../../core/index.ts';
import type { DiffResult } from '../../core/messages.ts';
import { groupBy } from '../../core/toolkit.ts';
import type { Drafts } from '../drafts.ts';
import { announceFailure, telling } from '../failure.ts';
import { log } from '../log.ts';
import { asText } from '../notify.ts';
import type { Server } from '../server.ts';
import { addressOf, SCHEME, Sides } from './sides.ts';
import { type DiffTab, diffTabs, isCurrent, showDiff } from './tabs.ts';
import { threadCommands } from './thread-commands.ts';
import { type PlacedThread, Threads } from './threads.ts';
import { Typing } from './typing.ts';

/** Keystrokes on the page come faster than a round should be read again. */
const GATHER = 150;
const SHOW_NEWER = 'Show it as it is now';

interface Shown extends DiffTab {
  round: DiffResult;
  /** Absent if the change no longer has it. */
  file?: DiffFile;
}

/** The files of a change in the editor's diff view. It keeps their tabs and threads in step with round and draft. */
export class Diffs implements vscode.Disposable {
  readonly typing: Typing;
  private readonly threads = new Threads();
  private readonly subscription: vscode.Disposable;
  /** The rounds that were the last of their chain while a tab showed them. */
  private readonly wereLatest = new Set<string>();
  private readonly knownToLag = new WeakSet<vscode.Tab>();
  private timer?: NodeJS.Timeout;
  private updates: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly server: Server,
    drafts: Drafts,
    state: vscode.Memento,
  ) {
    this.typing = new Typing(state);
    const { threads, typing } = this;
    const sides = new Sides(server);
    const isReadonly = new vscode.MarkdownString('This is the file as it is reviewed. Comment on a line instead.');
    this.subscription = vscode.Disposable.from(
      threads,
      typing,
      vscode.workspace.registerFileSystemProvider(SCHEME, sides, { isReadonly, isCaseSensitive: true }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => sides.forget(uri)),
      threadCommands({ server, drafts, sides, threads, typing, update: () => this.update() }),
      server.onChange(() => this.schedule()),
      server.onDraftChange(() => this.schedule()),
      drafts.onStored(() => this.schedule()),
      vscode.window.onDidChangeWindowState(({ focused }) => focused && this.schedule()),
      vscode.window.tabGroups.onDidChangeTabs(() => this.schedule()),
    );
    this.schedule();
  }

  async open(review: string, path: string, viewColumn?: vscode.ViewColumn): Promise<void> {
    const { files, round } = await this.server.request('verdict/diff', { uri: review, paths: [path] });
    const file = fileAt(path, files);
    if (!file) throw new Failure('request', `${path} is no part of this round.`);
    await showDiff(review, round, file, { viewColumn });
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscription.dispose();
  }

  private schedule(): void {
    this.timer ??= setTimeout(async () => {
      await this.updates;
      this.timer = undefined;
      this.update();
    }, GATHER);
  }

  private update(): Promise<unknown> {
    // A server that died answers nothing. The threads stay, and the restart brings another update.
    this.updates = this.updates
      .then(() => this.load())
      .catch((failure) => log.warn(`The diff view was not updated: ${failure}`));
    return this.updates;
  }

  private async load(): Promise<void> {
    const rounds = [...groupBy(diffTabs(), ({ review }) => review)];
    const shown = (await Promise.all(rounds.map(([review, tabs]) => this.read(review, tabs)))).flat();
    // A tab that is closed, or lags behind its round, keeps what it has while a comment is being typed there.
    const current = shown.filter((diff) => diff.file && isCurrent(diff, diff.file));
    const held = this.typing.addresses;
    const outdated = shown.filter((diff) => diff.tab.isActive && !current.includes(diff));
    const waiting = outdated.filter(({ addresses }) => addresses.every((one) => held.has(String(one))));
    for (const address of current.flatMap(({ addresses }) => addresses)) held.delete(String(address));
    this.threads.draw(shown.flatMap(threadsIn), new Map(shown.flatMap(openLinesIn)), held);
    for (const diff of outdated) {
      if (waiting.includes(diff)) this.tellOfNewerVersion(diff);
      else await replace(diff);
    }
    for (const diff of shown) this.tellOfLaterRound(diff);
  }

  /** A round that cannot be read has no threads. Its tabs say why when they are opened again. */
  private async read(review: string, tabs: DiffTab[]): Promise<Shown[]> {
    const paths = tabs.map(({ path }) => path);
    const round = await this.server.request('verdict/diff', { uri: review, paths }).catch(telling(() => {}));
    return round ? tabs.map((tab) => ({ ...tab, round, file: fileAt(tab.path, round.files) })) : [];
  }

  private async tellOfNewerVersion({ path, tab, addresses }: Shown): Promise<void> {
    if (this.knownToLag.has(tab)) return;
    this.knownToLag.add(tab);
    const message = asText(
      `${path} has changed again. The diff view shows it as it was until you submit your comment.`,
    );
    if (!(await vscode.window.showWarningMessage(message, SHOW_NEWER))) return;
    for (const address of addresses) this.typing.leave(address);
    this.schedule();
  }

  private async tellOfLaterRound({ review, path, tab, round }: Shown): Promise<void> {
    if (!round.later) this.wereLatest.add(review);
    if (!round.later || !tab.isActive || !this.wereLatest.delete(review)) return;
    const message = asText(
      `A later round has come. The diff view still shows ${path} as it was in round ${round.round}.`,
    );
    if (!(await vscode.window.showInformationMessage(message, SHOW_NEWER))) return;
    await this.open(round.later, path, tab.group.viewColumn).catch(telling(announceFailure));
  }
}

const fileAt = (path: string, files: readonly DiffFile[]) =>
  files.find((file) => file.path === path) ?? files.find(({ formerPath }) => formerPath === path);

function threadsIn({ review, round, file }: Shown): PlacedThread[] {
  const isReadOnly = !!round.later;
  return file?.threads.map((one) => ({ ...one, address: String(addressOf(review, file, one.side)), isReadOnly })) ?? [];
}

function openLinesIn({ review, round, file }: Shown): [address: string, lines: number][] {
  const { sides } = file ?? {};
  if (!file || !sides || round.later) return [];
  return (['old', 'new'] as const).map((side) => [addressOf(review, file, side).toString(), sides[side].lines]);
}

async function replace({ review, path, tab, round, file }: Shown): Promise<void> {
  const place = { viewColumn: tab.group.viewColumn, preview: tab.isPreview, preserveFocus: true };
  if (file?.sides) await showDiff(review, round.round, file, place);
  else
    vscode.window.showInformationMessage(asText(`The change no longer has lines of ${path}, so its diff is closed.`));
  // The new tab has taken the place of one that was only a preview.
  if (diffTabs().some((diff) => diff.tab === tab)) await vscode.window.tabGroups.close(tab, true);
}
