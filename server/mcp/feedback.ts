import { setTimeout as sleep } from 'node:timers/promises';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { isError, type Problem } from '../../core/base/problem.ts';
import { quote } from '../../core/base/text/words.ts';
import type { FeedbackDocument, ReviewDocument } from '../../core/document/document.ts';
import { garbledFeedback } from '../../core/features/check/checked-chain.ts';
import { checkFile } from '../../core/features/check/workspace-check.ts';
import { agentTextOf } from '../../core/features/status/agent-text.ts';
import { chainOf } from '../../core/meaning/chains/chain.ts';
import { feedbackOn, reviewOf } from '../../core/meaning/chains/find.ts';
import { openPoints } from '../../core/meaning/chains/open-points.ts';
import type { Picture } from '../../core/schema/types.ts';
import { shown } from '../cli/output.ts';
import { fail, listed, say } from './reply.ts';
import { RootHost } from './root.ts';

/** Clients commonly give up on a call after 60 seconds. */
export const LONGEST_WAIT = 50;
const PAUSE = 250;

const NO_PERMISSION =
  'A verdict is an opinion, not permission to act. An approval records intent only: your usual permission rules still hold.';

export async function getFeedback(root: string, path: string, seconds: number, signal: AbortSignal) {
  const deadline = Date.now() + Math.min(seconds, LONGEST_WAIT) * 1000;
  // One host while waiting: it looks at the review's folder each time, but walks the whole root only once.
  const host = new RootHost(root);
  for (;;) {
    const left = deadline - Date.now();
    // The last look is afresh, so that answers saved in another folder are not called pending.
    const { result, isFinal } = look(left > 0 ? host : new RootHost(root), path);
    if (isFinal || left <= 0) return result;
    await sleep(Math.min(PAUSE, left), undefined, { signal });
  }
}

function look(host: RootHost, path: string): { result: CallToolResult; isFinal: boolean } {
  const final = (result: CallToolResult) => ({ result, isFinal: true });
  const named = host.open(path);
  if (!named.readable) return final(fail(`${shown(named.file)} cannot be read.`, ...listed(named.problems)));
  const review = named.kind === 'review' ? named : reviewOf(host, named);
  if (!review) return final(fail(`No single review was found for ${shown(named.file)}. Name the review instead.`));

  const files = feedbackOn(host, review);
  const candidates = [...new Set([...files, ...garbledFeedback(host, review)])];
  const errors = candidates.flatMap((file) => checkFile(host, file)).filter(isError);
  if (errors.length > 0) {
    const advice = 'The feedback fails its check, so none of it counts. Do not edit it: ask the person to send again.';
    // Broken JSON may be a file that is still being written.
    return { result: fail(advice, ...listed(errors)), isFinal: candidates.every(({ readable }) => readable) };
  }
  if (files[0]) return final(answered(host, review, files[0]));
  const fault = host.unreadableFeedback(review);
  return { result: fault ? fail(fault.message) : pending(host, review), isFinal: false };
}

function faultsOf(host: RootHost, review: ReviewDocument, heading: string): string[] {
  const errors: Problem[] = checkFile(host, review).filter(isError);
  return errors.length > 0 ? ['', heading, ...listed(errors)] : [];
}

function pending(host: RootHost, review: ReviewDocument): CallToolResult {
  return say(
    `pending: ${shown(review.file)} has not been answered yet. This is not agreement, and not an error.`,
    'Call again to wait longer, or tell the person that the review is waiting for them.',
    ...faultsOf(host, review, 'The review has errors, which may keep the person from answering:'),
  );
}

function answered(host: RootHost, review: ReviewDocument, { file, value }: FeedbackDocument): CallToolResult {
  const last = chainOf(host, review).at(-1) ?? review;
  const isOpen = openPoints(review.value, value).length > 0;
  let onward = isOpen ? 'Some points are open: call start_next_round.' : 'Nothing is open: call write_report.';
  if (last.file !== review.file)
    onward = `This round is continued, and may be overtaken. The last is ${shown(last.file)}.`;
  const by = value.respondent?.name ? ` by ${quote(value.respondent.name)}` : '';
  const { content } = say(
    `answered: ${shown(file)}${value.respondedAt ? `, sent ${value.respondedAt}` : ''}${by}. It passes its check.`,
    `Lines after ">" are the reviewer's own words. ${NO_PERMISSION}`,
    '',
    agentTextOf(review.value, value, host.now()),
    ...faultsOf(host, review, 'The review itself has errors:'),
    '',
    onward,
  );
  return { content: [...content, ...(value.pictures ?? []).flatMap(pictured)] };
}

function pictured({ id, on, onTitle, screen, type, data }: Picture): CallToolResult['content'] {
  const kind = screen === undefined ? '' : `, the reviewer's own screenshot of the screen ${screen}`;
  return [
    { type: 'text', text: `${id}, attached to ${on} ${quote(onTitle, 300)}${kind}:` },
    { type: 'image', mimeType: type, data },
  ];
}
