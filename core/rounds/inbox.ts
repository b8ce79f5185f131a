// Whose turn it is, for each chain of a workspace.
import { checkFile } from '../check/found.ts';
import type { AnyDocument, ReviewDocument } from '../document/document.ts';
import type { Host } from '../host.ts';
import { isError } from '../problem.ts';
import { count } from '../text/words.ts';
import { pastOf } from './chain.ts';
import { feedbackOn, reviewsAfter } from './find.ts';
import { openPoints } from './open.ts';
import { titlesOf } from './summary.ts';

/** Oldest round first. */
export type Chain = readonly ReviewDocument[];

export interface Turn {
  state: 'yours' | 'agent' | 'errors' | 'settled';
  /** A few words on why. */
  detail: string;
}

/** A chain for each last round, so a fork is two. A loop has no last round, and is listed once all the same. */
export function chainsAmong(host: Host, reviews: readonly ReviewDocument[]): Chain[] {
  const continued = new Set(reviews.map(({ value }) => value.continues));
  const isLast = (review: ReviewDocument) => !continued.has(review.value.id) || !reviewsAfter(host, review)[0];
  const listed = new Set<string>();
  const chains: Chain[] = [];
  for (const last of [...reviews.filter(isLast), ...reviews]) {
    if (listed.has(last.file)) continue;
    const { rounds, broke } = pastOf(host, last);
    const loop = broke?.kind === 'loop' ? broke.members.toReversed() : [];
    const chain = [...new Set([...loop, ...rounds.map(({ review }) => review), last])];
    for (const { file } of chain) listed.add(file);
    chains.push(chain);
  }
  return chains;
}

export function filesOf(host: Host, chain: Chain): AnyDocument[] {
  return chain.flatMap((review) => [review, ...feedbackOn(host, review)]);
}

export function turnIn(host: Host, chain: Chain): Turn {
  const last = chain.at(-1) as ReviewDocument;
  const errors = filesOf(host, chain).flatMap((file) => checkFile(host, file).filter(isError));
  const blanks = errors.filter(({ code }) => code === 'nothing-left-to-fill-in');
  if (errors.length > blanks.length) return { state: 'errors', detail: count(errors.length, 'error') };
  if (blanks.length > 0) return { state: 'agent', detail: `${count(blanks.length, 'placeholder')} to fill in` };

  const [feedback] = feedbackOn(host, last);
  if (!feedback) return { state: 'yours', detail: count(last.value.items.length, 'item') };
  const open = titlesOf(openPoints(last.value, feedback.value)).length;
  return open > 0 ? { state: 'agent', detail: count(open, 'open point') } : { state: 'settled', detail: '' };
}
