// Writing a review that did not exist: a first round, or the next one.

import { own } from '../base/collections.ts';
import { Failure } from '../base/failure.ts';
import { isJsonName, kindOfName, nameOf } from '../base/file-names.ts';
import { asJson } from '../base/json-template.ts';
import type { Problem } from '../base/problem.ts';
import { isError } from '../base/problem.ts';
import { didYouMean, nearest } from '../base/text/nearest.ts';
import { placeholdersIn } from '../base/text/placeholder.ts';
import { count, quote, quoteAll } from '../base/text/words.ts';
import type { AnyDocument } from '../document/document.ts';
import type { Workspace } from '../document/workspace.ts';
import { checkFile } from '../features/check/workspace-check.ts';
import { nextRound } from '../features/next-round/next-round.ts';
import { STARTERS, startReview } from '../features/starters/starters.ts';
import { titleFault } from '../features/starters/title.ts';
import { questionsOf } from '../meaning/answers/questions.ts';
import { reviewOf } from '../meaning/chains/find.ts';
import { changeOf } from '../meaning/change.ts';
import { planOf } from '../meaning/plan.ts';
import { requireSent } from './drafts.ts';
import { openRound, requireSaved } from './open.ts';
import { changesSinceApproval } from './report.ts';

export function starterReview(kind: string, title: string | undefined) {
  const starter = own(STARTERS, kind);
  if (!starter) {
    const kinds = Object.keys(STARTERS);
    const advice = didYouMean(nearest(kind, kinds)) ?? `Use ${quoteAll(kinds, 'or')}.`;
    throw new Failure('request', `There is no starter ${quote(kind)}. ${advice}`);
  }
  const fault = title === undefined ? undefined : titleFault(title);
  if (fault) throw new Failure('request', fault);
  return startReview(starter.content, title);
}

/** Refuses a name under which a new review would never be found. */
export function requireReviewName(file: string): void {
  if (isJsonName(file) && kindOfName(file) !== 'feedback') return;
  const name = quote(nameOf(file));
  throw new Failure('request', `A review named ${name} would not be found. End its name in ".review.json".`);
}

export type NextRoundResult =
  /** `problems` are the errors that the agent must mend, mostly by filling in placeholders. */
  { kind: 'written'; text: string; file: string; problems: Problem[] } | { kind: 'settled'; text: string };

/** A round that is written by hand would part from the plan's text. */
function refusePlan(workspace: Workspace, document: AnyDocument): void {
  const review = document.kind === 'review' ? document : reviewOf(workspace, document);
  if (review?.readable && changeOf(review.value)) {
    throw new Failure(
      'request',
      'This is the review of a change. Mend the code, and review it again with "Verdict: Review changes" or verdict diff.',
    );
  }
  if (!review?.readable || !planOf(review.value)) return;
  const plan = review.value.subtitle ?? 'the plan';
  throw new Failure(
    'request',
    `This is the review of a Markdown plan. Revise ${plan}, and review it again with "Verdict: Review this plan", verdict plan or the tool review_plan.`,
  );
}

export function writeNextRound(workspace: Workspace, from: string, out?: string): NextRoundResult {
  if (out !== undefined) requireReviewName(out);
  const document = openRound(workspace, from);
  requireSaved(workspace, document);
  refusePlan(workspace, document);
  const next = nextRound(workspace, document, changesSinceApproval(workspace, document));
  requireSent(workspace, ['settled' in next ? next.settled : next.after]);
  if ('settled' in next) {
    const name = quote(nameOf(next.settled.file));
    return { kind: 'settled', text: `Nothing is open in ${name}, so no round was written. It is ready for a report.` };
  }

  const { review, after } = next;
  const { host } = workspace;
  const file = out ?? host.path.join(host.path.dirname(after.file), `${review.id}.review.json`);
  host.create(file, `${asJson(review)}\n`);
  const problems = checkFile(workspace, workspace.open(file)).filter(isError);
  const points = count(questionsOf(review).length, 'open point');
  const contents = `${points} and ${count(placeholdersIn(review), 'place')} to fill in`;
  return { kind: 'written', file, problems, text: `Wrote ${quote(nameOf(file), 300)}, with ${contents}.` };
}
