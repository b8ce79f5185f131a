import type { DraftChange, StoredAnswers } from '../core/messages.ts';
import { applyChange } from '../core/messages.ts';
import type { Server } from './server.ts';

/** Carries what is typed to the server, which stores it. Whatever could not be stored waits here for the next try. */
export class Drafts {
  private readonly waiting = new Map<string, DraftChange[]>();
  private queue: Promise<unknown> = Promise.resolve();
  private readonly listeners = new Set<(uri: string) => void>();

  constructor(private readonly server: Pick<Server, 'request'>) {}

  /** The stored answers, with every change that was saved up to the moment when this resolves. */
  load(uri: string): Promise<StoredAnswers> {
    return this.inTurn(async () => {
      const { draft, offers } = await this.server.request('verdict/loadDraft', { uri });
      return { draft: (this.waiting.get(uri) ?? []).reduce(applyChange, draft), offers };
    });
  }

  /** Resolves once the change is stored. Keystrokes that arrive during a write share the next. */
  save(uri: string, change: DraftChange): Promise<void> {
    this.waiting.set(uri, [...(this.waiting.get(uri) ?? []), change]);
    return this.inTurn(() => this.write(uri));
  }

  /** For a file or folder that the user has moved. */
  move(from: string, to: string): Promise<unknown> {
    return this.inTurn(() => this.server.request('verdict/moveDrafts', { from, to }));
  }

  /** Fires when nothing is left waiting for a review. */
  onStored(listener: (uri: string) => void): { dispose(): void } {
    this.listeners.add(listener);
    return { dispose: () => this.listeners.delete(listener) };
  }

  /** Tries once more to store all that is waiting. */
  async flush(): Promise<void> {
    await Promise.allSettled([...this.waiting.keys()].map((uri) => this.inTurn(() => this.write(uri))));
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private async write(uri: string): Promise<void> {
    const changes = this.waiting.get(uri);
    if (!changes) return;
    await this.server.request('verdict/keepDraft', { uri, changes });
    const later = this.waiting.get(uri)?.slice(changes.length) ?? [];
    if (later.length > 0) {
      this.waiting.set(uri, later);
      return;
    }
    this.waiting.delete(uri);
    for (const listener of this.listeners) listener(uri);
  }
}
