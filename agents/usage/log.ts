import { isRecord, parseDateTime } from '../../core/toolkit.ts';
import { type Entry, type LogFormat, textOf } from './calls.ts';
import { ClaudeLog, isClaudeEntry } from './claude.ts';
import { CodexLog, startsRollout } from './codex.ts';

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
  /** Absent while no entry has shown whose log this is. */
  format?: LogFormat;
  earliest?: number;
  /** For each damaged line that may have held a call, the time of the next entry. */
  private readonly damagedBefore: number[] = [];
  private damagedAtEnd = 0;
  private endsDamaged = false;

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
    this.format ??= formatOf(entry);
    this.format?.add(entry, time);
  }

  /** A last line without its line end is no damage: the agent is still writing it. */
  damagedLines(since: number): number {
    return this.damagedBefore.filter((time) => time >= since).length + this.damagedAtEnd - Number(this.endsDamaged);
  }
}

function formatOf(entry: Entry): LogFormat | undefined {
  if (startsRollout(entry)) return new CodexLog();
  return isClaudeEntry(entry) ? new ClaudeLog() : undefined;
}
