import { attempt, Failure, quietly } from '../base/failure.ts';
import { isJsonName, kindOfName } from '../base/file-names.ts';
import type { Host } from '../base/host.ts';
import { isInside } from '../base/host.ts';
import type { AnyDocument } from './document.ts';
import { failedDocument, readFoundFile } from './read-file.ts';

const SKIPPED_FOLDERS = new Set(['node_modules', '.git', '.hg', '.svn', '.venv', '__pycache__']);

/** The reviews and feedback among the host's files. A file is read again only when it has changed. */
export class DocumentIndex {
  private readonly versions = new Map<string, string>();
  /** A handful among what may be thousands of JSON files. */
  private readonly ours = new Map<string, AnyDocument>();
  private readonly unreadFolders = new Map<string, string>();

  /** `alreadyRead` spares reading those files a second time. */
  constructor(
    private readonly host: Host,
    private readonly alreadyRead?: ReadonlyMap<string, AnyDocument>,
  ) {}

  documents(): AnyDocument[] {
    return [...this.ours.values()];
  }

  /** Why `root`, or folders below it, could not be listed. */
  unreadFoldersIn(root: string): string[] {
    return [...this.unreadFolders].flatMap(([folder, why]) => (isInside(this.host.path, root, folder) ? why : []));
  }

  get(file: string): AnyDocument | undefined {
    return this.ours.get(file);
  }

  /** `isListed` tells that the file's folder has this name, even if it leads nowhere. */
  refresh(file: string, isListed = false): void {
    const info = attempt(() => this.host.stat(file));
    if (info instanceof Failure || info?.type !== 'file') {
      this.forget(file);
      const isThere = info instanceof Failure || (info ? info.type === 'other' : isListed);
      if (!isThere || !kindOfName(file)) return;
      const reason = `Cannot read ${this.host.shown(file)}: it is not a regular file.`;
      this.ours.set(file, failedDocument(file, info instanceof Failure ? info : new Failure('file', reason)));
    } else if (info.version !== this.versions.get(file)) {
      this.forget(file);
      const document = this.alreadyRead?.get(file) ?? readFoundFile(this.host, file, info.size);
      if (document) this.ours.set(file, document);
      // A failure may pass while the file stays the same, as when another program had it locked.
      if (!document?.readFailure) this.versions.set(file, info.version);
    }
  }

  /** Brings the files directly in `folder` up to date, and returns the folders in it. */
  refreshFolder(folder: string): string[] {
    const { dirname, join } = this.host.path;
    const children = this.list(folder);
    const present = new Set(children.filter(({ name }) => isJsonName(name)).map(({ name }) => join(folder, name)));
    // The listing decides, since a file that was renamed only in case may still open under its old name.
    for (const file of this.ours.keys()) if (dirname(file) === folder && !present.has(file)) this.forget(file);
    for (const file of [...present].sort()) this.refresh(file, true);
    return children
      .filter(({ name, isFolder }) => isFolder && !isSkippedFolder(name))
      .map(({ name }) => join(folder, name));
  }

  /** Brings all below `root` up to date, pausing after each folder. Links to folders are not followed. */
  *walk(root: string, isExcluded?: (folder: string) => boolean): Iterable<void> {
    const isBelow = (path: string) => isInside(this.host.path, root, path);
    for (const file of [...this.ours.keys()].filter(isBelow)) this.refresh(file);
    for (const folder of [...this.unreadFolders.keys()].filter(isBelow)) this.unreadFolders.delete(folder);
    const folders = [root];
    for (const folder of folders) {
      for (const child of this.refreshFolder(folder)) if (!isExcluded?.(child)) folders.push(child);
      yield;
    }
  }

  private list(folder: string): ReturnType<Host['list']> {
    const children = attempt(() => this.host.list(folder));
    this.unreadFolders.delete(folder);
    if (!(children instanceof Failure)) return children;
    if (quietly(() => this.host.stat(folder))?.type === 'folder') this.unreadFolders.set(folder, children.message);
    return [];
  }

  private forget(file: string): void {
    this.versions.delete(file);
    this.ours.delete(file);
  }
}

export function isSkippedFolder(name: string): boolean {
  return SKIPPED_FOLDERS.has(name);
}
