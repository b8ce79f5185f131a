import type { Host } from '../base/host.ts';
import { readText } from '../base/host.ts';
import type { FileKind } from '../base/protocol.ts';
import type { AnyDocument } from './document.ts';
import { DocumentIndex } from './document-index.ts';
import { readDocument } from './read.ts';
import { Workspace } from './workspace.ts';

/** The workspace of one command: the files and folders that it names, and its root. Folders are read on need. */
export class CommandWorkspace extends Workspace {
  private hasWalkedRoot = false;

  constructor(
    host: Host,
    private readonly root?: string,
    private readonly opened = new Map<string, AnyDocument>(),
  ) {
    super(host, new DocumentIndex(host, opened));
  }

  rootOf(): string | undefined {
    return this.root;
  }

  open(file: string, kind?: FileKind): AnyDocument {
    const text = readText(this.host, file);
    const document = (kind ? readDocument(file, text, kind) : readDocument(file, text)) as AnyDocument;
    this.opened.set(file, document);
    return document;
  }

  documentsInWorkspace(): AnyDocument[] {
    if (this.root && !this.hasWalkedRoot) this.documentsBelow(this.root);
    this.hasWalkedRoot = true;
    return this.documents();
  }

  protected documents(): AnyDocument[] {
    return [...this.index.documents().filter(({ file }) => !this.opened.has(file)), ...this.opened.values()];
  }
}
