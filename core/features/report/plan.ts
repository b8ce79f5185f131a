// Whether a chain is ready for a report, and of which rounds.

import { Failure } from '../../base/failure.ts';
import { fileNames } from '../../base/text/file-list.ts';
import { count, isBlank, quoteAll } from '../../base/text/words.ts';
import type { AnyDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';
import { hasChanged } from '../../meaning/chains/points.ts';
import { progressOf } from '../../meaning/chains/progress.ts';
import type { Round } from '../../meaning/chains/round.ts';
import { roundView } from '../../meaning/chains/wording-record.ts';
import { checkedChain, failureFor } from '../check/checked-chain.ts';
import { type Ending, endingOf, type ReportOptions } from './report.ts';
import type { Cycle } from './topics.ts';
import { whatWentAhead } from './went-ahead.ts';

export interface ReadyPlan {
  cycles: Cycle[];
  ending: Ending;
}

/** `active` says what the rounds are still waiting for. */
export type ReportPlan = ReadyPlan | { active: string };

export function requireValidOptions({ task, pause, blocked }: ReportOptions): void {
  if (pause && blocked !== undefined) {
    throw new Failure('request', 'A review is either paused or blocked. Give one of the two.');
  }
  if (blocked !== undefined && isBlank(blocked)) {
    const advice = 'Say what must happen to go on, or leave it out if nothing blocks the review.';
    throw new Failure('request', `The condition is empty. ${advice}`);
  }
  if (task !== undefined && (isBlank(task) || /[\r\n]/.test(task))) {
    throw new Failure('request', 'The task must be one line of text.');
  }
}

export function planReport(workspace: Workspace, document: AnyDocument, options: ReportOptions): ReportPlan {
  const chain = checkedChain(workspace, document);
  const last = chain.rounds.at(-1) as Round;
  // A next round that the agent is still writing has not been put to the reviewer, so it is not reported.
  const ofLast = chain.errors.filter(({ file }) => file === last.review.file);
  const isUnfinished = chain.rounds.length > 1 && !last.feedback && ofLast.length > 0;
  if (chain.errors.length > (isUnfinished ? ofLast.length : 0)) throw failureFor(chain.errors);

  const rounds = isUnfinished ? chain.rounds.slice(0, -1) : chain.rounds;
  const cycles = rounds.map((round) => roundView(workspace, round));
  const ending = endingOf(cycles, options);
  if (ending && (ending.decision !== 'APPROVED' || !isUnfinished)) {
    const reviews = rounds.map(({ review }) => review);
    return { cycles, ending: { ...ending, approved: whatWentAhead(workspace.host, reviews, cycles) } };
  }
  // With the earlier rounds settled, the open questions are all in the unfinished round, so it must be mended first.
  if (ending && options.pause) throw failureFor(chain.errors);

  const name = fileNames([last.review]);
  if (isUnfinished) return { active: `${name} is still being written` };
  if (!last.feedback) return { active: `${name} is waiting for the reviewer` };
  const { open, dropped } = progressOf(cycles);
  const changed = open.filter(hasChanged).length;
  if (changed > 0) return { active: `in ${name}, ${count(changed, 'question')} changed after the reviewer answered` };
  if (open.length > 0) return { active: `${name} leaves ${count(open.length, 'point')} open for a next round` };
  const choices = dropped.map(({ title }) => title);
  return { active: `nothing was picked for ${quoteAll(choices, 'and', 4)}, which a next round must ask again` };
}
