import { memoizeByText, sameJson } from '../base/collections.ts';
import { attempt, Failure, quietly } from '../base/failure.ts';
import { isJsonName, kindOfName } from '../base/file-names.ts';
import type { FileInfo, Host } from '../base/host.ts';
import { isInside } from '../base/host.ts';
import type { AnyDocument } from './document.ts';
import { DocumentCache } from './document-cache.ts';
import { type Listing, listingOf } from './listing.ts';
import { failedDocument, readFoundFile } from './read-file.ts';
import { readListings, type StoredListing, storesListings, writeListings } from './stored-listings.ts';

const SKIPPED_FOLDERS = new Set(['node_modules', '.git', '.hg', '.svn', '.venv', '__pycache__']);
/** Some disks count time in steps of two seconds. A file that is younger could change again, and keep its version. */
const LONGEST_TICK = 2000;
/** Reading fewer files takes less time than storing their listings. */
const LEAST_TO_STORE = 16;

interface Entry {
  /** Absent after a failure, which may pass while the file stays the same, as when another program had it locked. */
  version?: string;
  /** Absent for a JSON file that is none of ours. */
  listing?: Listing;
  /** Whether a later command may rely on the listing for as long as the version is the same. */
  isLasting?: boolean;
}

/** The reviews and feedback among the host's files. It lists them all, and holds only some in memory. */
export class DocumentIndex {
  /** Grows whenever a listing comes, goes or changes. */
  revision = 0;
  /** By folder, and then by file. */
  private readonly entries = new Map<string, Map<string, Entry>>();
  private readonly cache = new DocumentCache();
  private readonly unreadFolders = new Map<string, string>();
  private readonly storedIn = memoizeByText((folder) => readListings(this.host, folder));

  /** `alreadyRead` spares reading those files a second time. */
  constructor(
    private readonly host: Host,
    private readonly alreadyRead?: ReadonlyMap<string, AnyDocument>,
  ) {}

  listings(): Listing[] {
    return [...this.entries.keys()].flatMap((folder) => this.listingsIn(folder));
  }

  listingsIn(folder: string): Listing[] {
    return [...(this.entries.get(folder)?.values() ?? [])].flatMap(({ listing }) => listing ?? []);
  }

  /** Why `root`, or folders below it, could not be listed. */
  unreadFoldersIn(root: string): string[] {
    return [...this.unreadFolders].flatMap(([folder, why]) => (isInside(this.host.path, root, folder) ? why : []));
  }

  /** The document of a listed file. It is the same object until `release`, unless the file changes. */
  get(file: string): AnyDocument | undefined {
    const document = this.peek(file);
    if (document) this.cache.use(document);
    return document;
  }

  /** As `get`, for a pass over more files than memory may hold. */
  peek(file: string): AnyDocument | undefined {
    const { listing, version } = this.entryOf(file) ?? {};
    // Without a version, it may be a link that leads nowhere.
    return listing && (this.cache.get(file) ?? this.read(file, this.stat(file), version === undefined));
  }

  /** Says that the documents got so far need not be held any longer. */
  release(): void {
    this.cache.release();
  }

  /** As `get`, for a file that may have come or changed. */
  getAfresh(file: string): AnyDocument | undefined {
    const document = this.refresh(file) ?? this.peek(file);
    if (document) this.cache.use(document);
    return document;
  }

  /** Gives the document if it had to be read. `isListed` tells that its folder has this name, even if it leads nowhere. */
  refresh(file: string, isListed = false): AnyDocument | undefined {
    const info = this.stat(file);
    const version = info instanceof Failure ? undefined : info?.version;
    if (version === undefined) return this.read(file, info, isListed);
    if (version === this.entryOf(file)?.version) return undefined;
    const stored = this.storedIn(this.host.path.dirname(file)).get(file);
    if (stored?.version !== version) return this.read(file, info, isListed);
    this.set(file, { ...stored, isLasting: true });
    return undefined;
  }

  /** Brings the files directly in `folder` up to date, and returns the folders in it. */
  refreshFolder(folder: string): string[] {
    const { join } = this.host.path;
    const children = this.list(folder);
    const present = new Set(children.filter(({ name }) => isJsonName(name)).map(({ name }) => join(folder, name)));
    // The listing decides, since a file that was renamed only in case may still open under its old name.
    for (const file of this.entries.get(folder)?.keys() ?? []) if (!present.has(file)) this.set(file, undefined);
    for (const file of [...present].sort()) this.refresh(file, true);
    return children
      .filter(({ name, isFolder }) => isFolder && !isSkippedFolder(name))
      .map(({ name }) => join(folder, name));
  }

