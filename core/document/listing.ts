// What is kept of every file: enough to tell which files belong together, without holding or reading them.

import { groupBy, memoize } from '../base/collections.ts';
import type { FileKind } from '../base/protocol.ts';
import type { AnyDocument } from './document.ts';

/** Other text gives another object, so two listings of a file can be compared with `===`. */
export interface Listing {
  file: string;
  kind: FileKind;
  readable: boolean;
  /** Of the review: its own, or the one that feedback answers. Empty if the schema refused it. */
  id: string;
  // The rest is a review's.
  continues?: string;
  title?: string;
  subtitle?: string;
  createdAt?: string;
  verdictSet?: string;
}

export const listingOf = memoize(({ file, kind, readable, value }: AnyDocument): Listing => {
  if (kind === 'feedback') return copyOf({ file, kind, readable, id: value.review.id });
  const { id, continues, title, subtitle, createdAt, verdictSet } = value;
  return copyOf({ file, kind, readable, id, continues, title, subtitle, createdAt, verdictSet: verdictSet.id });
});

/** A string that was cut from a text keeps all of that text in memory. */
const copyOf = (listing: Listing): Listing => JSON.parse(JSON.stringify(listing));

export const isUnreadFeedback = ({ kind, readable, id }: Listing) => kind === 'feedback' && !(readable && id);

/** The files of a folder or a project, by id. */
export class Catalog {
  readonly reviews: readonly Listing[];
  readonly unreadFeedback: readonly Listing[];
  private readonly reviewsById: Map<string, Listing[]>;
  private readonly feedbackById: Map<string, Listing[]>;
  private readonly byContinued: Map<string | undefined, Listing[]>;

  constructor(readonly all: readonly Listing[]) {
    const feedback = all.filter(({ kind }) => kind === 'feedback');
    this.reviews = all.filter(({ kind }) => kind === 'review');
    this.unreadFeedback = feedback.filter(isUnreadFeedback);
    this.reviewsById = groupBy(this.reviews, ({ id }) => id);
    this.feedbackById = groupBy(feedback, ({ id }) => id);
    this.byContinued = groupBy(this.reviews, ({ continues }) => continues);
  }

  reviewsWithId(id: string): readonly Listing[] {
    return this.reviewsById.get(id) ?? [];
  }

  feedbackWithId(id: string): readonly Listing[] {
    return this.feedbackById.get(id) ?? [];
  }

  reviewsContinuing(id: string): readonly Listing[] {
    return this.byContinued.get(id) ?? [];
  }
}
