import type { Draft } from '../core/index.ts';
import type { Server } from './server.ts';

/** Carries what is typed to the server, which stores it. Whatever could not be stored waits here for the next try. */
export class Drafts {
  private readonly latest = new Map<string, Draft>();
  private readonly unwritten = new Set<string>();
  private writing: Promise<unknown> = Promise.resolve();
  private readonly listeners = new Set<() => void>();

  constructor(private readonly server: Pick<Server, 'request'>) {}

  /** The draft as this window last saw it. */
  peek(uri: string): Draft | undefined {
    return this.latest.get(uri);
  }

  async load(uri: string): Promise<Draft | undefined> {
    await this.flush();
    // What could not be written is still the newest. Otherwise the disk is, since another window may have written.
    if (this.unwritten.has(uri)) return this.latest.get(uri);
    const draft = await this.server.request('verdict/loadDraft', { uri });
    if (draft) this.latest.set(uri, draft);
    return draft ?? undefined;
  }

  /** Resolves once this draft, or a newer one, is stored. Keystrokes that arrive during a write share the next. */
  save(uri: string, draft: Draft): Promise<void> {
    this.latest.set(uri, draft);
    this.unwritten.add(uri);
    const written = this.writing.then(() => this.write(uri));
    this.writing = written.catch(() => {});
    return written;
  }

  onStored(listener: () => void): { dispose(): void } {
    this.listeners.add(listener);
    return { dispose: () => this.listeners.delete(listener) };
  }

  /** Tries once more to store all that is waiting. */
  async flush(): Promise<void> {
    await Promise.allSettled([...this.unwritten].map((uri) => this.save(uri, this.latest.get(uri) as Draft)));
  }

  private async write(uri: string): Promise<void> {
    const draft = this.latest.get(uri);
    if (!draft || !this.unwritten.has(uri)) return;
    await this.server.request('verdict/keepDraft', { uri, draft });
    if (this.latest.get(uri) === draft) this.unwritten.delete(uri);
    for (const listener of this.listeners) listener();
  }
}
