// How the wait for a review ends, for a command that prints the answers and exits.

import { attempt, Failure } from '../base/failure.ts';
import { isError, type Problem } from '../base/problem.ts';
import { GO_AHEAD } from '../base/protocol.ts';
import { count } from '../base/text/words.ts';
import type { Workspace } from '../document/workspace.ts';
import { answeredHeading } from '../features/status/agent-text.ts';
import { toneOf } from '../meaning/answers/derive.ts';
import type { Feedback } from '../schema/types.ts';
import { type AnsweredPlan, readFeedback } from './feedback.ts';
import { openReview } from './open.ts';

export interface Answered {
  kind: 'answered';
  /** 0 is "go ahead", or that nothing is open. 1 is that changes are asked for. */
  exitCode: 0 | 1;
  /** Whether any point is open. One may be, even when the work goes ahead. */
  isOpen: boolean;
  review: string;
  /** The feedback's file. */
  file: string;
  feedback: Feedback;
  /** The last round, if this one is continued. */
  continuedIn?: string;
  /** The answers as an agent should read them. How to reply is for the caller to add. */
  lines: string[];
  plan?: AnsweredPlan;
  change?: AnsweredPlan;
}

export interface Unanswered {
  kind: 'unanswered';
  exitCode: 3;
  review: string;
  /** Why feedback that is there does not count. */
  reasons: string[];
  /** The errors of the review, or else those that `reasons` speak of. */
  problems: Problem[];
}

export type Outcome = Answered | Unanswered;

export function outcomeOf(workspace: Workspace, file: string): Outcome {
  const { file: review, value, readable, problems } = openReview(workspace, file);
  const name = workspace.host.shown(review);
  if (!readable) throw new Failure('content', `${name} cannot be read.`, { problems: [...problems] });
  const unanswered = (reasons: string[], problems: Problem[] = []): Unanswered => {
    return { kind: 'unanswered', exitCode: 3, review, reasons, problems };
  };

  const state = attempt(() => readFeedback(workspace, review));
  if (state instanceof Failure) return unanswered(state.reasons, state.details.problems);
  if (state.kind === 'unreadable') return unanswered(state.failure.reasons, state.failure.details.problems);
  if (state.kind === 'pending') return unanswered([], state.problems.filter(isError));
  const { feedback, isOpen, continuedIn, changed } = state;
  if (changed > 0 && !continuedIn) {
    return unanswered([`${name} was answered, but has changed since under ${count(changed, 'answer')}.`]);
  }

  const asksToGoAhead = value.items.at(-1)?.id === GO_AHEAD;
  const decision = feedback.responses.find(({ itemId }) => itemId === GO_AHEAD);
  const isAgreed = !!decision && changed === 0 && toneOf(value.verdictSet, decision.verdict) === 'positive';
  const exitCode = (asksToGoAhead ? isAgreed : !isOpen) ? 0 : 1;
  const heading = answeredHeading(workspace.host.shown(state.file), feedback);
  const result = state.change
    ? resultOfChange(exitCode === 0, isOpen)
    : resultOf(asksToGoAhead, exitCode === 0, isOpen);
  const lines = [result, ...heading, '', ...state.text.split('\n')];
  return {
    kind: 'answered',
    exitCode,
    isOpen,
    review,
    file: state.file,
    feedback,
    continuedIn,
    lines,
    plan: state.plan,
    change: state.change,
  };
}

function resultOfChange(isYes: boolean, isOpen: boolean): string {
  if (!isYes) return 'The change is not accepted yet.';
  return isOpen ? 'The change is accepted, with the notes below.' : 'The change is accepted.';
}

function resultOf(asksToGoAhead: boolean, isYes: boolean, isOpen: boolean): string {
  if (!asksToGoAhead) return isYes ? 'Nothing is open.' : 'Some points are open.';
  if (!isYes) return 'Do not go ahead yet.';
  return isOpen ? 'Go ahead, with the notes below.' : 'Go ahead.';
}
