// Whether the code is still what the reviewer accepted.

import { Failure, quietly } from '../base/failure.ts';
import type { ReviewDocument } from '../document/document.ts';
import { type Listing, listingOf } from '../document/listing.ts';
import type { Workspace } from '../document/workspace.ts';
import { keptChange } from '../features/change/kept.ts';
import { type Acceptance, type FileVersions, type MovedFile, movedFiles } from '../features/change/moved.ts';
import { continuationsOf } from '../meaning/chains/links.ts';
import type { Compared } from '../meaning/change.ts';
import { CHANGE_VERDICTS } from '../meaning/plan.ts';
import { feedbackStateOf } from './feedback.ts';

/** Compares the same two sides again, without the files of reviews. `folder` holds the round. It throws a `Failure`. */
export type Recompare = (compared: Compared, folder: string) => readonly FileVersions[];

interface Accepted extends Acceptance {
  compared: Compared;
}

/** The accepted changes among the last rounds of some chains. Each is read once, since each may account for files of any other. */
export class AcceptedChanges {
  private readonly read = new Map<string, Accepted | undefined>();
  private readonly changes: readonly Listing[];

  constructor(
    private readonly workspace: Workspace,
    rounds: readonly Listing[],
    private readonly recompare: Recompare,
  ) {
    this.changes = rounds.filter(({ verdictSet }) => verdictSet === CHANGE_VERDICTS.id);
  }

  /** Empty for a round that is no accepted change. It throws if that cannot be told. */
  movedSince(review: ReviewDocument): MovedFile[] {
    const { workspace } = this;
    const accepted = this.acceptedIn(listingOf(review));
    if (!accepted) return [];
    const present = this.recompare(accepted.compared, workspace.host.path.dirname(review.file));
    const others = this.changes
      .filter((one) => one.file !== review.file)
      .flatMap((one) => quietly(() => this.acceptedIn(one)) ?? []);
    return movedFiles(accepted, present, others);
  }

  private acceptedIn(listing: Listing): Accepted | undefined {
    if (!this.read.has(listing.file)) {
      const [review] = this.workspace.readReviews([listing]);
      this.read.set(listing.file, review && acceptedIn(this.workspace, review));
    }
    return this.read.get(listing.file);
  }
}

/** As `AcceptedChanges` tells it, among the chains of the round's own folder. */
export function movedSince(workspace: Workspace, review: ReviewDocument, recompare: Recompare): MovedFile[] {
  const { reviews } = workspace.filesInFolder(review.file);
  const lastRounds = reviews.filter((one) => one.readable && continuationsOf(workspace, one).length === 0);
  return new AcceptedChanges(workspace, lastRounds, recompare).movedSince(review);
}

function acceptedIn(workspace: Workspace, review: ReviewDocument): Accepted | undefined {
  const state = feedbackStateOf(workspace, review);
  if (state.kind !== 'answered' || !state.change?.isGoAhead) return undefined;
  const kept = keptChange(workspace.host, review);
  if (kept && 'fault' in kept) throw new Failure('file', kept.fault);
  const time = Date.parse(state.feedback.respondedAt ?? review.value.createdAt ?? '');
  return kept && { compared: kept.compared, files: kept.files, time };
}
