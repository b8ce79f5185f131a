// Which chain a plan belongs to.

import { groupBy } from '../../base/collections.ts';
import { quietly } from '../../base/failure.ts';
import { type Host, readText } from '../../base/host.ts';
import type { ReviewDocument } from '../../document/document.ts';
import type { Listing } from '../../document/listing.ts';
import type { Workspace } from '../../document/workspace.ts';
import { madeFrom, type Plan } from '../../meaning/plan.ts';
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

const numberIn = (id: string) => Number(id.slice(id.lastIndexOf('-') + 1));

export const numberOf = ({ value }: ReviewDocument) => numberIn(value.id);

/** What may be the rounds of plans or of changes in a folder, oldest first. None of them is read. */
export function roundsByStem(workspace: Workspace, folder: string, kind: Plan['kind']): Map<string, Listing[]> {
  const rounds = workspace
    .filesIn(folder)
    .reviews.filter(({ readable, verdictSet }) => readable && verdictSet === kind);
  const byStem = groupBy(rounds, ({ id }) => stemOfRound(id));
  for (const group of byStem.values()) group.sort((a, b) => numberIn(a.id) - numberIn(b.id));
  return byStem;
}

export function readRounds(workspace: Workspace, rounds: readonly Listing[], kind: Plan['kind']): ReviewDocument[] {
  return workspace.readReviews(rounds).filter(({ readable, value }) => readable && madeFrom(value)?.kind === kind);
}

export function chainIn(workspace: Workspace, folder: string, named: ChainName): PlanChain {
  const { host } = workspace;
  const byStem = roundsByStem(workspace, folder, 'plan');
  const chainOf = (stem: string): PlanChain => {
    return { stem, rounds: sinceLastStart(readRounds(workspace, byStem.get(stem) ?? [], 'plan')) };
  };
  if ('stem' in named) return chainOf(named.stem);
  if ('name' in named) return chainOf(stemOf(named.name, host.sha256));

  const { path, root, parts } = named;
  const lastOf = ({ rounds }: PlanChain) => rounds.at(-1)?.value;
  /** Only the chains with a round that `mayFit` are read. */
  const newest = (mayFit: (round: Listing) => boolean, fits: (chain: PlanChain) => boolean) =>
    [...byStem]
      .flatMap(([stem, rounds]) => (rounds.some(mayFit) ? chainOf(stem) : []))
      .sort((a, b) => (lastOf(b)?.createdAt ?? '').localeCompare(lastOf(a)?.createdAt ?? ''))
      .find(fits);

  const subtitle = subtitleFor(path);
  const isGone = (former: string | undefined) => former !== undefined && !host.stat(host.path.resolve(root, former));
  const mayHaveText = textSieve(host, parts);
  const wasRenamed = (chain: PlanChain) =>
    isGone(lastOf(chain)?.subtitle) &&
    isMostlyIn(keptPlan(host, chain.rounds.at(-1) as ReviewDocument)?.parts ?? [], parts);
  const known =
    newest(
      (round) => round.subtitle === subtitle,
      (chain) => lastOf(chain)?.subtitle === subtitle,
    ) ??
    newest((round) => isGone(round.subtitle) && mayHaveText(host.path.join(folder, `${round.id}.plan.md`)), wasRenamed);
  if (known) return known;
  // The chain that began under this path may have followed its file to another.
  for (let number = 1; ; number++) {
    const chain = chainOf(stemOf(number === 1 ? path : `${path} ${number}`, host.sha256));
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

/**
 * Whether a round's kept text could pass `isMostlyIn`, told without parsing it: it has the longest line of most parts.
 * A text that cannot be read could, since the round's items then stand in for it.
 */
function textSieve(host: Host, parts: readonly Part[]): (file: string) => boolean {
  const samples = parts.map(sampleOf);
  return (file) => {
    const text = quietly(() => readText(host, file));
    if (text === undefined) return true;
    let missed = 0;
    return samples.every((sample) => text.includes(sample) || ++missed * 2 < samples.length);
  };
}

/** Text that a body has in common with its source. They may differ in markers, in fences, and by "(hidden)". */
function sampleOf({ body }: Part): string {
  const runs = body.split(/\(hidden\)|`+(?:yaml|toml)?|[\n[]/).map((run) => run.replace(/^[\s\d.)#*+-]+/, ''));
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest), '');
}
