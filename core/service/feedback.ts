// What an agent learns when it asks for its answers.

import { Failure } from '../base/failure.ts';
import type { Problem } from '../base/problem.ts';
import { isError } from '../base/problem.ts';
import type { AnyDocument, ReviewDocument } from '../document/document.ts';
import type { Workspace } from '../document/workspace.ts';
import { checkFile } from '../features/check/workspace-check.ts';
import { sourceFileOf } from '../features/plan/kept.ts';
import { agentTextOf } from '../features/status/agent-text.ts';
import { isGoAhead, planAnswersOf } from '../features/status/plan-text.ts';
import { progressUpTo } from '../features/status/turn.ts';
import { chainOf, filesWith, pastOf } from '../meaning/chains/chain.ts';
import { allFeedbackOn, reviewOf } from '../meaning/chains/find.ts';
import { unreadFailure } from '../meaning/chains/unread.ts';
import { answeredRound, roundView } from '../meaning/chains/wording-record.ts';
import { madeFrom } from '../meaning/plan.ts';
import type { Feedback } from '../schema/types.ts';

const UNREAD_ADVICE = 'No answer counts until all can be read. Do not edit or remove feedback: tell the person.';

export interface AnsweredPlan {
  /** The file that holds the text that was judged, and its hash. */
  source: string;
  sha256: string;
  /** The ids that a reply is expected under. */
  openIds: string[];
  /** Whether the answers say more than that all is agreed. */
  hasNotes: boolean;
  /** Whether the reviewer said to go ahead. Points may be open all the same. */
  isGoAhead: boolean;
}

export type FeedbackState =
  /** `problems` are the errors of the review itself, and the folders in which feedback would be missed. */
  | { kind: 'pending'; review: string; problems: Problem[] }
  /** Feedback is there but cannot be read, perhaps because it is still being written. */
  | { kind: 'unreadable'; failure: Failure }
  | {
      kind: 'answered';
      review: string;
      /** The feedback's file. */
      file: string;
      feedback: Feedback;
      /** The answers as an agent should read them. */
      text: string;
      plan?: AnsweredPlan;
      change?: AnsweredPlan;
      isOpen: boolean;
      /** How many of the answers were given to other words than the review has now. */
      changed: number;
      /** The last round, if this one is continued. */
      continuedIn?: string;
      problems: Problem[];
    };

export function readFeedback(workspace: Workspace, file: string): FeedbackState {
  const named = workspace.open(file);
  const name = workspace.host.shown(file);
  if (!named.readable) throw new Failure('content', `${name} cannot be read.`, { problems: [...named.problems] });
  const review = named.kind === 'review' ? named : reviewOf(workspace, named);
  if (!review) throw new Failure('content', `No single review was found for ${name}. Name the review instead.`);
  return feedbackStateOf(workspace, review);
}

export function feedbackStateOf(workspace: Workspace, review: ReviewDocument): FeedbackState {
  const unread = unreadFailure(workspace.host, filesWith(workspace, review));
  if (unread) {
    const failure = new Failure(unread.kind, [...unread.reasons, UNREAD_ADVICE], unread.details);
    return { kind: 'unreadable', failure };
  }
  const errorsIn = (document: AnyDocument) => checkFile(workspace, document).filter(isError);
  const files = allFeedbackOn(workspace, review);
  const errors = files.flatMap(errorsIn);
  if (errors.length > 0) {
    const advice = 'The feedback fails its check, so none of it counts. Do not edit it: ask the person to send again.';
    throw new Failure('content', advice, { problems: errors });
  }
  const [feedback] = files;
  if (!feedback) {
    const matters = (problem: Problem) => isError(problem) || problem.code === 'files-can-be-read';
    return { kind: 'pending', review: review.file, problems: checkFile(workspace, review).filter(matters) };
  }
  const round = answeredRound(workspace, review, feedback);
  const { open, dropped } = progressUpTo(workspace, review);
  const made = madeFrom(review.value);
  const earlier = () => pastOf(workspace, review).rounds.map((one) => roundView(workspace, one));
  const onParts = made && planAnswersOf(made, round, earlier());
  const source = onParts && {
    source: sourceFileOf(workspace.host, review.file, made),
    sha256: made.source.sha256,
    openIds: onParts.openIds,
    hasNotes: onParts.hasNotes,
    isGoAhead: isGoAhead(round),
  };
  const last = chainOf(workspace, review).at(-1) ?? review;
  return {
    kind: 'answered',
    review: review.file,
    file: feedback.file,
    feedback: feedback.value,
    text: onParts?.text ?? agentTextOf(round, workspace.now()),
    plan: made?.kind === 'plan' ? source : undefined,
    change: made?.kind === 'change' ? source : undefined,
    isOpen: open.length + dropped.length > 0,
    changed: round.changed.length,
    continuedIn: last.file === review.file ? undefined : last.file,
    problems: errorsIn(review),
  };
}
