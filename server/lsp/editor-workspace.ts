import type { AnyDocument, Listing } from '../../core/index.ts';
import { Catalog, Failure, nameOf, Workspace } from '../../core/index.ts';
import { memoizeByText, quote } from '../../core/toolkit.ts';
import { isOnDisk, uriOf } from '../files/uris.ts';
import type { EditorFiles } from './editor-files.ts';

const NO_FILES = new Catalog([]);

/** The editor's files, as `core` sees them during one request. */
export class EditorWorkspace extends Workspace {
  private readonly rootOfFolder = memoizeByText((folder) => this.files.rootOf(folder));
  private edited?: Map<string, AnyDocument>;

  constructor(
    private readonly files: EditorFiles,
    host = files.host,
  ) {
    super(host, files.index);
  }

  rootOf(file: string): string | undefined {
    return this.rootOfFolder(this.host.path.dirname(file));
  }

  override isSaved(file: string): boolean {
    return isOnDisk(file);
  }

  open(file: string): AnyDocument {
    const document = this.files.get(uriOf(file));
    if (!document) throw new Failure('file', `${quote(nameOf(file))} is gone, or is not a review.`);
    return document;
  }

  override filesInFolder(file: string): Catalog {
    return isOnDisk(file) ? super.filesInFolder(file) : NO_FILES;
  }

  filesInWorkspace(file: string): Catalog {
    const root = this.rootOf(file);
    if (root === undefined) return NO_FILES;
    return this.catalog(`below ${root}`, () => this.listings().filter((other) => this.rootOf(other.file) === root));
  }

  /** Every review and feedback that the editor knows of, by name. */
  override listings(): Listing[] {
    return super.listings();
  }

  protected opened(): ReadonlyMap<string, AnyDocument> {
    this.edited ??= new Map(this.files.inEditors().map((document) => [document.file, document]));
    return this.edited;
  }

  protected override merge(saved: readonly Listing[], opened: readonly AnyDocument[]): Listing[] {
    // An editor shows nothing of ours in a file that is too broken, and must not hide it.
    const uncovered = saved.filter(({ file, readable }) => !(readable && this.files.isOpen(file)));
    return super.merge(uncovered, opened).sort((a, b) => (a.file < b.file ? -1 : 1));
  }
}
