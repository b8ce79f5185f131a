// The reviews that this server has to do with, and where each is shown.

import { setTimeout as sleep } from 'node:timers/promises';
import { howToForward, isOverSsh } from '../open/browser.ts';
import { openAndWait, type Place } from '../open/open-and-wait.ts';
import { waitUntil } from '../open/wait-until.ts';
import type { ProjectFile, ProjectFolder } from './project-folder.ts';

const PAUSE = 100;

/** One run of `openAndWait`. */
interface Showing {
  place?: Place;
  isOpening: boolean;
  isStopped: boolean;
  failure?: unknown;
}

export class Visit {
  /** Of the plan's text or the change, as the agent last gave it. */
  sourceHash?: string;
  /** Of the answers that the agent is reading page by page. */
  pagedVersion?: string;
  /** Whether it was opened, and the agent has had no answers since. */
  isUnread = false;
  private showing?: Showing;

  constructor(
    public folder: ProjectFolder,
    readonly review: string,
    private readonly isClosed: () => boolean,
  ) {}

  get name(): string {
    return this.folder.nameOf(this.review);
  }

  get place(): Place | undefined {
    return this.showing?.place;
  }

  /** Why it is no longer shown, if that was not meant. */
  get mishaps(): string[] {
    return this.showing?.failure ? [`It could not be shown any longer: ${this.showing.failure}`] : [];
  }

  /**
   * Resolves once the review is shown, which it stays until it is answered or the server ends. A page that is served
   * follows the file, so it is kept. An editor is asked again, since the person may have closed the preview.
   */
  async show(signal: AbortSignal): Promise<Place | undefined> {
    while (this.showing?.isOpening) await sleep(PAUSE);
    const earlier = this.showing;
    if (earlier?.place?.kind === 'page') return earlier.place;
    const showing = this.start(signal);
    this.showing = showing;
    this.isUnread = true;
    await waitUntil(() => !showing.isOpening);
    if (showing.failure || showing.isStopped) this.showing = earlier;
    else if (earlier) earlier.isStopped = true;
    if (showing.failure) throw showing.failure;
    return showing.place;
  }

  private start(signal: AbortSignal): Showing {
    const showing: Showing = { isOpening: true, isStopped: false };
    openAndWait(this.review, {
      root: this.folder.root,
      // What holds up the answers is told by get_feedback, as it is then.
      tell: () => {},
      onPlace: (place) => Object.assign(showing, { place, isOpening: false }),
      isHandedOver: () => !this.isUnread,
      endsEarly: () => {
        showing.isStopped ||= this.isClosed() || (showing.isOpening && signal.aborted);
        return showing.isStopped ? 'stopped' : undefined;
      },
    })
      .catch((failure) => Object.assign(showing, { failure }))
      .finally(() => Object.assign(showing, { place: undefined, isOpening: false }));
    return showing;
  }
}

export class Visits {
  private readonly byReview = new Map<string, Visit>();
  private isClosed = false;

  to({ folder, file }: ProjectFile): Visit {
    const visit = this.byReview.get(file) ?? new Visit(folder, file, () => this.isClosed);
    this.byReview.set(file, visit);
    // Worktrees come and go, and with them the need for full paths.
    visit.folder = folder;
    return visit;
  }

  isShown(review: string): boolean {
    return this.byReview.get(review)?.place !== undefined;
  }

  unread(): Visit[] {
    return [...this.byReview.values()].filter(({ isUnread }) => isUnread);
  }

  /** Each page and editor is told, and each port is closed. */
  close(): void {
    this.isClosed = true;
  }
}

export function describePlace(place: Place): string[] {
  if (place.kind === 'editor') return ["It is open in the person's editor."];
  return [
    `It is served at ${place.address}`,
    'Give the person this address, since no browser may have opened. It is for them alone: do not open it yourself.',
    ...(isOverSsh() ? [howToForward(place.port)] : []),
  ];
}
