import { memoizeByText } from '../base/collections.ts';
import type { Host } from '../base/host.ts';
import type { RefTarget } from '../base/project.ts';
import { lookUpRef } from '../base/project.ts';
import type { FileKind } from '../base/protocol.ts';
import type { AnyDocument, FeedbackDocument, ReviewDocument } from './document.ts';
import type { DocumentIndex } from './document-index.ts';
import { Catalog, type Listing, listingOf } from './listing.ts';

/**
 * The files that one command or request can see. They are found by their listings, and read on need.
 * It lists each folder once, so make a new one each time.
 */
export abstract class Workspace {
  /** Each folder that was listed, with the folders in it. */
  private readonly listed = new Map<string, string[]>();
  private readonly catalogs = new Map<string, Catalog>();
  private revision = 0;
  private projectAt = this.newProjects();

  constructor(
    readonly host: Host,
    readonly index: DocumentIndex,
  ) {
    index.release();
  }

  /** The project folder that the refs in `file` start from. */
  abstract rootOf(file: string): string | undefined;

  /** A file that the user named, as it is now. Without `kind`, the file itself says what it is. */
  abstract open(file: string, kind?: FileKind): AnyDocument;

  /** By file, the documents that stand in place of their saved text. */
  protected abstract opened(): ReadonlyMap<string, AnyDocument>;

  /** The reviews and feedback anywhere in the project of `file`. */
  abstract filesInWorkspace(file: string): Catalog;

  /** The reviews and feedback in the same folder as `file`. */
  filesInFolder(file: string): Catalog {
    return this.filesIn(this.host.path.dirname(file));
  }

  /** Those in the folder of `file`, and then the rest of its project. */
  filesAround(file: string): Listing[] {
    return [...new Set([...this.filesInFolder(file).all, ...this.filesInWorkspace(file).all])];
  }

  filesIn(folder: string): Catalog {
    this.listFolder(folder);
    return this.catalog(`in ${folder}`, () => {
      const opened = [...this.opened().values()].filter(({ file }) => this.host.path.dirname(file) === folder);
      return this.merge(this.index.listingsIn(folder), opened);
    });
  }

  /** `root` and all folders below it. Links to folders are not followed. */
  foldersFrom(root: string): string[] {
    const folders = [root];
    for (const folder of folders) for (const child of this.listFolder(folder)) folders.push(child);
    return folders;
  }

  /** For a caller that has waited, or has just taken a lock. */
  listAgain(folder: string): void {
    this.listed.set(folder, this.index.refreshFolder(folder));
  }

  /** Undefined if the file has gone since it was listed. */
  read({ file }: Listing): AnyDocument | undefined {
    return this.opened().get(file) ?? this.index.get(file);
  }

  /** As `read`, for a pass over more files than memory may hold. */
  peek({ file }: Listing): AnyDocument | undefined {
    return this.opened().get(file) ?? this.index.peek(file);
  }

  readReviews(listings: readonly Listing[]): ReviewDocument[] {
    return this.readAll(listings).filter((document) => document.kind === 'review');
  }

  readFeedback(listings: readonly Listing[]): FeedbackDocument[] {
    return this.readAll(listings).filter((document) => document.kind === 'feedback');
  }

  /** Between two chains: lets go of what was read, so that memory need not hold all chains at once. */
  release(): void {
    this.index.release();
    this.projectAt = this.newProjects();
  }

  /** Whether the document is a file of the host, and not only text in an editor. */
  isSaved(_file: string): boolean {
    return true;
  }

  now(): number {
    return this.host.now();
  }

  /** Looks up paths in the project that `file` belongs to. Undefined when it has no root. */
  project(file: string): ((path: string) => RefTarget) | undefined {
    const root = this.rootOf(file);
    return root === undefined ? undefined : this.projectAt(root);
  }

  /** All that is known so far. */
  protected listings(): Listing[] {
    return this.merge(this.index.listings(), [...this.opened().values()]);
  }

  protected merge(saved: readonly Listing[], opened: readonly AnyDocument[]): Listing[] {
    return [...saved.filter(({ file }) => !this.opened().has(file)), ...opened.map(listingOf)];
  }

  /** The same catalog for the same name, until a file changes or `forgetCatalogs` is called. */
  protected catalog(name: string, list: () => Listing[]): Catalog {
    if (this.revision !== this.index.revision) this.forgetCatalogs();
    const catalog = this.catalogs.get(name) ?? new Catalog(list());
    this.catalogs.set(name, catalog);
    return catalog;
  }

  protected forgetCatalogs(): void {
    this.catalogs.clear();
    this.revision = this.index.revision;
  }

  /** A file that has become another since it was listed is not the one that was looked for. */
  private readAll(listings: readonly Listing[]): AnyDocument[] {
    return listings.flatMap((listing) => {
      const document = this.read(listing);
      return document && listingOf(document).id === listing.id ? document : [];
    });
  }

  private listFolder(folder: string): string[] {
    if (!this.listed.has(folder)) this.listAgain(folder);
    return this.listed.get(folder) ?? [];
  }

  private newProjects() {
    return memoizeByText((root) => memoizeByText((path) => lookUpRef(this.host, root, path)));
  }
}
