// A plan that is edited while its review is open. Nobody has asked for a round, so one is made only where it is wanted.

import { quietly } from '../base/failure.ts';
import type { ReviewDocument } from '../document/document.ts';
import type { Workspace } from '../document/workspace.ts';
import { chainIn } from '../features/plan/chain.ts';
import { keptSource, sourceFileOf } from '../features/plan/kept.ts';
import { stemOfRound } from '../features/plan/names.ts';
import { isPlanText } from '../features/plan/source.ts';
import { isGoAhead } from '../features/status/plan-text.ts';
import { noAnswers } from '../meaning/answers/answers.ts';
import { commentedItemIds } from '../meaning/answers/passages.ts';
import { roundsAfter } from '../meaning/chains/chain.ts';
import { feedbackOn } from '../meaning/chains/find.ts';
import { answeredRound, wordingFileFor } from '../meaning/chains/wording-record.ts';
import { type Plan, partIdOf, planOf } from '../meaning/plan.ts';
import { hasUnsentAnswers, loadDraft } from './drafts.ts';
import { readFeedback } from './feedback.ts';
import { openReview } from './open.ts';
import { type PlanRequest, reviewPlan } from './plan.ts';

export interface PlanOrigin {
  stem: string;
  /** The plan's file from the top of the project, as the last round names it. */
  path?: string;
  /** The text that this round was made from, if that is still beside it. */
  text?: string;
}

export function originOf(workspace: Workspace, file: string): PlanOrigin | undefined {
  const review = openReview(workspace, file);
  if (!review.readable || !planOf(review.value)) return undefined;
  const last = roundsAfter(workspace, review).findLast(({ value }) => planOf(value)) ?? review;
  return { stem: stemOfRound(review.value.id), path: last.value.subtitle, text: textOf(workspace, review) };
}

export function lastRoundOf(workspace: Workspace, folder: string, stem: string): string | undefined {
  return chainIn(workspace, folder, { stem }).rounds.at(-1)?.file;
}

export interface PlanEdit extends PlanRequest {
  stem: string;
  /** False for a change on disk. After "Go ahead", that is an agent that ticks off its steps, and asks nothing. */
  isTyped: boolean;
  /** Whether a command waits for the answers to the last round. */
  isAwaited: boolean;
}

/** Returns the last round after the edit. An edit never begins a chain. */
export function followEdit(workspace: Workspace, edit: PlanEdit): string | undefined {
  const { rounds } = chainIn(workspace, edit.folder, { stem: edit.stem });
  const [last, previous] = rounds.toReversed();
  if (!last) return undefined;
  if (!edit.isTyped && hasGoAhead(workspace, last)) return last.file;

  const holdsText = (round: ReviewDocument) => isPlanText(edit.text, textOf(workspace, round));
  const isUndone = previous && !edit.isAwaited && holdsText(previous) && !holdsText(last);
  if (isUndone && withdraw(workspace, last)) return previous.file;
  const answeredParts = edit.isTyped ? partsWithAnswers(workspace, last) : undefined;
  return reviewPlan(workspace, { ...edit, answeredParts, waitsForUnsent: true }).file;
}

function partsWithAnswers(workspace: Workspace, { file, value }: ReviewDocument): Set<string> {
  const answers = loadDraft(workspace, file).draft?.answers ?? noAnswers();
  const { verdicts, notes, pictures } = answers;
  const ids = [...Object.keys({ ...verdicts, ...notes }), ...pictures.flatMap(({ on }) => on ?? [])];
  return new Set([...ids, ...commentedItemIds(value, answers)].map(partIdOf));
}

function textOf({ host }: Workspace, { file, value }: ReviewDocument): string | undefined {
  return quietly(() => keptSource(host, file, planOf(value) as Plan));
}

function hasGoAhead(workspace: Workspace, review: ReviewDocument): boolean {
  const [feedback] = feedbackOn(workspace, review);
  return !!feedback?.readable && isGoAhead(answeredRound(workspace, review, feedback));
}

/** Removes a round that nobody has begun to answer. It would keep the agent from the answers to the one before. */
function withdraw(workspace: Workspace, round: ReviewDocument): boolean {
  const { host } = workspace;
  const { file, value } = round;
  return host.exclusively(wordingFileFor(host, file, value.id), () => {
    workspace.listAgain(host.path.dirname(file));
    if (readFeedback(workspace, file).kind !== 'pending' || hasUnsentAnswers(workspace, round)) return false;
    host.remove(file);
    if (textOf(workspace, round) !== undefined) host.remove(sourceFileOf(host, file, planOf(value) as Plan));
    return true;
  });
}
