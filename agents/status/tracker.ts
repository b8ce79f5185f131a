import type { Lines } from './lines.ts';
import type { Reader, ScreenReading } from './reader.ts';
import type { Status } from './state.ts';

/** A prompt also shows while an agent works, and just before a modal. It means idle only after this long. */
export const QUIET_MS = 1500;
/** Between clearing the screen and drawing it again, nothing matches. */
const REDRAW_MS = 500;

/** Follows one agent's screen through time. */
export class Tracker {
  private status: Status = { state: 'unknown' };
  private reading?: ScreenReading;
  private changedAt = 0;
  private matchedUntil?: number;
  private isSettled = false;

  constructor(private readonly reader: Reader) {}

  /** Call it when the screen may have changed, and again at `dueAt`. */
  see(lines: Lines, now: number): Status {
    const [before, reading] = [this.reading, this.reader.read(lines)];
    this.reading = reading;
    const { state } = reading.status;
    if (reading.content !== before?.content || state !== before.status.state) this.changedAt = now;
    this.matchedUntil = state === 'unknown' ? (this.matchedUntil ?? now) : undefined;

    const isTyping = this.isSettled && reading.transcript === before?.transcript;
    this.isSettled = state === 'idle' && (isTyping || now >= this.changedAt + QUIET_MS);
    this.status = this.statusFor(reading.status, now);
    return this.status;
  }

  /** When the status will change if the screen does not. */
  get dueAt(): number | undefined {
    if (this.reading?.status.state === 'idle' && !this.isSettled) return this.changedAt + QUIET_MS;
    const isHeld = this.status.state !== 'unknown' && !this.reader.keepsLastState;
    return isHeld && this.matchedUntil !== undefined ? this.matchedUntil + REDRAW_MS : undefined;
  }

  private statusFor(seen: Status, now: number): Status {
    if (seen.state === 'idle' && !this.isSettled) {
      return { ...seen, state: this.status.state === 'unknown' ? 'unknown' : 'working' };
    }
    const isHeld = this.reader.keepsLastState || now < (this.matchedUntil ?? now) + REDRAW_MS;
    return seen.state === 'unknown' && isHeld
      ? { ...this.status, lastWords: seen.lastWords ?? this.status.lastWords }
      : seen;
  }
}
