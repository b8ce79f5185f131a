import { memoizeByText } from '../base/collections.ts';
import type { Host } from '../base/host.ts';
import { isInside } from '../base/host.ts';
import type { RefTarget } from '../base/project.ts';
import { lookUpRef } from '../base/project.ts';
import type { FileKind } from '../base/protocol.ts';
import type { AnyDocument } from './document.ts';
import type { DocumentIndex } from './document-index.ts';

/** The documents that one command or request can see. It lists each folder once, so make a new one each time. */
export abstract class Workspace {
  private readonly listFolder = memoizeByText((folder) => this.index.refreshFolder(folder));
  private readonly walk = memoizeByText((folder) => [...this.index.walk(folder)]);
  private readonly projectAt = memoizeByText((root) => memoizeByText((path) => lookUpRef(this.host, root, path)));

  constructor(
    readonly host: Host,
    readonly index: DocumentIndex,
  ) {}

  /** The project folder that the refs in `file` start from. */
  abstract rootOf(file: string): string | undefined;

  /** A file that the user named, as it is now. Without `kind`, the file itself says what it is. */
  abstract open(file: string, kind?: FileKind): AnyDocument;

  /** The reviews and feedback anywhere in the project of `file`. */
  abstract documentsInWorkspace(file: string): readonly AnyDocument[];

  /** All that is known so far, with the opened files in place of their saved text. */
  protected abstract documents(): readonly AnyDocument[];

  /** The reviews and feedback in the same folder as `file`. */
  documentsInFolder(file: string): readonly AnyDocument[] {
    const { dirname } = this.host.path;
    const folder = dirname(file);
    this.listFolder(folder);
    return this.documents().filter((document) => dirname(document.file) === folder);
  }

  documentsBelow(folder: string): AnyDocument[] {
    this.walk(folder);
    return this.documents().filter(({ file }) => isInside(this.host.path, folder, file));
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
}
