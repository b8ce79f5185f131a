// Codex runs its hook at the end of every turn, and few turns have a plan.
import { text } from 'node:stream/consumers';
import { parseEntry } from '../../agents/usage/log.ts';
import { endTurn } from '../hooks/codex-turn.ts';

/** Reads the event, and gives it back unless there is plainly nothing to do. */
export async function eventUnlessIdle(): Promise<string | undefined> {
  const input = await text(process.stdin);
  try {
    const event = parseEntry(input);
    return event && !endTurn(event) ? undefined : input;
  } catch {
    // The whole hook meets the same fault, and reports it.
    return input;
  }
}
