// Whose turn it is in a chain. The check, the inbox and the agent all ask here.

import { countAmong, type Problem } from '../../base/problem.ts';
import { count } from '../../base/text/words.ts';
import type { ReviewDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';
import { pastOf } from '../../meaning/chains/chain.ts';
import { feedbackOn } from '../../meaning/chains/find.ts';
import { hasChanged } from '../../meaning/chains/points.ts';
import { type Progress, progressOf } from '../../meaning/chains/progress.ts';
import { isAnswerTo } from '../../meaning/chains/round.ts';
import { answeredRound } from '../../meaning/chains/wording-record.ts';

export interface WhoseTurn {
  waitingFor: 'reviewer' | 'agent' | 'nobody';
  /** A few words on why. */
  detail: string;
}

/** Of the chain that ends in `last`. */
export function progressUpTo(workspace: Workspace, last: ReviewDocument): Progress {
  const rounds = [...pastOf(workspace, last).rounds, { review: last, feedback: feedbackOn(workspace, last)[0] }];
  const views = rounds
    .filter(({ review }) => review.readable)
    .map(({ review, feedback }) =>
      feedback && isAnswerTo(feedback, review) ? answeredRound(workspace, review, feedback) : { review: review.value },
    );
  return progressOf(views);
}

export const isPlaceholder = ({ code }: Problem) => code === 'nothing-left-to-fill-in';

/** `problems` are those of all the chain's files. */
export function whoseTurn({ open, dropped }: Progress, problems: readonly Problem[]): WhoseTurn {
  const blanks = problems.filter(isPlaceholder);
  if (blanks.length > 0)
    return { waitingFor: 'agent', detail: `${countAmong(problems, blanks, 'placeholder')} to fill in` };
  if (open.some(({ feedback }) => !feedback)) return { waitingFor: 'reviewer', detail: count(open.length, 'question') };
  const changed = open.filter(hasChanged).length;
  if (changed > 0)
    return { waitingFor: 'reviewer', detail: `${count(changed, 'question')} changed after you answered` };
  const left = [
    ...(open.length > 0 ? [count(open.length, 'open point')] : []),
    ...(dropped.length > 0 ? [count(dropped.length, 'dropped point')] : []),
  ];
  return { waitingFor: left.length > 0 ? 'agent' : 'nobody', detail: left.join(', ') };
}
