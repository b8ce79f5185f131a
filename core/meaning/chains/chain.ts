import { LIMITS } from '../../base/limits.ts';
import type { AnyDocument, ReviewDocument } from '../../document/document.ts';
import { isSound } from '../../document/refusals.ts';
import type { Workspace } from '../../document/workspace.ts';
import { allFeedbackOn, feedbackOn, reviewsAfter, reviewsAnsweredBy, reviewsBefore, twinsOf } from './find.ts';
import type { Past, Round } from './round.ts';
import { unreadFeedbackOn } from './unread.ts';

/** Why the way back from a review ends before a first round. `at` is the review whose `continues` fails. */
export type Break = { at: ReviewDocument } & (
  | { kind: 'missing' }
  | { kind: 'loop'; members: ReviewDocument[] }
  | { kind: 'ambiguous'; candidates: ReviewDocument[] }
  | { kind: 'too-long' }
);

export function pastOf(workspace: Workspace, review: ReviewDocument): Past & { broke?: Break } {
  const trail = [review];
  const broke = walkBack(workspace, trail);
  const rounds = trail
    .slice(1)
    .reverse()
    .map((earlier): Round => ({ review: earlier, feedback: feedbackOn(workspace, earlier)[0] }));
  const isWhole = !broke && trail.every((member) => member.readable && isSound(member.value, 'continues'));
  // The rounds of a loop have no order, so none of them counts as earlier.
  return {
    rounds: broke?.kind === 'loop' && broke.members.includes(review) ? [] : rounds,
    reach: isWhole ? 'whole' : 'broken',
    broke,
  };
}

function walkBack(workspace: Workspace, trail: ReviewDocument[]): Break | undefined {
  for (const at of trail) {
    if (at.value.continues === undefined) return undefined;
    const candidates = reviewsBefore(workspace, at);
    const [before] = candidates;
    if (!before)
      return at.value.continues === at.value.id ? { kind: 'loop', at, members: [at] } : { kind: 'missing', at };
    if (candidates.length > 1) return { kind: 'ambiguous', at, candidates };
    const seen = trail.findIndex(({ file }) => file === before.file);
    if (seen >= 0) return { kind: 'loop', at, members: trail.slice(seen) };
    if (trail.length > LIMITS.earlierRounds) return { kind: 'too-long', at: trail[0] as ReviewDocument };
    trail.push(before);
  }
  return undefined;
}

/** Every round that is joined to `review`, earlier and later, oldest first. Branches follow one another. */
export function chainOf(workspace: Workspace, review: ReviewDocument): ReviewDocument[] {
  const trail = [review];
  const broke = walkBack(workspace, trail);
  const oldest = broke?.kind === 'ambiguous' ? broke.candidates : [];
  const chain = new Map([...oldest, ...trail.reverse()].map((member) => [member.file, member]));
  for (const member of chain.values()) {
    for (const later of reviewsAfter(workspace, member)) if (!chain.has(later.file)) chain.set(later.file, later);
  }
  return [...chain.values()];
}

/** A file with all that belongs to it: every round of its chain, and their feedback, even if it cannot be read. */
export function filesWith(workspace: Workspace, document: AnyDocument): AnyDocument[] {
  const reviews = document.kind === 'review' ? [document] : reviewsAnsweredBy(workspace, document);
  const rounds = reviews.flatMap((review) => chainOf(workspace, review));
  const files = rounds.flatMap((review) => [
    review,
    ...twinsOf(workspace, review),
    ...allFeedbackOn(workspace, review),
    ...unreadFeedbackOn(workspace, review),
  ]);
  return [...new Map([...files, document].map((member) => [member.file, member])).values()];
}

/** The way from a review to the last round of its chain. Where that forks, it takes the last branch. */
export function roundsAfter(workspace: Workspace, review: ReviewDocument): ReviewDocument[] {
  const trail = [review];
  for (const at of trail) {
    const next = reviewsAfter(workspace, at).at(-1);
    if (next && !trail.some(({ file }) => file === next.file)) trail.push(next);
  }
  return trail.slice(1);
}
