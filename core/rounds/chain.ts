import type { ReviewDocument } from '../document/document.ts';
import { isSound } from '../document/refusals.ts';
import type { Host } from '../host.ts';
import { LIMITS } from '../limits.ts';
import type { Past, Round } from '../rules/context.ts';
import { feedbackOn, reviewsAfter, reviewsBefore } from './find.ts';

/** Why the way back from a review ends before a first round. `at` is the review whose `continues` fails. */
export type Break = { at: ReviewDocument } & (
  | { kind: 'missing' }
  | { kind: 'loop'; members: ReviewDocument[] }
  | { kind: 'ambiguous'; candidates: ReviewDocument[] }
  | { kind: 'too-long' }
);

export function pastOf(host: Host, review: ReviewDocument): Past & { broke?: Break } {
  const trail = [review];
  const broke = walkBack(host, trail);
  const rounds = trail
    .slice(1)
    .reverse()
    .map((earlier): Round => ({ review: earlier, feedback: feedbackOn(host, earlier)[0] }));
  const isWhole = !broke && trail.every((member) => member.readable && isSound(member.value, 'continues'));
  // In a loop no round is before another.
  return {
    rounds: broke?.kind === 'loop' && broke.members.includes(review) ? [] : rounds,
    reach: isWhole ? 'whole' : 'broken',
    broke,
  };
}

function walkBack(host: Host, trail: ReviewDocument[]): Break | undefined {
  for (const at of trail) {
    if (at.value.continues === undefined) return undefined;
    const candidates = reviewsBefore(host, at);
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
export function chainOf(host: Host, review: ReviewDocument): ReviewDocument[] {
  const trail = [review];
  const broke = walkBack(host, trail);
  const oldest = broke?.kind === 'ambiguous' ? broke.candidates : [];
  const chain = new Map([...oldest, ...trail.reverse()].map((member) => [member.file, member]));
  for (const member of chain.values()) {
    for (const later of reviewsAfter(host, member)) if (!chain.has(later.file)) chain.set(later.file, later);
  }
  return [...chain.values()];
}
