// What the reviewer said about an item, in words.
import { own } from '../../base/collections.ts';
import { UNSET } from '../../base/protocol.ts';
import { parseDateTime } from '../../base/text/time.ts';
import type { AddedItem, Feedback, Response } from '../../schema/types.ts';

const REQUESTS = { example: 'Asked for an example', explain: 'Asked for another explanation' };
const APPROVAL_ANSWERS = { approve: 'Approved', decline: 'Declined' };

export interface Remark {
  what: string;
  note?: string | null;
}

/** The verdict as its button had it, and the pick. Undefined while there is neither. */
export function verdictInWords(feedback: Feedback, answer: Response | AddedItem, now: number): string | undefined {
  const { itemId, approval } = answer as Partial<Response>;
  if (approval) {
    const holds = (parseDateTime(approval.expiresAt) ?? 0) > now;
    return answer.verdict === 'approve' && !holds ? 'Approval lapsed' : own(APPROVAL_ANSWERS, answer.verdict);
  }
  const isPicked = feedback.choices?.some((choice) => choice.itemId === itemId);
  const label = feedback.verdictSet.options.find(({ value }) => value === answer.verdict)?.label ?? answer.verdict;
  const parts = [...(isPicked ? ['Picked'] : []), ...(answer.verdict === UNSET ? [] : [label])];
  return parts.join(' · ') || undefined;
}

export function remarksOn(feedback: Feedback, id: string, now: number): Remark[] {
  const responses = feedback.responses.filter(({ itemId }) => itemId === id);
  const added = (feedback.addedItems ?? []).filter((item) => item.id === id);
  const layers = (feedback.layerVerdicts ?? []).filter(({ stepId }) => stepId === id);
  const requests = (feedback.requests ?? []).filter(({ itemId }) => itemId === id);
  const verdictOf = (answer: Response | AddedItem) => ({
    what: verdictInWords(feedback, answer, now) ?? 'No verdict',
    note: answer.note,
  });
  return [
    ...added.map(({ body }) => ({ what: 'Added by the reviewer', note: body })),
    ...[...responses, ...added].map(verdictOf),
    ...layers.map(({ entry, verdict, note }) => ({ what: `${entry}: ${verdict}`, note })),
    ...requests.map(({ kind, note }) => ({ what: REQUESTS[kind], note })),
  ];
}
