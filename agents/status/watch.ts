import { sameJson } from '../../core/toolkit.ts';
import type { Reader } from './reader.ts';
import { Screen } from './screen.ts';
import type { Status } from './state.ts';
import { Tracker } from './tracker.ts';

/** However fast the output comes, the screen is read no more often than this. */
const PACE_MS = 100;

/** Turns one agent's output into its status, and tells of each change. */
export class Watch {
  status: Status = { state: 'unknown' };
  private readonly screen = new Screen();
  private tracker: Tracker;
  private afterOutput?: ReturnType<typeof setTimeout>;
  private whenDue?: ReturnType<typeof setTimeout>;
  private isOver = false;

  constructor(
    reader: Reader,
    private readonly onChange: () => void,
  ) {
    this.tracker = new Tracker(reader);
  }

  async write(output: string): Promise<void> {
    if (!this.isOver) await this.screen.write(output);
    if (!this.isOver) this.afterOutput ??= setTimeout(() => this.look(), PACE_MS);
  }

  /** Switches to an edited profile. */
  use(reader: Reader): void {
    this.tracker = new Tracker(reader);
    this.look();
  }

  dispose(): void {
    this.isOver = true;
    this.cancelLooks();
    this.screen.dispose();
  }

  private look(): void {
    this.cancelLooks();
    const now = performance.now();
    const status = this.tracker.see(this.screen.lines(), now);
    const { dueAt } = this.tracker;
    if (dueAt !== undefined) this.whenDue = setTimeout(() => this.look(), Math.ceil(dueAt - now));
    if (sameJson(status, this.status)) return;
    this.status = status;
    this.onChange();
  }

  private cancelLooks(): void {
    clearTimeout(this.afterOutput);
    clearTimeout(this.whenDue);
    this.afterOutput = undefined;
  }
}
