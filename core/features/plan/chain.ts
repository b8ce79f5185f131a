// Which chain a plan belongs to.

import { groupBy } from '../../base/collections.ts';
import type { ReviewDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';
import { planOf } from '../../meaning/plan.ts';
import { keptPlan } from './kept.ts';
import { matchParts } from './match.ts';
import { stemOf, stemOfRound, subtitleFor } from './names.ts';
import type { Part } from './parts.ts';

export interface PlanChain {
  stem: string;
  /** Oldest first. None, for a new plan. */
  rounds: ReviewDocument[];
}

/** A chain that is known already, a name that was given, or else the plan's file. */
export type ChainName = { stem: string } | { name: string } | { path: string; root: string; parts: readonly Part[] };

export const numberOf = ({ value }: ReviewDocument) => Number(value.id.slice(value.id.lastIndexOf('-') + 1));

export function chainIn(workspace: Workspace, folder: string, named: ChainName): PlanChain {
  const { host } = workspace;
  workspace.index.refreshFolder(folder);
  const reviews = workspace
    .documentsInFolder(host.path.join(folder, 'any'))
    .filter((one): one is ReviewDocument => one.kind === 'review' && one.readable && !!planOf(one.value))
    .sort((a, b) => numberOf(a) - numberOf(b));
  const ofStem = groupBy(reviews, ({ value }) => stemOfRound(value.id));
  const byStem = new Map([...ofStem].map(([stem, rounds]) => [stem, sinceLastStart(rounds)]));
  const chainNamed = (name: string): PlanChain => {
    const stem = stemOf(name, host.sha256);
    return { stem, rounds: byStem.get(stem) ?? [] };
  };
  if ('stem' in named) return { stem: named.stem, rounds: byStem.get(named.stem) ?? [] };
  if ('name' in named) return chainNamed(named.name);

  const { path, root, parts } = named;
  const lastOf = ({ rounds }: PlanChain) => rounds.at(-1)?.value;
  const wasRenamed = (chain: PlanChain) => {
    const { subtitle: formerPath } = lastOf(chain) ?? {};
    if (formerPath === undefined || host.stat(host.path.resolve(root, formerPath))) return false;
    return isMostlyIn(keptPlan(host, chain.rounds.at(-1) as ReviewDocument)?.parts ?? [], parts);
  };
  const newestFirst = [...byStem]
    .map(([stem, rounds]) => ({ stem, rounds }))
    .sort((a, b) => (lastOf(b)?.createdAt ?? '').localeCompare(lastOf(a)?.createdAt ?? ''));
  const known =
    newestFirst.find((chain) => lastOf(chain)?.subtitle === subtitleFor(path)) ?? newestFirst.find(wasRenamed);
  if (known) return known;
  // The chain that began under this path may have followed its file to another.
  for (let number = 1; ; number++) {
    const chain = chainNamed(number === 1 ? path : `${path} ${number}`);
    if (lastOf(chain)?.subtitle === undefined) return chain;
  }
}

/** A plan that is handed in after its change has begun continues no round. */
function sinceLastStart(rounds: ReviewDocument[]): ReviewDocument[] {
  const start = rounds.findLastIndex(({ value }) => value.continues === undefined);
  return rounds.slice(Math.max(0, start));
}

/** By their words: plans that only share their headings, as those from one template do, are not the same plan. */
function isMostlyIn(earlier: readonly Part[], parts: readonly Part[]): boolean {
  const unchanged = [...matchParts(earlier, parts)].filter(([now, was]) => now.body === was.body);
  return unchanged.length * 2 > Math.max(earlier.length, parts.length);
}
