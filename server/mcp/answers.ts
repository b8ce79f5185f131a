// The answers to a review as the results of get_feedback.

import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { FeedbackState, Picture } from '../../core/index.ts';
import { answeredHeading, describePicture, howToReplyToPlan } from '../../core/index.ts';
import { shown } from '../files/disk.ts';
import { intoPages } from './pages.ts';
import type { ProjectFolder } from './project-folder.ts';
import { ROOM_IN_RESULT, say, sizeOf, under } from './reply.ts';

export type AnsweredState = FeedbackState & { kind: 'answered' };

/** One result for each page. `planHash` is that of the plan which the agent gave, if it gave one. */
export function answerPages(state: AnsweredState, folder: ProjectFolder, planHash?: string): CallToolResult[] {
  const { pictures = [] } = state.feedback;
  const heading = [...answeredHeading(folder.nameOf(state.file), state.feedback), ...ifEdited(state, planHash)];
  const lines = [...state.text.split('\n'), ...under('The review itself has errors:', state.problems)];
  const pages = intoPages(lines);
  // An agent that takes pictures for text keeps only the first half of what it would keep otherwise.
  if (pictures.length > 0 && sizeOf(lines) > ROOM_IN_RESULT / 2) pages.push(['## Pictures']);

  return pages.map((page, index) => {
    const number = `This is page ${index + 1} of ${pages.length}`;
    if (index < pages.length - 1) {
      const more = `${number}, and there is more. Before you act, call get_feedback again with "page": ${index + 2}.`;
      return say(...heading, more, '', ...page, '', more);
    }
    const last = index > 0 ? [`${number}, the last.`] : [];
    const { content } = say(...heading, ...last, '', ...page, '', ...onward(state, folder));
    return { content: [...content, ...pictures.flatMap(pictured)] };
  });
}

function ifEdited({ plan }: AnsweredState, planHash: string | undefined): string[] {
  if (!plan || planHash === undefined || plan.sha256 === planHash) return [];
  return [`The plan was edited while it was open. These answers are to ${shown(plan.source)}: read that first.`];
}

function onward({ continuedIn, plan, isOpen }: AnsweredState, folder: ProjectFolder): string[] {
  if (continuedIn) return [`This round is continued, and may be overtaken. The last is ${folder.nameOf(continuedIn)}.`];
  if (!plan) return [isOpen ? 'Some points are open: call start_next_round.' : 'Nothing is open: call write_report.'];
  if (plan.isGoAhead) {
    return [isOpen ? 'Go ahead, with the notes above.' : 'Go ahead. For a report, call write_report.'];
  }
  return ['Do not go ahead yet.', ...howToReplyToPlan(plan.openIds, 'call review_plan with the same path or name')];
}

function pictured(picture: Picture): CallToolResult['content'] {
  return [
    ...say(`${describePicture(picture)}:`).content,
    { type: 'image', mimeType: picture.type, data: picture.data },
  ];
}
