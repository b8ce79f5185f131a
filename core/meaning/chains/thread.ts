// All that was said about one thing, by both sides, in the rounds that carried it under its id.

import { UNSET } from '../../base/protocol.ts';
import { type Statement, statementsAbout } from '../answers/statements.ts';
import { itemsById } from '../review.ts';
import type { RoundView } from './round.ts';

export type Turn = { round: number } & ({ reply: string } | { said: Extract<Statement, { itemId: string }> });

/** Oldest first. It goes back to where the thing was last settled, or was raised. Silence is no turn. */
export function threadOf(rounds: readonly RoundView[], itemId: string): Turn[] {
  const turns: Turn[] = [];
  for (const [index, { review, feedback }] of [...rounds.entries()].reverse()) {
    const round = index + 1;
    const item = itemsById(review).get(itemId);
    const statements = feedback ? statementsAbout(feedback, itemId) : [];
    const isSettled = statements.length > 0 && statements.every(({ standing }) => standing === 'settled');
    if (isSettled && round < rounds.length) break;
    const spoken = statements.filter(
      (one) => one.kind !== 'item' || one.said.verdict !== UNSET || one.words.length > 0,
    );
    turns.unshift(...(item?.reply ? [{ round, reply: item.reply }] : []), ...spoken.map((said) => ({ round, said })));
    if (!item) break;
  }
  return turns;
}
