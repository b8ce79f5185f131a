// The answers to a review as the results of get_feedback.

import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { FeedbackState, Picture } from '../../core/index.ts';
import {
  answeredHeading,
  describePicture,
  howToReplyToChange,
  howToReplyToPlan,
  howToShowTheChange,
} from '../../core/index.ts';
import { shown } from '../files/disk.ts';
import { intoPages } from './pages.ts';
import type { ProjectFolder } from './project-folder.ts';
import { ROOM_IN_RESULT, say, sizeOf, under } from './reply.ts';

export type AnsweredState = FeedbackState & { kind: 'answered' };

/** One result for each page. `sourceHash` is that of the plan or change which the agent gave, if it gave one. */
export function answerPages(state: AnsweredState, folder: ProjectFolder, sourceHash?: string): CallToolResult[] {
  const { pictures = [] } = state.feedback;
  const heading = [...answeredHeading(folder.nameOf(state.file), state.feedback), ...ifEdited(state, sourceHash)];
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

function ifEdited({ plan, change }: AnsweredState, sourceHash: string | undefined): string[] {
  const judged = plan ?? change;
  if (!judged || sourceHash === undefined || judged.sha256 === sourceHash) return [];
  const what = plan ? 'The plan was edited' : 'The review was made anew';
  return [`${what} while it was open. These answers are to ${shown(judged.source)}: read that first.`];
}

function onward({ review, continuedIn, plan, change, isOpen }: AnsweredState, folder: ProjectFolder): string[] {
  if (continuedIn) return [`This round is continued, and may be overtaken. The last is ${folder.nameOf(continuedIn)}.`];
  if (change) return afterChange(change, isOpen);
  if (!plan) return [isOpen ? 'Some points are open: call start_next_round.' : 'Nothing is open: call write_report.'];
  if (plan.isGoAhead) {
    const ask = `call review_changes with "plan": ${JSON.stringify(folder.nameOf(review))}.`;
    return [
      isOpen ? 'Go ahead, with the notes above.' : 'Go ahead. For a report, call write_report.',
      howToShowTheChange(ask),
    ];
  }
  return ['Do not go ahead yet.', ...howToReplyToPlan(plan.openIds, 'call review_plan with the same path or name')];
}

function afterChange({ isGoAhead, openIds }: NonNullable<AnsweredState['change']>, isOpen: boolean): string[] {
  const again = 'call review_changes again as before';
  if (!isGoAhead) return ['The change is not accepted yet.', ...howToReplyToChange(openIds, again)];
  return [
    isOpen ? 'The change is accepted, with the notes above.' : 'The change is accepted.',
    `If you edit it any further, ${again}. Otherwise call write_report.`,
  ];
}

function pictured(picture: Picture): CallToolResult['content'] {
  return [
    ...say(`${describePicture(picture)}:`).content,
    { type: 'image', mimeType: picture.type, data: picture.data },
  ];
}