  /** Brings all below `root` up to date, pausing after each folder. Links to folders are not followed. */
  *walk(root: string, isExcluded?: (folder: string) => boolean): Iterable<void> {
    const isBelow = (path: string) => isInside(this.host.path, root, path);
    for (const folder of [...this.unreadFolders.keys()].filter(isBelow)) this.unreadFolders.delete(folder);
    const folders = new Set([root]);
    for (const folder of folders) {
      for (const child of this.refreshFolder(folder)) if (!isExcluded?.(child)) folders.add(child);
      yield;
    }
    const passed = [...this.entries.keys()].filter((folder) => !folders.has(folder) && isBelow(folder));
    for (const { file } of passed.flatMap((folder) => this.listingsIn(folder))) this.refresh(file);
  }

  /** Leaves the listings of a folder for the next command, if that is worth it. */
  store(folder: string): void {
    if (!storesListings(folder)) return;
    const stored = this.storedIn(folder);
    const entries = [...(this.entries.get(folder)?.values() ?? [])];
    const lasting = entries.filter((entry): entry is StoredListing => !!entry.isLasting);
    const news = lasting.filter(({ listing, version }) => stored.get(listing.file)?.version !== version);
    if (news.length < LEAST_TO_STORE) return;
    writeListings(this.host, folder, lasting);
    for (const entry of news) stored.set(entry.listing.file, entry);
  }

  private stat(file: string): FileInfo | Failure | undefined {
    return attempt(() => this.host.stat(file));
  }

  private read(file: string, info: FileInfo | Failure | undefined, isListed: boolean): AnyDocument | undefined {
    if (info instanceof Failure || info?.type !== 'file') {
      const isThere = info instanceof Failure || (info ? info.type === 'other' : isListed);
      const reason = `Cannot read ${this.host.shown(file)}: it is not a regular file.`;
      const failure = info instanceof Failure ? info : new Failure('file', reason);
      const document = isThere && kindOfName(file) ? failedDocument(file, failure) : undefined;
      if (document) return this.setFailed(document);
      this.set(file, undefined);
      return undefined;
    }
    const { version, size, changedAt } = info;
    const isOld = this.host.now() - changedAt > LONGEST_TICK;
    const opened = this.alreadyRead?.get(file);
    const document = opened ?? readFoundFile(this.host, file, size);
    const known = this.entryOf(file);
    if (document?.readFailure) return this.setFailed(document);
    if (document && known?.version === version) this.set(file, known, document);
    else {
      const listing = document && listingOf(document);
      this.set(file, { version, listing, isLasting: isOld && !opened && document?.readable }, document);
    }
    return document;
  }

  /** Such a file is tried at each look. The same failure is no change. */
  private setFailed(document: AnyDocument): AnyDocument {
    const [known, listing] = [this.cache.get(document.file), listingOf(document)];
    if (known && known.readFailure === document.readFailure && sameJson(listingOf(known), listing)) return known;
    this.set(document.file, { listing }, document);
    return document;
  }

  private entryOf(file: string): Entry | undefined {
    return this.entries.get(this.host.path.dirname(file))?.get(file);
  }

  private set(file: string, entry: Entry | undefined, document?: AnyDocument): void {
    const folder = this.host.path.dirname(file);
    const entries = this.entries.get(folder) ?? new Map<string, Entry>();
    if (entries.get(file)?.listing !== entry?.listing) this.revision += 1;
    if (entry) this.entries.set(folder, entries.set(file, entry));
    else entries.delete(file);
    this.cache.delete(file);
    if (document) this.cache.addSpare(document);
  }

  private list(folder: string): ReturnType<Host['list']> {
    const children = attempt(() => this.host.list(folder));
    this.unreadFolders.delete(folder);
    if (!(children instanceof Failure)) return children;
    if (quietly(() => this.host.stat(folder))?.type === 'folder') this.unreadFolders.set(folder, children.message);
    return [];
  }
}

export function isSkippedFolder(name: string): boolean {
  return SKIPPED_FOLDERS.has(name);
}
