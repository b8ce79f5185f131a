import type { AnyDocument, Catalog } from '../../core/index.ts';
import { Failure, isInside, nameOf, Workspace } from '../../core/index.ts';
import { quote } from '../../core/toolkit.ts';
import type { EditorFiles } from './editor-files.ts';

/** The editor's files as they are on disk. For work that rewrites a review, whose open tab then lags behind. */
export class SavedWorkspace extends Workspace {
  constructor(
    { host, index }: EditorFiles,
    private readonly root: string,
  ) {
    super(host, index);
  }

  rootOf(): string {
    return this.root;
  }

  open(file: string): AnyDocument {
    const document = this.index.getAfresh(file);
    if (!document) throw new Failure('file', `${quote(nameOf(file))} is gone, or is not a review.`);
    return document;
  }

  filesInWorkspace(): Catalog {
    return this.catalog('all', () => this.listings().filter(({ file }) => isInside(this.host.path, this.root, file)));
  }

  protected opened(): ReadonlyMap<string, AnyDocument> {
    return new Map();
  }
}
