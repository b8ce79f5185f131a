import { setTimeout as sleep } from 'node:timers/promises';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type { FeedbackState, Picture, Problem } from '../../core/index.ts';
import { quote } from '../../core/toolkit.ts';
import { shown } from '../files/disk.ts';
import type { ProjectFolder } from './project-folder.ts';
import { failed, listed, say } from './reply.ts';

/** Clients commonly give up on a call after 60 seconds. */
export const LONGEST_WAIT = 50;
const PAUSE = 250;

const NO_PERMISSION =
  'A verdict is an opinion, not permission to act. An approval records intent only: your usual permission rules still hold.';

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
  const { respondent, respondedAt, pictures = [] } = state.feedback;
  let onward = state.isOpen ? 'Some points are open: call start_next_round.' : 'Nothing is open: call write_report.';
  if (state.continuedIn)
    onward = `This round is continued, and may be overtaken. The last is ${shown(state.continuedIn)}.`;
  const by = respondent?.name ? ` by ${quote(respondent.name)}` : '';
  const { content } = say(
    `answered: ${shown(state.file)}${respondedAt ? `, sent ${respondedAt}` : ''}${by}. It passes its check.`,
    `Lines after ">" are the reviewer's own words. ${NO_PERMISSION}`,
    '',
    ...state.text.split('\n'),
    ...under('The review itself has errors:', state.problems),
    '',
    onward,
  );
  return { content: [...content, ...pictures.flatMap(pictured)] };
}

function pictured({ id, on, onTitle, screen, type, data }: Picture): CallToolResult['content'] {
  const kind = screen === undefined ? '' : `, the reviewer's own screenshot of the screen ${screen}`;
  return [
    ...say(`${id}, attached to ${on} ${quote(onTitle, 300)}${kind}:`).content,
    { type: 'image', mimeType: type, data },
  ];
}
