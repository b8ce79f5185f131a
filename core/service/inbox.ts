import { nameOf } from '../base/file-names.ts';
import type { AnyDocument, ReviewDocument } from '../document/document.ts';
import type { Workspace } from '../document/workspace.ts';
import type { ChainStatus } from '../features/status/inbox.ts';
import { chainsAmong, filesOf, statusOf, wentAhead } from '../features/status/inbox.ts';
import { feedbackOn } from '../meaning/chains/find.ts';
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
  /** Whether it has an approved report that no longer holds. */
  isSuperseded: boolean;
  /** For a Markdown plan: its path in the project, if it has one. */
  plan?: { path?: string };
  /** For a change: what is compared, in words. */
  change?: { compared?: string; isAccepted: boolean };
  /** Whether its plan has the go-ahead, so that a change can be held against it. */
  hasAgreedPlan: boolean;
}

/** A chain whose entry is worked out on request, so that a caller can keep entries while `files` stay the same. */
export interface ListedChain {
  last: ReviewDocument;
  files: AnyDocument[];
  entry(): InboxChain;
}

export function listChains(workspace: Workspace, reviews: readonly ReviewDocument[]): ListedChain[] {
  const roundOf = (review: ReviewDocument): InboxRound => ({
    file: review.file,
    id: review.value.id,
    title: review.value.title || nameOf(review.file),
    isAnswered: feedbackOn(workspace, review).length > 0,
    madeFrom: madeFrom(review.value)?.kind,
  });
  return chainsAmong(workspace, reviews).map((chain) => {
    const last = chain.at(-1) as ReviewDocument;
    const plan = chain.findLast(({ value }) => planOf(value));
    const entry = () => ({
      ...statusOf(workspace, chain),
      earlier: chain.slice(0, -1).map(roundOf),
      last: roundOf(last),
      isSuperseded: isReportSuperseded(workspace, last),
      ...(planOf(last.value) && { plan: { path: last.value.subtitle } }),
      ...(changeOf(last.value) && {
        change: { compared: last.value.subtitle, isAccepted: wentAhead(workspace, last) },
      }),
      hasAgreedPlan: !!plan && wentAhead(workspace, plan),
    });
    return { last, files: filesOf(workspace, chain), entry };
  });
}
