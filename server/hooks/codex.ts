// Codex ends a turn with its plan, and a hook can only let the turn end or make it go on.

import { isRecord } from '../../core/toolkit.ts';
import { disk } from '../files/disk.ts';
import { type Entry, textAt, valueAt } from './event.ts';
import type { HookOptions } from './judge.ts';
import { entriesFromEnd, watchLog } from './log-tail.ts';
import { Session } from './session.ts';

/** Codex cuts a hook's reason at about 10,000 bytes. */
const ROOM = 9000;
const AGAIN = 'give the whole of it again in a <proposed_plan> block';
const AFTER_NOTES =
  'Keep these notes for when you carry out the plan. For now, confirm them in a line, and do not give the plan again.';

/** What to print, if anything. */
export async function answer(event: Entry, options: HookOptions): Promise<object | undefined> {
  if (event.hook_event_name !== 'Stop') return undefined;
  const [log, turn] = [textAt(event, 'transcript_path'), textAt(event, 'turn_id')];
  const session = new Session('codex', textAt(event, 'session_id'));
  const { plan, mode } = readTurn(turn, entriesFromEnd(log));
  // Work has begun, with or without a go-ahead, so a later plan is another one.
  if (mode === 'default' && session.memory.stem) session.remember({ stem: undefined });
  if (!plan) return undefined;
  // A turn that was made to go on ends again, and its log still has the plan.
  if (!session.claim(disk.sha256(JSON.stringify(plan)))) return undefined;

  const { judge } = await import('./judge.ts');
  const text = textAt(plan, 'payload', 'item', 'text');
  const isAnsweredInTerminal = watchLog(log, (entries) => isInterrupted(turn, entries));
  const judgement = await judge({ session, text, again: AGAIN, room: ROOM, isAnsweredInTerminal }, options);
  const reason = judgement?.goesAhead ? judgement.notes && `${judgement.notes}\n\n${AFTER_NOTES}` : judgement?.message;
  return reason ? { decision: 'block', reason } : undefined;
}

/** The turn's last plan, or else the mode that it began in. */
function readTurn(turn: string, newestFirst: Iterable<Entry>): { plan?: Entry; mode?: unknown } {
  for (const entry of newestFirst) {
    const { type, turn_id: id, item, collaboration_mode_kind: mode } = eventIn(entry);
    if (typeof id === 'string' && id !== turn) return {};
    if (type === 'task_started') return { mode };
    if (type === 'item_completed' && id === turn && valueAt(item, 'type') === 'Plan') return { plan: entry };
  }
  return {};
}

function isInterrupted(turn: string, newestFirst: Iterable<Entry>): boolean {
  for (const entry of newestFirst) {
    const { type, turn_id: id } = eventIn(entry);
    if (typeof id === 'string') return id !== turn || type === 'turn_aborted';
  }
  return false;
}

function eventIn(entry: Entry): Entry {
  return entry.type === 'event_msg' && isRecord(entry.payload) ? entry.payload : {};
}
