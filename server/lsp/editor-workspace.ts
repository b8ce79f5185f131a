import type { AnyDocument } from '../../core/index.ts';
import { Failure, nameOf, Workspace } from '../../core/index.ts';
import { memoizeByText, quote } from '../../core/toolkit.ts';
import { isOnDisk, uriOf } from '../files/uris.ts';
import type { EditorFiles } from './editor-files.ts';

/** The editor's files, as `core` sees them during one request. */
export class EditorWorkspace extends Workspace {
  private readonly inRoot = memoizeByText((root) => this.documents().filter(({ file }) => this.rootOf(file) === root));
  private readonly inFolder = new Map<string, readonly AnyDocument[]>();

  constructor(private readonly files: EditorFiles) {
    super(files.host, files.index);
  }

  rootOf(file: string): string | undefined {
    return this.files.rootOf(file);
  }

  override isSaved(file: string): boolean {
    return isOnDisk(file);
  }

  open(file: string): AnyDocument {
    const document = this.files.get(uriOf(file));
    if (!document) throw new Failure('file', `${quote(nameOf(file))} is gone, or is not a review.`);
    return document;
  }

  override documentsInFolder(file: string): readonly AnyDocument[] {
    if (!isOnDisk(file)) return [];
    const folder = this.host.path.dirname(file);
    const documents = this.inFolder.get(folder) ?? super.documentsInFolder(file);
    this.inFolder.set(folder, documents);
    return documents;
  }

  documentsInWorkspace(file: string): readonly AnyDocument[] {
    const root = this.rootOf(file);
    return root === undefined ? [] : this.inRoot(root);
  }

  protected documents(): AnyDocument[] {
    return this.files.documents();
  }
}
