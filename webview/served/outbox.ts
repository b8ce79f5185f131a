import type { DraftChange } from '../../core/messages.ts';
import { TAB } from './calls.ts';

/** After a reload, the page before it may hold its lock for this many milliseconds more. */
const TIME_TO_UNLOAD = 300;

/** The changes to the draft that the command has not stored yet. The browser keeps them meanwhile, past this tab's end. */
export class Outbox {
  changes: DraftChange[] = [];
  /** How many of the form's changes are stored. Those from a closed tab count against it until they are stored too. */
  stored = 0;
  /** Whether closing the tab now would lose a change. */
  isAtRisk = false;
  /** The address stays the same from one run to the next, and belongs to one review. */
  private readonly prefix = `verdict-unstored:${location.pathname.slice(1, 9)}:`;
  private readonly key = this.prefix + TAB;

  constructor() {
    // Held for as long as this tab lives.
    navigator.locks.request(this.key, () => new Promise(() => {})).catch(() => {});
  }

  /** Takes over what closed tabs have left. Call it before the form has made a change. */
  async adoptLeftovers(): Promise<void> {
    const keys = inStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(this.prefix))) ?? [];
    for (const key of keys) {
      const signal = AbortSignal.timeout(TIME_TO_UNLOAD);
      // It rejects where that tab is still open, and will store its own.
      await navigator.locks.request(key, { signal }, () => this.adopt(key)).catch(() => {});
    }
  }

  add(change: DraftChange): void {
    this.changes.push(change);
    this.save();
  }

  /** The command has stored this many of the first changes. */
  acknowledge(count: number): void {
    this.changes = this.changes.slice(count);
    this.stored += count;
    this.save();
  }

  private adopt(key: string): void {
    const left: DraftChange[] = JSON.parse(localStorage.getItem(key) ?? '[]');
    this.changes.push(...left);
    this.stored -= left.length;
    localStorage.removeItem(key);
    this.save();
  }

  private save(): void {
    const { key, changes } = this;
    const isSaved = inStorage((storage) => {
      if (changes.length > 0) storage.setItem(key, JSON.stringify(changes));
      else storage.removeItem(key);
      return true;
    });
    this.isAtRisk = changes.length > 0 && !isSaved;
  }
}

/** Undefined where the browser's storage is full, or turned off. */
function inStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
