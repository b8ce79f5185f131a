// When the approval in a report lapses, and what renews it.

import { indexBy } from '../../base/collections.ts';
import { series } from '../../base/text/words.ts';
import type { Change } from '../next-round/again.ts';
import type { ApprovalRecord, ApprovedState, Fingerprints } from './approval-record.ts';

export interface Lapse {
  changes: Change[];
  /** Whether the reviewer has answered again. Nothing else renews an approval: writing the report again does not. */
  isRenewed: boolean;
}

/** None while the approval holds. `shown` names a watched file for the reader. */
export function changesBetween(approved: Fingerprints, now: Fingerprints, shown: (path: string) => string): Change[] {
  const inRounds = approved.rounds.flatMap((then, index) => {
    const round = now.rounds.find(({ id }) => id === then.id);
    if (!round) return `round ${index + 1} has been removed`;
    if (round.review !== then.review) return `the review of round ${index + 1} has changed`;
    return round.feedback === then.feedback ? [] : `the answers to round ${index + 1} have changed`;
  });
  const isContinued = now.rounds.some(({ id }) => !approved.rounds.some((then) => then.id === id));
  const files = indexBy(now.files, ({ path }) => path);
  const inFiles = approved.files
    .filter(({ path, fingerprint }) => files.get(path)?.fingerprint !== fingerprint)
    .map(({ path }) => ({ path: shown(path), exists: files.has(path) }))
    .map((file) => ({ file, text: `${file.path} has ${file.exists ? 'changed' : 'been removed'}` }));

  const inChain = [...inRounds, ...(isContinued ? ['a new round has begun'] : [])].map((text) => ({ text }));
  return [...inChain, ...inFiles];
}

export function describeLapse({ changes }: Lapse): string {
  const texts = changes.map(({ text }) => text);
  return `${series(texts, 'and', 4)} since the approval. It takes another answered round to renew it.`;
}

/** The dates of all approvals that no longer hold. */
export function lapsedDates({ superseded, approval }: ApprovalRecord, lapse: Lapse | undefined): string[] {
  return lapse && approval ? [...superseded, approval.date] : superseded;
}

/** An approval that still holds keeps its date, and goes on watching files that are not found this time. */
export function withApproval(record: ApprovalRecord, now: ApprovedState, lapse: Lapse | undefined): ApprovalRecord {
  const isExtended = now.rounds.length > (record.approval?.rounds.length ?? 0);
  const holding = lapse || isExtended ? undefined : record.approval;
  const files = [...indexBy([...now.files, ...(holding?.files ?? [])], ({ path }) => path).values()];
  const replaced = (record.approval?.rounds ?? []).filter((then) =>
    now.rounds.some(({ id, feedback }) => id === then.id && feedback !== then.feedback),
  );
  return {
    ...record,
    superseded: lapsedDates(record, lapse),
    approval: { date: holding?.date ?? now.date, rounds: now.rounds, files },
    replacedCycles: record.replacedCycles + replaced.length,
  };
}
