import { attempt, Failure, quietly } from '../base/failure.ts';
import { kindOfName } from '../base/file-names.ts';
import type { Host } from '../base/host.ts';
import { isInside, readText } from '../base/host.ts';
import type { AnyDocument } from './document.ts';
import { readDocument } from './read.ts';
import { isOurs } from './recognize.ts';

/** `protocol` is near the start of a file or, with sorted keys, near its end. */
const PEEK_BYTES = 16 * 1024;
const SKIPPED_FOLDERS = new Set(['node_modules', '.git', '.hg', '.svn', '.venv', '__pycache__']);

interface Entry {
  version: string;
  document?: AnyDocument;
  failure?: Failure;
}

/** The reviews and feedback among the host's files. A file is read again only when it has changed. */
export class DocumentIndex {
  private readonly entries = new Map<string, Entry>();
  /** The entries that are ours: a handful among what may be thousands of JSON files. */
  private readonly ours = new Map<string, Entry>();

  /** `alreadyRead` spares reading those files a second time. */
  constructor(
    private readonly host: Host,
    private readonly alreadyRead?: ReadonlyMap<string, AnyDocument>,
  ) {}

  documents(): AnyDocument[] {
    return [...this.ours.values()].flatMap((entry) => entry.document ?? []);
  }

  /** Why files below `folder` that are ours, by name or content, could not be read. */
  failuresIn(folder: string): Failure[] {
    const isBelow = (file: string) => isInside(this.host.path, folder, file);
    return [...this.ours].flatMap(([file, { failure }]) => (failure && isBelow(file) ? [failure] : []));
  }

  get(file: string): AnyDocument | undefined {
    return this.entries.get(file)?.document;
  }

  refresh(file: string): void {
    const info = quietly(() => this.host.stat(file));
    if (info?.type === 'file' && info.version === this.entries.get(file)?.version) return;
    this.ours.delete(file);
    this.entries.delete(file);
    if (info?.type !== 'file') return;
    const found = this.alreadyRead?.get(file) ?? attempt(() => this.read(file, info.size));
    const entry = { version: info.version, ...(found instanceof Failure ? { failure: found } : { document: found }) };
    this.entries.set(file, entry);
    if (found) this.ours.set(file, entry);
  }

  /** Brings the files directly in `folder` up to date, and returns the folders in it. */
  refreshFolder(folder: string): string[] {
    const { dirname, join } = this.host.path;
    const children = quietly(() => this.host.list(folder)) ?? [];
    const known = [...this.ours.keys()].filter((file) => dirname(file) === folder);
    const present = children.filter(({ name }) => name.endsWith('.json')).map(({ name }) => join(folder, name));
    for (const file of new Set([...present.sort(), ...known])) this.refresh(file);
    return children
      .filter(({ name, isFolder }) => isFolder && !isSkippedFolder(name))
      .map(({ name }) => join(folder, name));
  }

  /** Brings all below `root` up to date, pausing after each folder. Links to folders are not followed. */
  *walk(root: string, isExcluded?: (folder: string) => boolean): Iterable<void> {
    for (const file of [...this.ours.keys()]) if (isInside(this.host.path, root, file)) this.refresh(file);
    const folders = [root];
    for (const folder of folders) {
      for (const child of this.refreshFolder(folder)) if (!isExcluded?.(child)) folders.push(child);
      yield;
    }
  }

  private read(file: string, size: number): AnyDocument | undefined {
    if (!kindOfName(file) && !quietly(() => this.mentionsProtocol(file, size))) return undefined;
    const text = readText(this.host, file);
    return isOurs(file, text) ? readDocument(file, text) : undefined;
  }

  private mentionsProtocol(file: string, size: number): boolean {
    const length = Math.min(size, PEEK_BYTES);
    const peek = (start: number) => new TextDecoder().decode(this.host.read(file, { start, length }));
    return [...new Set([0, size - length])].some((start) => peek(start).includes('letmeshowyousomething'));
  }
}

export function isSkippedFolder(name: string): boolean {
  return SKIPPED_FOLDERS.has(name);
}
