// What the reviewer said about an item, in words.

import { own } from '../../base/collections.ts';
import { UNSET } from '../../base/protocol.ts';
import { WISHES } from '../../meaning/answers/answers.ts';
import { hasExpired } from '../../meaning/answers/approvals.ts';
import { statementsAbout } from '../../meaning/answers/statements.ts';
import type { AddedItem, Feedback, Response } from '../../schema/types.ts';

const APPROVAL_ANSWERS = { approve: 'Approved', decline: 'Declined' };

/** The verdict as its button had it, and the pick. Undefined while there is neither. */
export function verdictInWords(feedback: Feedback, answer: Response | AddedItem, now: number): string | undefined {
  const { itemId, approval } = answer as Partial<Response>;
  if (approval) {
    return answer.verdict === 'approve' && hasExpired(approval, now)
      ? 'Approval lapsed'
      : own(APPROVAL_ANSWERS, answer.verdict);
  }
  const isPicked = feedback.choices?.some((choice) => choice.itemId === itemId);
  const label = feedback.verdictSet.options.find(({ value }) => value === answer.verdict)?.label ?? answer.verdict;
  const parts = [...(isPicked ? ['Picked'] : []), ...(answer.verdict === UNSET ? [] : [label])];
  return parts.join(' · ') || undefined;
}

/** A heading for each thing that was said about an item, with the reviewer's note. */
export function summaryOfAnswer(feedback: Feedback, id: string, now: number): { what: string; note?: string | null }[] {
  const verdictOf = (answer: Response | AddedItem) => ({
    what: verdictInWords(feedback, answer, now) ?? 'No verdict',
    note: answer.note,
  });
  return statementsAbout(feedback, id).flatMap(({ kind, said }) => {
    switch (kind) {
      case 'item':
        return verdictOf(said);
      case 'added':
        return [{ what: 'Added by the reviewer', note: said.body }, verdictOf(said)];
      case 'passage':
        return [{ what: 'A comment by the reviewer', note: [said.body, said.note].filter(Boolean).join('\n\n') }];
      case 'layer':
        return { what: `${said.entry}: ${said.verdict}`, note: said.note };
      case 'request':
        return { what: `Asked for ${WISHES[said.kind]}`, note: said.note };
      default:
        return kind satisfies never;
    }
  });
}
