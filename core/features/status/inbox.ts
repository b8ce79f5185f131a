// Whose turn it is, for each chain of a workspace.

import { countAmong, isCutMark, isError } from '../../base/problem.ts';
import { count } from '../../base/text/words.ts';
import type { AnyDocument, ReviewDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';
import { pastOf } from '../../meaning/chains/chain.ts';
import { allFeedbackOn, feedbackOn, reviewsAfter } from '../../meaning/chains/find.ts';
import { unreadFailure, unreadFeedbackOn } from '../../meaning/chains/unread.ts';
import { answeredRound } from '../../meaning/chains/wording-record.ts';
import { madeFrom, type Plan } from '../../meaning/plan.ts';
import { keptChange } from '../change/kept.ts';
import { checkFile } from '../check/workspace-check.ts';
import { isGoAhead } from './plan-text.ts';
import { isPlaceholder, progressUpTo, whoseTurn } from './turn.ts';

/** Oldest round first. */
export type Chain = readonly ReviewDocument[];

export interface ChainStatus {
  state: 'yours' | 'agent' | 'errors' | 'settled';
  /** A few words on why. */
  detail: string;
}

/** A chain for each last round, so a fork is two. A loop has no last round, and is listed once all the same. */
export function chainsAmong(workspace: Workspace, reviews: readonly ReviewDocument[]): Chain[] {
  const continued = new Set(reviews.map(({ value }) => value.continues));
  const isLast = (review: ReviewDocument) => !continued.has(review.value.id) || !reviewsAfter(workspace, review)[0];
  const listed = new Set<string>();
  const chains: Chain[] = [];
  for (const last of [...reviews.filter(isLast), ...reviews]) {
    if (listed.has(last.file)) continue;
    const { rounds, broke } = pastOf(workspace, last);
    const loop = broke?.kind === 'loop' ? broke.members.toReversed() : [];
    const chain = [...new Set([...loop, ...rounds.map(({ review }) => review), last])];
    for (const { file } of chain) listed.add(file);
    chains.push(chain);
  }
  return chains;
}

function filesOf(workspace: Workspace, chain: Chain): AnyDocument[] {
  const answersTo = (review: ReviewDocument) => [
    ...allFeedbackOn(workspace, review),
    ...unreadFeedbackOn(workspace, review),
  ];
  return [...new Set(chain.flatMap((review) => [review, ...answersTo(review)]))];
}

const STATES = { reviewer: 'yours', agent: 'agent', nobody: 'settled' } as const;

export function statusOf(workspace: Workspace, chain: Chain): ChainStatus {
  const last = chain.at(-1) as ReviewDocument;
  const unread = unreadFailure(workspace.host, filesOf(workspace, chain));
  if (unread) return { state: 'errors', detail: unread.reasons.join(' ') };
  const errors = filesOf(workspace, chain).flatMap((file) => checkFile(workspace, file).filter(isError));
  if (!errors.every((error) => isPlaceholder(error) || isCutMark(error)))
    return { state: 'errors', detail: countAmong(errors, errors, 'error') };
  const { waitingFor, detail } = whoseTurn(progressUpTo(workspace, last), errors);
  return { state: STATES[waitingFor], detail: planDetail(workspace, last, detail) };
}

/** What a plan or a change waits for depends on the decision. Other reviews keep their `detail`. */
function planDetail(workspace: Workspace, last: ReviewDocument, detail: string): string {
  const plan = madeFrom(last.value);
  if (!plan) return detail;
  const [feedback] = feedbackOn(workspace, last);
  if (!feedback) return describeAsked(workspace, last, plan);
  const round = answeredRound(workspace, last, feedback);
  if (round.changed.length > 0) return detail;
  if (!isGoAhead(round)) return 'changes asked';
  const decision = plan.kind === 'plan' ? 'go ahead' : 'accepted';
  return detail ? `${decision}, with notes` : decision;
}

/** A plan is counted in parts, and a change in files. */
function describeAsked({ host }: Workspace, last: ReviewDocument, { parts }: Plan): string {
  const asked = new Set(parts.flatMap(({ id, items }) => (items.length > 0 ? id : [])));
  const share = (some: number, all: number, noun: string) => `${some === all ? '' : `${some} of `}${count(all, noun)}`;
  const kept = keptChange(host, last);
  if (!kept || 'fault' in kept) return share(asked.size, parts.length, 'part');
  const paths = kept.parts.flatMap(({ id, paths }) => (asked.has(id) ? paths : []));
  return share(paths.length, kept.files.length, 'file');
}

export function wentAhead(workspace: Workspace, round: ReviewDocument): boolean {
  const [feedback] = feedbackOn(workspace, round);
  return !!feedback?.readable && isGoAhead(answeredRound(workspace, round, feedback));
}
