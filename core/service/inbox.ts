import { groupBy } from '../base/collections.ts';
import { quietly } from '../base/failure.ts';
import { nameOf } from '../base/file-names.ts';
import { parseDateTime } from '../base/text/time.ts';
import type { ReviewDocument } from '../document/document.ts';
import type { Listing } from '../document/listing.ts';
import type { Workspace } from '../document/workspace.ts';
import type { Chain, ChainStatus } from '../features/status/inbox.ts';
import { chainsAmong, statusOf, wentAhead } from '../features/status/inbox.ts';
import { feedbackOn } from '../meaning/chains/find.ts';
import { unreadAnswersTo } from '../meaning/chains/unread.ts';
import { changeOf } from '../meaning/change.ts';
import { madeFrom, type Plan, planOf } from '../meaning/plan.ts';
import { isReportSuperseded } from './report.ts';

export interface InboxRound {
  file: string;
  id: string;
  title: string;
  isAnswered: boolean;
  /** Absent for a review that an agent wrote. */
  madeFrom?: Plan['kind'];
}

export interface InboxChain extends ChainStatus {
  earlier: InboxRound[];
  last: InboxRound;
  /** When the last round was answered, or else made. */
  lastStepAt: number;
  /** Whether it has an approved report that no longer holds. */
  isSuperseded: boolean;
  /** For a Markdown plan: its path in the project, if it has one. */
  plan?: { path?: string };
  /** For a change: what is compared, in words. */
  change?: { compared?: string; isAccepted: boolean };
  /** Whether its plan has the go-ahead, so that a change can be held against it. */
  hasAgreedPlan: boolean;
}

/** Reviews that are joined by their ids, and so one chain unless something is amiss. None of them is read yet. */
export interface Family {
  reviews: Listing[];
  /** With all that may answer them. While these stay the same, so do the chains, but for what `Standing` says. */
  files: Listing[];
}

export interface Standing {
  chains: InboxChain[];
  /** Whether it also rests on the time, or on quoted feedback that is not among the family's files. */
  looksFarther: boolean;
}

export function familiesAmong(workspace: Workspace, reviews: readonly Listing[]): Family[] {
  for (const { file } of reviews) workspace.filesInFolder(file);
  const idsOf = ({ id, continues }: Listing) => [id, continues ?? ''].filter(Boolean);
  const byId = groupBy(
    reviews.flatMap((review) => idsOf(review).map((id) => ({ id, review }))),
    ({ id }) => id,
  );
  const placed = new Set<Listing>();
  return reviews.flatMap((first) => {
    if (placed.has(first)) return [];
    const [members, ids] = [new Set([first]), new Set(idsOf(first))];
    for (const id of ids) {
      for (const { review } of byId.get(id) ?? []) {
        members.add(review);
        for (const other of idsOf(review)) ids.add(other);
      }
    }
    for (const member of members) placed.add(member);
    const projects = new Set([...members].map(({ file }) => workspace.filesInWorkspace(file)));
    const linked = [...projects].flatMap((files) =>
      [...ids].flatMap((id) => [
        ...files.reviewsWithId(id),
        ...files.reviewsContinuing(id),
        ...files.feedbackWithId(id),
      ]),
    );
    const rounds = new Set([...members, ...linked.filter(({ kind }) => kind === 'review')]);
    const withUnread = [...rounds].flatMap((round) => [round, ...unreadAnswersTo(workspace, round)]);
    return { reviews: [...members], files: [...withUnread, ...linked] };
  });
}

export function standingOf(workspace: Workspace, family: Family): Standing {
  workspace.release();
  const reviews = workspace.readReviews(family.reviews);
  return {
    chains: chainsAmong(workspace, reviews).map((chain) => entryOf(workspace, chain)),
    looksFarther: reviews.some(
      ({ value }) => !!value.usage?.source || value.items.some(({ approval, affects }) => approval ?? affects),
    ),
  };
}

function entryOf(workspace: Workspace, chain: Chain): InboxChain {
  const roundOf = (review: ReviewDocument): InboxRound => ({
    file: review.file,
    id: review.value.id,
    title: review.value.title || nameOf(review.file),
    isAnswered: feedbackOn(workspace, review).length > 0,
    madeFrom: madeFrom(review.value)?.kind,
  });
  const last = chain.at(-1) as ReviewDocument;
  const plan = chain.findLast(({ value }) => planOf(value));
  const lastStep = feedbackOn(workspace, last)[0]?.value.respondedAt ?? last.value.createdAt;
  return {
    ...statusOf(workspace, chain),
    earlier: chain.slice(0, -1).map(roundOf),
    last: roundOf(last),
    lastStepAt: parseDateTime(lastStep ?? '') ?? quietly(() => workspace.host.stat(last.file))?.changedAt ?? 0,
    isSuperseded: isReportSuperseded(workspace, last),
    ...(planOf(last.value) && { plan: { path: last.value.subtitle } }),
    ...(changeOf(last.value) && {
      change: { compared: last.value.subtitle, isAccepted: wentAhead(workspace, last) },
    }),
    hasAgreedPlan: !!plan && wentAhead(workspace, plan),
  };
}
