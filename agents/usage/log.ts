import { isRecord, parseDateTime } from '../../core/toolkit.ts';
import { type Entry, type EntryReader, type Session, textOf } from './calls.ts';
import { ClaudeSession, isClaudeEntry } from './claude.ts';
import { CodexSession } from './codex.ts';
import { type Thread, threadOf } from './codex-thread.ts';

const MAY_HOLD_A_CALL = /assistant|usage|token_count/;

export function parseEntry(line: string): Entry | undefined {
  try {
    const value = JSON.parse(line);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** An agent's log, taken in a line at a time. */
export class Log {
  earliest?: number;
  /** The thread, if this is a rollout of Codex. */
  thread?: Thread;
  private read?: EntryReader;
  /** For each damaged line that may have held a call, the time of the next entry. */
  private readonly damagedBefore: number[] = [];
  private damagedAtEnd = 0;
  private endsDamaged = false;

  /** A further log is given its session. The first has none until an entry has shown which agent wrote it. */
  constructor(public session?: Session) {}

  add(line: string): void {
    const entry = parseEntry(line);
    this.endsDamaged = !entry && MAY_HOLD_A_CALL.test(line);
    if (this.endsDamaged) this.damagedAtEnd += 1;
    if (!entry) return;

    const time = parseDateTime(textOf(entry.timestamp));
    if (time !== undefined) {
      this.earliest = Math.min(time, this.earliest ?? time);
      for (; this.damagedAtEnd > 0; this.damagedAtEnd -= 1) this.damagedBefore.push(time);
    }
    this.thread ??= threadOf(entry);
    this.session ??= sessionFor(entry);
    this.read ??= this.session?.nextLog();
    this.read?.(entry, time);
  }

  /** A last line without its line end is no damage: the agent is still writing it. */
  damagedLines(since: number): number {
    return this.damagedBefore.filter((time) => time >= since).length + this.damagedAtEnd - Number(this.endsDamaged);
  }
}

function sessionFor(entry: Entry): Session | undefined {
  if (threadOf(entry)) return new CodexSession();
  return isClaudeEntry(entry) ? new ClaudeSession() : undefined;
}
