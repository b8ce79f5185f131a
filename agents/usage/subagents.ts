import { count } from '../../core/toolkit.ts';
import { ifAny, isSince } from './calls.ts';

/** The sub-agents that a session's logs name, against those whose own logs were read. */
export class Subagents {
  /** When each was last named. */
  readonly named = new Map<string, number | undefined>();
  readonly read = new Set<string>();

  doubts(since: number): string[] {
    const missing = [...this.named].filter(([id, time]) => isSince(since, time) && !this.read.has(id));
    return ifAny(missing.length, (amount) => `Left out: ${count(amount, 'sub-agent')} with no log to read.`);
  }
}
