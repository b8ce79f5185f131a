// The tools that put a review before the person.

import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { attempt, Failure, type PlanResult, quietly, readText } from '../../core/index.ts';
import { requireFitToShow } from '../open/open-and-wait.ts';
import { submitPlan } from '../plans/submit.ts';
import type { ProjectFile, ProjectFolder } from './project-folder.ts';
import { say, under } from './reply.ts';
import { describePlace, type Visit, type Visits } from './visits.ts';
import type { Worktrees } from './worktrees.ts';

export interface PlanCall {
  text?: string;
  path?: string;
  name?: string;
  worktree?: string;
}

const REPLACED =
  'It takes the place of the text that was not answered yet, and what the person has typed is kept. For a separate plan, give another "name".';

export async function reviewPlan(worktrees: Worktrees, call: PlanCall, visits: Visits, signal: AbortSignal) {
  if (call.name?.trim() === '') throw new Failure('request', '"name" must not be empty.');
  const { folder, file, text } = planIn(worktrees, call);
  const round = submitPlan({ text, file, name: call.name, root: folder.root, host: folder.host() });
  return openRound({ ...round, folder, ifReplaced: REPLACED }, visits, signal);
}

/** Shows the round that was made of a plan or a change. */
export function openRound(
  round: PlanResult & { folder: ProjectFolder; ifReplaced: string },
  visits: Visits,
  signal: AbortSignal,
) {
  visits.to(round).sourceHash = round.sha256;
  return openReview(round, visits, signal, [
    ...(round.status === 'replaced' ? [round.ifReplaced] : []),
    ...visits.unread().flatMap((visit) => ifOvertaken(visit, round)),
    ...round.warnings.map((warning) => `Warning: ${warning}`),
  ]);
}

function planIn(worktrees: Worktrees, call: PlanCall): { folder: ProjectFolder; file?: string; text: string } {
  const { text, path, worktree } = call;
  if (text && !path) return { folder: worktree ? worktrees.find(worktree).folder : worktrees.first, text };
  if (text || !path) throw new Failure('request', 'Give the plan either as "text" or as "path", and not as both.');
  const found = attempt(() => worktrees.find(path));
  if (found instanceof Failure) throw new Failure(found.kind, [...found.reasons, 'Or give the plan as "text".']);
  return { ...found, text: readText(found.folder.host(), found.file) };
}

/** The person may answer while the agent revises. */
function ifOvertaken({ folder, review, name }: Visit, round: PlanResult): string[] {
  const state = quietly(() => folder.service().feedback(review));
  if (state?.kind !== 'answered' || state.continuedIn !== round.file) return [];
  return [
    `The person has answered an earlier round, and you have not read that. First call get_feedback with "review": ${JSON.stringify(name)}.`,
  ];
}

export async function openReview(
  { folder, file }: ProjectFile,
  visits: Visits,
  signal: AbortSignal,
  notes: string[] = [],
): Promise<CallToolResult> {
  const outcome = folder.service().outcome(file);
  requireFitToShow(outcome);
  const visit = visits.to({ folder, file: outcome.review });
  const call = `call get_feedback with "review": ${JSON.stringify(visit.name)}`;
  const place = outcome.kind === 'unanswered' ? await visit.show(signal) : undefined;
  if (outcome.kind === 'answered' || !place) {
    return say(`${visit.name} is answered already, so nothing was opened.`, ...notes, `To read the answers, ${call}.`);
  }
  return say(
    `opened: ${visit.name}. It is not answered yet.`,
    ...describePlace(place),
    ...outcome.reasons,
    ...notes,
    `Next, ${call} and "wait_seconds", again and again until it is answered.`,
    ...under('It has these problems:', outcome.problems),
  );
}
