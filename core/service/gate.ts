// A check that passes only once the reviewer has settled everything, and the code is what they accepted.

import { attempt, Failure } from '../base/failure.ts';
import { inReadingOrder, isError, type Problem } from '../base/problem.ts';
import { count, printable, quoteAll, series } from '../base/text/words.ts';
import type { ReviewDocument } from '../document/document.ts';
import { at } from '../document/place.ts';
import type { Workspace } from '../document/workspace.ts';
import type { ModeName } from '../features/check/modes.ts';
import { progressUpTo } from '../features/status/turn.ts';
import { filesWith } from '../meaning/chains/chain.ts';
import { feedbackOn } from '../meaning/chains/find.ts';
import { continuationsOf } from '../meaning/chains/links.ts';
import { hasChanged, type Point } from '../meaning/chains/points.ts';
import { changeOf } from '../meaning/change.ts';
import { error, type Finding, toProblems } from '../rules/findings.ts';
import { AcceptedChanges, type Recompare } from './accepted.ts';
import { type CheckResult, checkExactly, checkPaths } from './check.ts';

export interface GateRequest {
  paths: readonly string[];
  /** Its rules are added. The files are checked with all that belongs to them in any case. */
  mode?: ModeName;
  recompare: Recompare;
}

export function checkSettled(workspace: Workspace, { paths, mode, recompare }: GateRequest): CheckResult {
  const inMode = mode ? checkExactly(workspace, mode, paths).problems : [];
  const result = checkPaths(workspace, paths);
  const lastRounds = result.reviews.filter((review) => continuationsOf(workspace, review).length === 0);
  if (lastRounds.length === 0 && result.unreadable.length === 0 && !result.problems.some(isError)) {
    throw new Failure('request', 'There is only feedback, and no review that it answers. So nothing is settled.');
  }

  // The code that counts is what is checked out, whichever side the review took it from.
  const changes = new AcceptedChanges(workspace, lastRounds, (compared, folder) =>
    recompare({ ...compared, target: 'working tree' }, folder),
  );
  const faulty = new Set(result.problems.filter(isError).map(({ file }) => file));
  const obstacles = lastRounds.flatMap((listing): Problem[] => {
    workspace.release();
    const [last] = workspace.readReviews([listing]);
    if (!last) throw new Failure('file', `${workspace.host.shown(listing.file)} changed while it was checked.`);
    // Such a chain fails already, and any count of it could be wrong.
    if (filesWith(workspace, last).some(({ file, readFailure }) => readFailure || faulty.has(file))) return [];
    const unsettled = whyUnsettled(workspace, last);
    if (unsettled) return toProblems(last, [error('chain-is-settled', at(last.value, 'id'), unsettled)]);
    return changeOf(last.value) ? toProblems(last, checkCode(changes, last)) : [];
  });
  return { ...result, problems: inReadingOrder([...result.problems, ...inMode, ...obstacles]) };
}

function whyUnsettled(workspace: Workspace, last: ReviewDocument): string | undefined {
  if (feedbackOn(workspace, last).length === 0) return 'This round is not answered yet. It waits for the reviewer.';
  const { open, dropped } = progressUpTo(workspace, last);
  const listed = (points: readonly Point[], state: string) => {
    const titles = points.map(({ title }) => title);
    return points.length > 0 && `${count(points.length, 'point')} ${state}: ${quoteAll(titles, 'and', 4)}.`;
  };
  const stillOpen = open.filter((point) => !hasChanged(point));
  const reasons = [
    listed(stillOpen, stillOpen.length > 1 ? 'are open' : 'is open'),
    listed(open.filter(hasChanged), 'changed after the reviewer answered'),
    listed(dropped, 'went unsettled and unasked'),
  ];
  return reasons.filter(Boolean).join(' ') || undefined;
}

function checkCode(changes: AcceptedChanges, last: ReviewDocument): Finding[] {
  const place = at(last.value, 'id');
  const moved = attempt(() => changes.movedSince(last));
  if (moved instanceof Failure) {
    return [
      error('code-can-be-compared', place, `The code cannot be compared with what was accepted. ${moved.message}`),
    ];
  }
  if (moved.length === 0) return [];
  const files = moved.map(({ path, how }) => `${printable(path)} ${how}`);
  const message = `Since this change was accepted, ${series(files, 'and')}. Have that reviewed with verdict diff, or undo it.`;
  return [error('code-is-as-accepted', place, message)];
}
