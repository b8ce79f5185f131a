import { setTimeout as sleep } from 'node:timers/promises';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { FeedbackState, Picture, Problem } from '../../core/index.ts';
import { answeredHeading, describePicture, howToReplyToPlan } from '../../core/index.ts';
import { shown } from '../files/disk.ts';
import type { ProjectFolder } from './project-folder.ts';
import { failed, listed, say } from './reply.ts';

/** Clients commonly give up on a call after 60 seconds. */
export const LONGEST_WAIT = 50;
const PAUSE = 250;

export async function getFeedback(folder: ProjectFolder, path: string, seconds: number, signal: AbortSignal) {
  const deadline = Date.now() + Math.min(seconds, LONGEST_WAIT) * 1000;
  // One service while waiting: it looks at the review's folder each time, but walks the whole root only once.
  const waiting = folder.service();
  for (;;) {
    const left = deadline - Date.now();
    // The last look is afresh, so that answers saved in another folder are not called pending.
    const state = (left > 0 ? waiting : folder.service()).feedback(folder.confine(path));
    if (state.kind === 'answered') return answered(state);
    if (left <= 0) return state.kind === 'pending' ? pending(state) : failed(state.failure);
    await sleep(Math.min(PAUSE, left), undefined, { signal });
  }
}

function under(heading: string, problems: Problem[]): string[] {
  return problems.length > 0 ? ['', heading, ...listed(problems)] : [];
}

function pending({ review, problems }: FeedbackState & { kind: 'pending' }): CallToolResult {
  return say(
    `pending: ${shown(review)} has not been answered yet. This is not agreement, and not an error.`,
    'Call again to wait longer, or tell the person that the review is waiting for them.',
    ...under('These problems may keep the answers from arriving:', problems),
  );
}

function answered(state: FeedbackState & { kind: 'answered' }): CallToolResult {
  const { pictures = [] } = state.feedback;
  const { content } = say(
    ...answeredHeading(shown(state.file), state.feedback),
    '',
    ...state.text.split('\n'),
    ...under('The review itself has errors:', state.problems),
    '',
    ...onward(state),
  );
  return { content: [...content, ...pictures.flatMap(pictured)] };
}

function onward({ continuedIn, plan, isOpen }: FeedbackState & { kind: 'answered' }): string[] {
  if (continuedIn) return [`This round is continued, and may be overtaken. The last is ${shown(continuedIn)}.`];
  if (!plan) return [isOpen ? 'Some points are open: call start_next_round.' : 'Nothing is open: call write_report.'];
  if (plan.isGoAhead)
    return [isOpen ? 'Go ahead, with the notes above.' : 'Go ahead. For a report, call write_report.'];
  return ['Do not go ahead yet.', ...howToReplyToPlan(plan.openIds, 'give it to verdict plan again')];
}

function pictured(picture: Picture): CallToolResult['content'] {
  return [
    ...say(`${describePicture(picture)}:`).content,
    { type: 'image', mimeType: picture.type, data: picture.data },
  ];
}
