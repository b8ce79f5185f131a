import { nameOf } from '../base/file-names.ts';
import type { AnyDocument, ReviewDocument } from '../document/document.ts';
import type { Workspace } from '../document/workspace.ts';
import type { ChainStatus } from '../features/status/inbox.ts';
import { chainsAmong, filesOf, statusOf } from '../features/status/inbox.ts';
import { feedbackOn } from '../meaning/chains/find.ts';
import { planOf } from '../meaning/plan.ts';
import { isReportSuperseded } from './report.ts';

export interface InboxRound {
  file: string;
  id: string;
  title: string;
  isAnswered: boolean;
}

export interface InboxChain extends ChainStatus {
  earlier: InboxRound[];
  last: InboxRound;
  /** Whether it has an approved report that no longer holds. */
  isSuperseded: boolean;
  /** For a Markdown plan: its path in the project, if it has one. */
  plan?: { path?: string };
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
  });
  return chainsAmong(workspace, reviews).map((chain) => {
    const last = chain.at(-1) as ReviewDocument;
    const entry = () => ({
      ...statusOf(workspace, chain),
      earlier: chain.slice(0, -1).map(roundOf),
      last: roundOf(last),
      isSuperseded: isReportSuperseded(workspace, last),
      ...(planOf(last.value) && { plan: { path: last.value.subtitle } }),
    });
    return { last, files: filesOf(workspace, chain), entry };
  });
}
