import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { answerKeysIn } from '../core/meaning/answers/answer-keys.ts';
import { DRAFT_VERSION, type Draft } from '../core/meaning/answers/draft.ts';

interface Stored {
  uri: string;
  draft: Draft;
}

/** Unsent answers, one file for each review, in the extension's own storage and so outside every project. */
export class Drafts {
  private readonly latest = new Map<string, Draft>();
  private readonly unwritten = new Set<string>();
  private writing: Promise<unknown> = Promise.resolve();
  private readonly listeners = new Set<() => void>();
  private earlier?: Promise<[string, boolean][]>;

  constructor(private readonly folder: string) {}

  /** The draft as this window last saw it. */
  peek(uri: string): Draft | undefined {
    return this.latest.get(uri);
  }

  async load(uri: string, reviewId: string): Promise<Draft | undefined> {
    await this.flush();
    // What could not be written is still the newest. Otherwise the disk is, since another window may have written.
    if (this.unwritten.has(uri)) return this.latest.get(uri);
    const draft = ((await this.read(this.fileFor(uri))) ?? (await this.ofMovedReview(reviewId)))?.draft;
    if (draft) this.latest.set(uri, draft);
    return draft;
  }

  /** Resolves once this draft, or a newer one, is on disk. Keystrokes that arrive during a write share the next. */
  save(uri: string, draft: Draft): Promise<void> {
    const before = this.latest.get(uri);
    this.latest.set(uri, draft);
    this.unwritten.add(uri);
    if (isBegun(before) !== isBegun(draft)) for (const listener of this.listeners) listener();
    const written = this.writing.then(() => this.write(uri));
    this.writing = written.catch(() => {});
    return written;
  }

  /** The reviews with answers that are not sent. */
  async begun(): Promise<Set<string>> {
    this.earlier ??= this.readAll().then((all) => all.map(({ uri, draft }) => [uri, isBegun(draft)]));
    const states = new Map(await this.earlier);
    for (const [uri, draft] of this.latest) states.set(uri, isBegun(draft));
    return new Set([...states.keys()].filter((uri) => states.get(uri)));
  }

  onBegunOrSent(listener: () => void): { dispose(): void } {
    this.listeners.add(listener);
    return { dispose: () => this.listeners.delete(listener) };
  }

  async flush(): Promise<void> {
    await this.writing;
  }

  private async write(uri: string): Promise<void> {
    const draft = this.latest.get(uri);
    if (!this.unwritten.has(uri)) return;
    const file = this.fileFor(uri);
    const temporary = `${file}.${process.pid}.tmp`;
    await mkdir(this.folder, { recursive: true });
    await writeFile(temporary, JSON.stringify({ uri, draft }));
    await rename(temporary, file);
    if (this.latest.get(uri) === draft) this.unwritten.delete(uri);
  }

  private fileFor(uri: string): string {
    return join(this.folder, `${createHash('sha256').update(uri).digest('hex').slice(0, 32)}.json`);
  }

  /** A file that is damaged, or from a newer Verdict, is set aside rather than overwritten. */
  private async read(file: string): Promise<Stored | undefined> {
    if (!existsSync(file)) return undefined;
    const text = await readFile(file, 'utf8');
    try {
      const stored: Stored = JSON.parse(text);
      if (stored.draft.version === DRAFT_VERSION) return stored;
    } catch {
      // Set aside below.
    }
    await rename(file, `${file}.${Date.now()}.unreadable`);
    return undefined;
  }

  private async readAll(): Promise<Stored[]> {
    const names = await readdir(this.folder).catch(() => []);
    const files = names.filter((name) => name.endsWith('.json')).map((name) => join(this.folder, name));
    return (await Promise.all(files.map((file) => this.read(file)))).filter((stored) => stored !== undefined);
  }

  private async ofMovedReview(reviewId: string): Promise<Stored | undefined> {
    const isGone = (uri: string) => !uri.startsWith('file:') || !existsSync(fileURLToPath(uri));
    return (await this.readAll()).find(({ uri, draft }) => draft.reviewId === reviewId && draft.unsent && isGone(uri));
  }
}

function isBegun(draft: Draft | undefined): boolean {
  return !!draft?.unsent && answerKeysIn(draft.answers).length > 0;
}
