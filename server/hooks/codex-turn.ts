// What the log says of one turn of Codex.

import { resolve } from 'node:path';
import { isRecord } from '../../core/toolkit.ts';
import { type Entry, textAt, valueAt } from './event.ts';
import { entriesFromEnd } from './log-tail.ts';
import { Session } from './session.ts';

interface PlanTurn {
  plan: Entry;
  session: Session;
  log: string;
  turn: string;
}

/** Takes note that a turn has ended, and gives its plan if it has one. A second call changes nothing. */
export function endTurn(event: Entry): PlanTurn | undefined {
  if (event.hook_event_name !== 'Stop') return undefined;
  const log = resolve(typeof event.cwd === 'string' ? event.cwd : '.', textAt(event, 'transcript_path'));
  const turn = textAt(event, 'turn_id');
  const session = new Session('codex', textAt(event, 'session_id'));
  const { plan, mode } = readTurn(turn, entriesFromEnd(log));
  // Work has begun, with or without a go-ahead, so a later plan is another one.
  if (mode === 'default' && session.memory.stem) session.remember({ stem: undefined });
  return plan && { plan, session, log, turn };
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

export function isInterrupted(turn: string, newestFirst: Iterable<Entry>): boolean {
  for (const entry of newestFirst) {
    const { type, turn_id: id } = eventIn(entry);
    if (typeof id === 'string') return id !== turn || type === 'turn_aborted';
  }
  return false;
}

function eventIn(entry: Entry): Entry {
  return entry.type === 'event_msg' && isRecord(entry.payload) ? entry.payload : {};
}
