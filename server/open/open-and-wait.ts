import { dirname, resolve } from 'node:path';
import type { Outcome } from '../../core/index.ts';
import { attempt, Failure, quietly } from '../../core/index.ts';
import { confine } from '../files/confined-disk.ts';
import { shown } from '../files/disk.ts';
import { DraftFolder } from '../files/draft-folder.ts';
import { projectRootOf, userFolder } from '../files/own-folders.ts';
import { spelledAsOnDisk } from '../files/spelling.ts';
import { howToForward, isOverSsh, startBrowser } from './browser.ts';
import { EditorCall } from './editor-call.ts';
import { OutcomeWatch } from './outcome-watch.ts';
import type { PageServer } from './page-server.ts';
import { withPictureFiles } from './pictures.ts';
import { Project } from './project.ts';
import { closePage, type Ending, servePage } from './served-page.ts';
import { waitUntil } from './wait-until.ts';

export type Place = { kind: 'editor' } | { kind: 'page'; address: string; port: number };

export interface WaitOptions {
  /** The project's folder. Without it, the top of the repository that the review is in. */
  root?: string;
  /** In seconds. Without it, the wait has no end. */
  timeout?: number;
  port?: number;
  /** Serves the page even if an editor has the project open. */
  inBrowser?: boolean;
  /** Asked again and again. It ends the wait by giving the reason. */
  endsEarly?(): Exclude<Ending, 'answered'> | undefined;
  /** For a caller that only keeps the answers until the agent asks. The editor is told once this holds. */
  isHandedOver?(): boolean;
  /** Hears each time that the review is shown somewhere, or no longer is. */
  onPlace?(place: Place | undefined): void;
  /** Hears where the review is shown, and what holds up its answers. */
  tell(lines: string | string[]): void;
}

/** In milliseconds: for an editor to take the review, for a window that closed to reload, and for a tab to return. */
const PATIENCE = { editor: 1500, reload: 20_000, tab: 1500 };

/**
 * Shows a review, in an editor that has its project open or else in a browser, until checked feedback is on disk or
 * the time is up. Nothing opens for one that is answered. No `Failure` of it is of the kind `content`, whose exit code
 * would read as "changes asked".
 */
export async function openAndWait(reviewPath: string, options: WaitOptions): Promise<Outcome> {
  const wait = attempt(() => new Wait(spelledAsOnDisk(resolve(reviewPath)), options));
  if (wait instanceof Failure) throw new Failure('request', wait.reasons, wait.details);
  return wait.run();
}

class Wait {
  private readonly project: Project;
  private readonly watch: OutcomeWatch;
  private readonly drafts = new DraftFolder(userFolder('drafts'), () => this.server?.announce('draft'));
  private readonly deadline: number;
  private server?: PageServer;

  constructor(
    file: string,
    private readonly options: WaitOptions,
  ) {
    const { timeout = Number.POSITIVE_INFINITY, tell } = options;
    const root = spelledAsOnDisk(options.root ?? projectRootOf(dirname(file)));
    this.deadline = performance.now() + timeout * 1000;
    const review = confine(root, file);
    this.project = new Project(root, this.drafts);
    this.watch = new OutcomeWatch(this.project, review, { tell, onChange: () => this.server?.announce('view') });
    requireFitToShow(this.watch.outcome);
  }

  private readonly isOver = () => this.ending() !== undefined;

  private ending(): Ending | undefined {
    const early = this.options.endsEarly?.();
    if (early === 'withdrawn') return early;
    if (this.watch.isAnswered()) return 'answered';
    return performance.now() >= this.deadline ? 'stopped' : early;
  }

  async run(): Promise<Outcome> {
    if (!this.isOver() && !this.options.inBrowser) await this.inEditor();
    if (!this.isOver()) await this.inBrowser();
    const { outcome } = this.watch;
    if (outcome.kind !== 'answered') return outcome;
    // Loading what runs git would hold up the page.
    if (outcome.plan?.isGoAhead) (await import('../changes/plan-start.ts')).recordPlanStart(outcome);
    return withPictureFiles(outcome, this.project.root);
  }

  /** Resolves early if no editor takes the review, or if the one that did is closed. */
  private async inEditor(): Promise<void> {
    const { review } = this.watch.outcome;
    const { onPlace, endsEarly, isHandedOver = () => true } = this.options;
    const call = new EditorCall(this.project.root, review);
    const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
    function leave(signal: NodeJS.Signals) {
      call.end();
      process.kill(process.pid, signal);
    }
    for (const signal of signals) process.once(signal, leave);
    try {
      // A short timeout must leave time to serve the page.
      let patience = Math.min(PATIENCE.editor, (this.deadline - performance.now()) / 2);
      while (!this.isOver() && (await call.ask(patience, this.isOver))) {
        this.options.tell(`${shown(review)} is open in the editor. Waiting for the answers.`);
        onPlace?.({ kind: 'editor' });
        await waitUntil(() => this.isOver() || !call.isShown);
        onPlace?.(undefined);
        patience = PATIENCE.reload;
      }
      const ending = this.ending();
      if (ending === 'answered') await waitUntil(() => isHandedOver() || !call.isShown || !!endsEarly?.());
      if (ending && ending !== 'stopped' && isHandedOver()) call.tell(ending);
    } finally {
      call.end();
      for (const signal of signals) process.off(signal, leave);
    }
  }

  private async inBrowser(): Promise<void> {
    const { review } = this.watch.outcome;
    const { tell, onPlace, port } = this.options;
    const { server, isResumed } = await servePage(this.project, review, port);
    this.server = server;
    // Without a watch, the page still takes in the editor's answers when it gets the focus.
    const unwatch = quietly(() => this.drafts.watch());
    try {
      onPlace?.({ kind: 'page', address: server.address, port: server.port });
      tell(`Waiting for the answers to ${shown(review)} at ${server.address}`);
      if (isOverSsh()) tell(howToForward(server.port));
      if (isResumed) await waitUntil(() => server.hasTabs || this.isOver(), PATIENCE.tab);
      if (!server.hasTabs && !this.isOver()) startBrowser(server.address, tell);
      await waitUntil(this.isOver);
    } finally {
      onPlace?.(undefined);
      await closePage(server, review, this.ending() ?? 'stopped');
      unwatch?.();
      // A tab may have sent its answers in the last moment.
      this.watch.isAnswered();
    }
  }
}

/** The agent is there to mend an error before a person sees it. Code moves on, so a ref alone stops nothing. */
export function requireFitToShow(outcome: Outcome): void {
  if (outcome.kind === 'answered') return;
  const { problems, review, reasons } = outcome;
  if (reasons.length > 0 || problems.every(({ code }) => code === 'references-resolve')) return;
  throw new Failure('content', `${shown(review)} has errors, so it is not shown. Mend them first.`, { problems });
}
