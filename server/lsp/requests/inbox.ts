import { setImmediate } from 'node:timers/promises';
import { nameOf } from '../../../core/base/file-names.ts';
import type { AnyDocument, ReviewDocument } from '../../../core/document/document.ts';
import type { Workspace as Host } from '../../../core/document/workspace.ts';
import { type Chain, chainsAmong, filesOf, turnIn } from '../../../core/features/status/inbox.ts';
import { feedbackOn } from '../../../core/meaning/chains/find.ts';
import type { InboxChain } from '../../../core/messages.ts';
import { isReportSuperseded } from '../../rounds/report.ts';
import type { Workspace } from '../workspace.ts';
import type { Handler } from './handler.ts';

/** By last round. An entry holds until one of its files is typed in, or anything changes on disk: a ref may lead there. */
const known = new WeakMap<ReviewDocument, { files: AnyDocument[]; diskEvents: number; entry: InboxChain }>();

export const inbox: Handler<'verdict/inbox'> = async ({ workspace }) => {
  await workspace.indexed();
  const host = workspace.host();
  const { diskEvents } = workspace;
  const entries: InboxChain[] = [];
  for (const chain of chainsAmong(host, workspace.reviews())) {
    const last = chain.at(-1) as ReviewDocument;
    const files = filesOf(host, chain);
    const before = known.get(last);
    const holds = before?.diskEvents === diskEvents && isSameList(before.files, files);
    const entry = holds ? before.entry : entryFor(workspace, host, chain, last);
    known.set(last, { files, diskEvents, entry });
    entries.push(entry);
    // Checking every chain takes a while, and typing comes first.
    if (!holds) await setImmediate();
  }
  return entries;
};

function isSameList(a: readonly object[], b: readonly object[]): boolean {
  return a.length === b.length && a.every((entry, index) => entry === b[index]);
}

function entryFor(workspace: Workspace, host: Host, chain: Chain, last: ReviewDocument): InboxChain {
  const roundOf = (review: ReviewDocument) => ({
    uri: workspace.uriOf(review.file),
    id: review.value.id,
    title: review.value.title || nameOf(review.file),
    isAnswered: feedbackOn(host, review).length > 0,
  });
  return {
    ...turnIn(host, chain),
    earlier: chain.slice(0, -1).map(roundOf),
    last: roundOf(last),
    isSuperseded: isReportSuperseded(host, last),
  };
}
