// Which files are no longer as a change was accepted.

import { groupBy } from '../../base/collections.ts';
import type { ChangedFile, Version } from '../../meaning/change.ts';

type Identity = Pick<Version, 'oid' | 'mode'>;

/** As much of a changed file as it takes to tell one state of it from another. */
export type FileVersions = Pick<ChangedFile, 'path' | 'formerPath'> & {
  before?: Identity;
  after?: Identity;
  /** Whether all that differs is that something uncommitted from before the change is not here. */
  isAsCommitted?: boolean;
};

export interface Acceptance {
  files: readonly FileVersions[];
  /** When the reviewer answered, in milliseconds. */
  time: number;
}

export interface MovedFile {
  path: string;
  how: 'has been added' | 'has changed' | 'has been removed';
}

const ABSENT = 'absent';

interface Transition {
  path: string;
  from: string;
  to: string;
}

function transitionsIn(files: readonly FileVersions[]): Transition[] {
  const stateOf = (version?: Identity) => (version ? `${version.mode} ${version.oid}` : ABSENT);
  return files.flatMap(({ path, formerPath, before, after }) => {
    if (formerPath === undefined) return { path, from: stateOf(before), to: stateOf(after) };
    return [
      { path: formerPath, from: stateOf(before), to: ABSENT },
      { path, from: ABSENT, to: stateOf(after) },
    ];
  });
}

/**
 * `present` is the way from the same base to the code as it is now. A file has not moved if `others`, which are
 * accepted too, lead from its accepted state to its present one without a gap. The last to be accepted answers for
 * the whole project, and each earlier one for its own files.
 */
export function movedFiles(
  accepted: Acceptance,
  present: readonly FileVersions[],
  others: readonly Acceptance[],
): MovedFile[] {
  const byPath = <T extends Transition>(transitions: T[]) => groupBy(transitions, ({ path }) => path);
  const [then, now] = [byPath(transitionsIn(accepted.files)), byPath(transitionsIn(present))];
  const elsewhere = byPath(
    others.flatMap(({ files, time }) =>
      transitionsIn(files).map((one) => ({ ...one, isLater: time >= accepted.time })),
    ),
  );
  const strays = transitionsIn(present.filter(({ isAsCommitted }) => !isAsCommitted)).map(({ path }) => path);
  const isLast = !others.some(({ time }) => time > accepted.time);
  return [...new Set([...then.keys(), ...(isLast ? strays : [])])].sort().flatMap((path): MovedFile | [] => {
    const [own, actual] = [then.get(path)?.[0], now.get(path)?.[0]];
    const base = (own ?? (actual as Transition)).from;
    const [expected, found] = [own?.to ?? base, actual?.to ?? base];
    // An earlier change may come in by a merge, but it cannot overrule what this one did to a file.
    const steps = (elsewhere.get(path) ?? []).filter(({ isLater }) => isLater || !own);
    const allowed = new Set([expected, ...steps.filter(({ from }) => from === base).map(({ to }) => to)]);
    for (const state of allowed) for (const { from, to } of steps) if (from === state) allowed.add(to);
    if (allowed.has(found)) return [];
    if (found === ABSENT) return { path, how: 'has been removed' };
    return { path, how: allowed.size === 1 && expected === ABSENT ? 'has been added' : 'has changed' };
  });
}
