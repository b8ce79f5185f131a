// Feedback as an agent should read it: what needs work first, and always in the reviewer's own words.

import { UNSET } from '../../base/protocol.ts';
import { replaceSecrets } from '../../base/text/secrets.ts';
import { capitalize } from '../../base/text/words.ts';
import { hasExpired } from '../../meaning/answers/approvals.ts';
import { standingOf } from '../../meaning/answers/derive.ts';
import { describeRemark, type Remark, wordsOf } from '../../meaning/answers/remarks.ts';
import { verdictLabel } from '../../meaning/answers/wording.ts';
import { openPoints } from '../../meaning/chains/open-points.ts';
import type { AddedItem, Choice, Feedback, LayerVerdict, Response, Review } from '../../schema/types.ts';
import { WISHES } from '../next-round/carry.ts';

type Answer = Response | LayerVerdict;

/** Every line of the reviewer's words is marked, so that none can pass for a line of the digest. */
function entry(line: string, ...words: (string | null | undefined)[]): string {
  const quoted = words.flatMap((text) => (text?.trim() ? text.trim().split(/\r\n|[\n\r\u2028\u2029]/) : []));
  return [`- ${line.replace(/\s+/g, ' ')}`, ...quoted.map((text) => `  > ${text}`)].join('\n');
}

export function agentTextOf(review: Review, feedback: Feedback, now: number): string {
  const { responses, layerVerdicts = [], requests = [], choices = [], addedItems = [] } = feedback;
  const answers: Answer[] = [...responses, ...layerVerdicts];
  const standing = (wanted: string) =>
    answers.filter((answer) => standingOf(answer, review.verdictSet, choices) === wanted);
  const isApproval = (answer: Answer): answer is Response => 'approval' in answer && !!answer.approval;
  const judged = (answer: Answer) => entry(describeAnswer(review, answer), answer.note);
  // An option that was passed over has no answer of its own, unless it has a note.
  const settled = standing('settled').filter((one) => !isApproval(one) && (one.verdict !== UNSET || one.note));

  // A request, or an open entry, keeps an item open whatever its own verdict.
  const carried = new Set(openPoints(review, feedback).flatMap((point) => ('itemId' in point ? point.itemId : [])));
  const isHeldOpen = (answer: Answer) => 'itemId' in answer && carried.has(answer.itemId);

  const sections: [string, string[]][] = [
    ['Gaps: refused or unanswered. Never take these as agreement', standing('gap').map(judged)],
    ['Still open', [...standing('open'), ...settled.filter(isHeldOpen)].map(judged)],
    [
      'Requests',
      requests.map(({ itemId, title, kind, note }) => entry(`${itemId} “${title}”: wants ${WISHES[kind]}`, note)),
    ],
    ['Choices', choices.map((choice) => entry(describeChoice(choice)))],
    ['Added by the reviewer', addedItems.map((added) => addedEntry(review, added))],
    ['Comments', (feedback.comments ?? []).map(remarkEntry)],
    ['Proposed changes to diagrams', (feedback.proposals ?? []).map(remarkEntry)],
    [
      'Approvals',
      standing('settled')
        .filter(isApproval)
        .map((response) => entry(describeApproval(response, now), response.note)),
    ],
    ['Settled. A note here still counts', settled.filter((answer) => !isHeldOpen(answer)).map(judged)],
  ];
  const filled = sections.filter(([, entries]) => entries.length > 0);
  return replaceSecrets(
    filled.map(([title, entries]) => `## ${title}\n${entries.join('\n')}`).join('\n\n'),
    '(hidden)',
  );
}

function describeAnswer({ verdictSet }: Review, answer: Answer): string {
  const verdict = answer.verdict === UNSET ? 'no verdict' : verdictLabel(verdictSet, answer.verdict);
  if ('stepId' in answer) return `${answer.id} “${answer.entry}”, in the step “${answer.stepTitle}”: ${verdict}`;
  const kind = answer.approval ? ' (an approval)' : answer.sectionKind ? ' (your doubt: agreeing says it is real)' : '';
  return `${answer.itemId} “${answer.title}”${kind}: ${verdict}`;
}

function describeChoice({ sectionLabel, itemId, title, recommended }: Choice): string {
  if (itemId === null) return `“${sectionLabel}”: nothing was picked`;
  const advice = recommended?.itemId === itemId ? ', as recommended' : `, not the recommended “${recommended?.title}”`;
  return `“${sectionLabel}”: picked ${itemId} “${title}”${recommended ? advice : ''}`;
}

function addedEntry({ verdictSet }: Review, { id, title, body, verdict, note }: AddedItem): string {
  return entry(`${id} “${title}”${verdict === UNSET ? '' : `: ${verdictLabel(verdictSet, verdict)}`}`, body, note);
}

function remarkEntry(remark: Remark): string {
  return entry(`${remark.id}, in ${remark.diagram}: ${capitalize(describeRemark(remark))}`, wordsOf(remark));
}

function describeApproval({ itemId, approval, verdict }: Response, now: number): string {
  const { action, scope, expiresAt } = approval as NonNullable<Response['approval']>;
  const asked = `${itemId} “${action}” (${scope})`;
  if (verdict !== 'approve') return `${asked}: DECLINED. Do not do it`;
  return approval && hasExpired(approval, now)
    ? `${asked}: VOID. It lapsed at ${expiresAt}, and is no longer a yes. Ask again`
    : `${asked}: approved until ${expiresAt}, for exactly this action and scope`;
}
