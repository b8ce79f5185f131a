import type { Host } from '../base/host.ts';
import { readText } from '../base/host.ts';
import type { FileKind } from '../base/protocol.ts';
import type { AnyDocument } from './document.ts';
import { DocumentIndex } from './document-index.ts';
import type { Catalog } from './listing.ts';
import { readDocument } from './read.ts';
import { Workspace } from './workspace.ts';

/** The workspace of one command: the files and folders that it names, and its root. Folders are read on need. */
export class CommandWorkspace extends Workspace {
  private readonly named: Map<string, AnyDocument>;
  private hasWalkedRoot: boolean;

  /** With `walked`, the folder of a file is listed afresh, and the rest of the project is taken from that index. */
  constructor(
    host: Host,
    private readonly root?: string,
    walked?: DocumentIndex,
  ) {
    const named = new Map<string, AnyDocument>();
    super(host, walked ?? new DocumentIndex(host, named));
    this.named = named;
    this.hasWalkedRoot = !!walked;
  }

  rootOf(): string | undefined {
    return this.root;
  }

  open(file: string, kind?: FileKind): AnyDocument {
    const text = readText(this.host, file);
    const document = (kind ? readDocument(file, text, kind) : readDocument(file, text)) as AnyDocument;
    this.named.set(file, document);
    this.forgetCatalogs();
    return document;
  }

  filesInWorkspace(): Catalog {
    if (this.root && !this.hasWalkedRoot) this.foldersFrom(this.root);
    this.hasWalkedRoot = true;
    return this.catalog('all', () => this.listings());
  }

  protected opened(): ReadonlyMap<string, AnyDocument> {
    return this.named;
  }
}
