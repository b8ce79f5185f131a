import type * as vscode from 'vscode';
import { Failure, isPlanText } from '../../core/index.ts';
import type { Drafts } from '../drafts.ts';
import { announceFailure } from '../failure.ts';
import { log } from '../log.ts';
import type { Server } from '../server.ts';
import { onMarkdownChanged, savedText, unsavedDocument } from './markdown.ts';

/** Each round that is made is written to disk, so keys are gathered. */
const GATHER = 200;

interface Surroundings {
  server: Server;
  drafts: Drafts;
  isAwaited(): boolean;
  /** Hears of the chain's last round after each edit. */
  onRound(uri: string, isTyped: boolean): void;
}

/** Keeps the last round of a chain in step with its Markdown. */
export class PlanSync implements vscode.Disposable {
  private readonly subscriptions: vscode.Disposable[];
  private timer?: NodeJS.Timeout;
  private queue: Promise<void> = Promise.resolve();
  private isTyped = false;
  /** The saved text that the unsaved changes began from. */
  private base?: string;
  /** Why the last edit made no round. */
  private refusal?: string;

  constructor(
    readonly chain: string,
    readonly markdown: string,
    private readonly surroundings: Surroundings,
  ) {
    this.subscriptions = [
      // Unsaved text must not take the place of what another program has just written.
      onMarkdownChanged(markdown, (isTyped) => (isTyped || !unsavedDocument(markdown)) && this.schedule(isTyped)),
      // Unsent answers hold up a round.
      surroundings.drafts.onStored(() => this.refusal && this.schedule()),
    ];
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  schedule(isTyped = false): void {
    this.isTyped ||= isTyped;
    this.timer ??= setTimeout(() => this.queue.then(() => this.timer && this.run()), GATHER);
  }

  /** A command that runs again, or another window, puts the saved text back. Unsaved changes go on top of it again. */
  roundHas(text: string | undefined): void {
    if (this.base !== undefined && unsavedDocument(this.markdown) && isPlanText(this.base, text)) this.schedule();
  }

  /** Resolves once every edit so far is in the round. */
  settled(): Promise<void> {
    return this.timer ? this.run() : this.queue;
  }

  private run(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = this.queue.then(() => this.submit().catch((thrown) => this.refused(thrown)));
    return this.queue;
  }

  private async submit(): Promise<void> {
    const { server, drafts, isAwaited, onRound } = this.surroundings;
    const { chain, markdown, isTyped } = this;
    this.isTyped = false;
    const unsaved = unsavedDocument(markdown)?.getText();
    if (unsaved === undefined || this.base === undefined) this.base = await savedText(markdown);
    const text = unsaved ?? this.base;
    // A file is gone or empty for a moment while it is rewritten.
    if (!text?.trim()) return;

    await drafts.flush();
    const edit = { uri: markdown, text, chain, isTyped: isTyped || unsaved !== undefined, isAwaited: isAwaited() };
    const round = await server.request('verdict/editPlan', edit);
    this.refusal = undefined;
    if (round) onRound(round, isTyped);
  }

  private refused(thrown: unknown): void {
    if (!(thrown instanceof Failure)) {
      log.warn(`The plan's round was not updated: ${thrown}`);
    } else if (thrown.message !== this.refusal) {
      this.refusal = thrown.message;
      announceFailure(new Failure(thrown.kind, ['The preview does not follow the plan.', ...thrown.reasons]));
    }
  }
}
