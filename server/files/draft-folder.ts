import { mkdirSync, readFileSync, rmSync, statSync, watch } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { DraftStore } from '../../core/index.ts';
import { quietly } from '../../core/index.ts';
import { isRecord, parseStrictly } from '../../core/toolkit.ts';
import { disk, orFail, realPlace } from './disk.ts';
import { fileOf, isOnDisk, uriOf } from './uris.ts';
import { rename } from './whole-write.ts';

interface Stored {
  uri: string;
  draft: unknown;
}

/** Drafts as files in one folder, each named after the URI of its review. */
export class DraftFolder implements DraftStore {
  /** By file. A draft may hold megabytes of pictures, and the inbox asks often. */
  private readonly known = new Map<string, { version?: string; stored?: Stored }>();

  /** `onChange` hears of each draft that another window or command has written. */
  constructor(
    private readonly folder: string,
    private readonly onChange: () => void = () => {},
  ) {}

  /** Returns what ends the watch. */
  watch(): () => void {
    this.makeFolder();
    const look = (name: string | null) => name?.endsWith('.json') && quietly(() => this.load(join(this.folder, name)));
    const watcher = orFail('read', this.folder, () =>
      watch(this.folder, { persistent: false }, (_, name) => look(name)),
    );
    const close = () => watcher.close();
    watcher.on('error', close);
    return close;
  }

  read(review: string): unknown {
    const file = this.fileFor(review);
    return disk.stat(file) && (this.load(file)?.draft ?? null);
  }

  write(review: string, draft: object): void {
    const [file, stored] = [this.fileFor(review), { uri: uriOf(review), draft }];
    this.makeFolder();
    disk.write(file, JSON.stringify(stored));
    this.known.set(file, { version: disk.stat(file)?.version, stored });
  }

  remove(review: string): void {
    const file = this.fileFor(review);
    orFail('write', file, () => rmSync(file, { force: true }));
  }

  setAside(review: string): void {
    setAside(this.fileFor(review));
  }

  reviews(): string[] {
    return draftFilesIn(this.folder)
      .flatMap((file) => this.load(file)?.uri ?? [])
      .map(fileOf);
  }

  /** Moves in the drafts of another folder. Of two for one review, the older is set aside. */
  takeOver(other: string): void {
    this.makeFolder();
    for (const file of draftFilesIn(other)) {
      const stored = quietly(() => this.load(file));
      if (!stored) continue;
      const review = fileOf(stored.uri);
      const [ours, theirs] = [this.fileFor(review), file].map((name) => statSync(name, { throwIfNoEntry: false }));
      if (theirs && (!ours || ours.mtimeMs < theirs.mtimeMs)) {
        if (ours) this.setAside(review);
        disk.write(this.fileFor(review), JSON.stringify(stored));
      }
      // Another window may be doing the same.
      quietly(() => setAside(file));
    }
  }

  private makeFolder(): void {
    orFail('write', this.folder, () => mkdirSync(this.folder, { recursive: true, mode: 0o700 }));
  }

  private fileFor(review: string): string {
    // An editor may know a folder by a link to it, and a command by its real name.
    const real = isOnDisk(review) ? join(realPlace(dirname(review)), basename(review)) : review;
    return join(this.folder, `${disk.sha256(uriOf(real)).slice(0, 32)}.json`);
  }

  private load(file: string): Stored | undefined {
    const version = disk.stat(file)?.version;
    if (version && version !== this.known.get(file)?.version) {
      const value = parseStrictly(orFail('read', file, () => readFileSync(file, 'utf8')));
      const isStored = isRecord(value) && typeof value.uri === 'string';
      this.known.set(file, { version, stored: isStored ? (value as unknown as Stored) : undefined });
      this.onChange();
    }
    return version ? this.known.get(file)?.stored : undefined;
  }
}

function draftFilesIn(folder: string): string[] {
  const entries = quietly(() => disk.list(folder)) ?? [];
  return entries.filter(({ name }) => name.endsWith('.json')).map(({ name }) => join(folder, name));
}

function setAside(file: string): void {
  orFail('write', file, () => rename(file, `${file}.${Date.now()}.set-aside`));
}
