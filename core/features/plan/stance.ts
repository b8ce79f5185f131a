// What the reviewer made of each thing that a round asked.

import { indexBy } from '../../base/collections.ts';
import { UNSET } from '../../base/protocol.ts';
import { type AnsweredRound, ofKind, type StatementOf, statementsIn } from '../../meaning/answers/statements.ts';
import { DROP, type Reason, reasonOf } from '../../meaning/plan.ts';
import type { Item } from '../../schema/types.ts';

export interface Stance {
  /** `silent` is also an answer that was given to other words. */
  is: 'agreed' | 'objected' | 'silent';
  /** Whether there is more to the objection than a mark that a comment put there. */
  hasOwnWords: boolean;
  /** Why it was asked. What is passed over in silence is asked again for the same reason. */
  reason: Reason;
  /** The answers that the next round must carry. */
  open: StatementOf<'item'>[];
}

/** The stance on some items that are judged as one. No items at all were agreed earlier. */
export function stancesIn(round: AnsweredRound): (items: readonly Item[]) => Stance {
  const answers = indexBy(ofKind(statementsIn(round), 'item'), ({ id }) => id);
  return (items) => {
    const given = items.flatMap(({ id }) => answers.get(id) ?? []);
    const open = given.filter(({ standing }) => standing !== 'settled');
    const said = open.filter(
      ({ isChanged, said, words }) => !isChanged && (said.verdict !== UNSET || words.length > 0),
    );
    const isAgreed = given.length === items.length && open.length === 0;
    return {
      is: said.length > 0 ? 'objected' : isAgreed ? 'agreed' : 'silent',
      hasOwnWords: said.some(({ said, words }) => words.length > 0 || said.verdict === DROP),
      reason: reasonOf(items[0]),
      open,
    };
  };
}

/** Whether the agent owes a change or a reply. */
export const isOwed = ({ is, reason }: Stance) => is === 'objected' || (is === 'silent' && reason === 'not-taken-up');

/** Why something is asked in the next round. Undefined if it is not. */
export function reasonFor(stance: Stance, { isChanged, isReplied }: { isChanged: boolean; isReplied: boolean }) {
  if (isOwed(stance)) return isChanged || isReplied ? 'taken-up' : 'not-taken-up';
  if (stance.is === 'agreed') return isChanged ? 'changed' : undefined;
  return isChanged && stance.reason !== 'taken-up' ? 'changed' : stance.reason;
}
