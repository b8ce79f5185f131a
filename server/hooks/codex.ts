// Codex ends a turn with its plan, and a hook can only let the turn end or make it go on.

import { disk } from '../files/disk.ts';
import { endTurn, isInterrupted } from './codex-turn.ts';
import { type Entry, textAt } from './event.ts';
import { type HookOptions, judge } from './judge.ts';
import { watchLog } from './log-tail.ts';

/** Codex cuts a hook's reason at about 10,000 bytes. */
const ROOM = 9000;
const AGAIN = 'give the whole of it again in a <proposed_plan> block';
const AFTER_NOTES =
  'Keep these notes for when you carry out the plan. For now, confirm them in a line, and do not give the plan again.';

/** What to print, if anything. */
export async function answer(event: Entry, options: HookOptions): Promise<object | undefined> {
  const ended = endTurn(event);
  if (!ended) return undefined;
  const { plan, session, log, turn } = ended;
  // A turn that was made to go on ends again, and its log still has the plan.
  if (!session.claim(disk.sha256(JSON.stringify(plan)))) return undefined;

  const text = textAt(plan, 'payload', 'item', 'text');
  const isAnsweredInTerminal = watchLog(log, (entries) => isInterrupted(turn, entries));
  const judgement = await judge({ session, text, again: AGAIN, room: ROOM, isAnsweredInTerminal }, options);
  const reason = judgement?.goesAhead ? judgement.notes && `${judgement.notes}\n\n${AFTER_NOTES}` : judgement?.message;
  return reason ? { decision: 'block', reason } : undefined;
}
