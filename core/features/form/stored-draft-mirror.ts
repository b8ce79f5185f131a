import { sameJson } from '../../base/collections.ts';
import type { Draft } from '../../meaning/answers/draft.ts';
import type { DraftChange } from '../../meaning/answers/draft-change.ts';
import { applyChange, changeBetween } from '../../meaning/answers/draft-change.ts';

/** A form's copy of the draft that its host stores, kept in step while messages cross on the way. */
export class StoredDraftMirror {
  /** As the host will have it once it has taken in every change. */
  draft?: Draft;
  private posted = 0;
  /** The latest changes, which the host may not have yet. */
  private unacknowledged: DraftChange[] = [];

  constructor(private readonly post: (change: DraftChange) => void) {}

  /** `shown` is what the form had before the edit. It may be the feedback's answers, which are not stored yet. */
  edit(shown: Draft, edited: Draft): void {
    const change = { ...changeBetween(shown, edited), ...(shown !== this.draft && { start: shown }) };
    this.draft = edited;
    this.posted += 1;
    this.unacknowledged.push(change);
    this.post(change);
  }

  /** The host's draft, which includes this many of the form's changes, and any from other windows. */
  receive({ draft, changes }: { draft?: Draft; changes: number }): void {
    this.acknowledge(changes);
    const merged = this.unacknowledged.reduce(applyChange, draft);
    // An equal draft keeps its identity, so that nothing is drawn again and an undo stays on offer.
    if (!sameJson(merged, this.draft)) this.draft = merged;
  }

  acknowledge(changes: number): void {
    this.unacknowledged = this.unacknowledged.slice(Math.max(0, this.unacknowledged.length - (this.posted - changes)));
  }
}
