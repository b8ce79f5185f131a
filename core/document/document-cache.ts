import { MIB } from '../base/limits.ts';
import type { AnyDocument } from './document.ts';

/** In characters of text. A document takes two to six times as many bytes. */
const ROOM_FOR_SPARES = 24 * MIB;

/** Holds the documents that are in use, and as many others as there is room for. */
export class DocumentCache {
  private inUse = new Map<string, AnyDocument>();
  /** The next piece of work, such as the check after the next key, mostly needs the same files. */
  private lastUsed = new Map<string, AnyDocument>();
  /** Oldest first. */
  private readonly spares = new Map<string, AnyDocument>();
  private spareText = 0;

  get(file: string): AnyDocument | undefined {
    return this.inUse.get(file) ?? this.lastUsed.get(file) ?? this.spares.get(file);
  }

  /** The document stays until `release`. */
  use(document: AnyDocument): void {
    if (this.inUse.get(document.file) === document) return;
    this.delete(document.file);
    this.inUse.set(document.file, document);
  }

  addSpare(document: AnyDocument): void {
    const { length } = document.source.text;
    if (length > ROOM_FOR_SPARES) return;
    this.spares.set(document.file, document);
    this.spareText += length;
    if (this.spareText <= ROOM_FOR_SPARES) return;
    for (const file of this.spares.keys()) {
      if (this.spareText <= ROOM_FOR_SPARES) break;
      this.delete(file);
    }
  }

  /** Ends a piece of work. */
  release(): void {
    if (this.inUse.size === 0) return;
    const unused = this.lastUsed;
    [this.lastUsed, this.inUse] = [this.inUse, new Map()];
    for (const document of unused.values()) this.addSpare(document);
  }

  delete(file: string): void {
    this.spareText -= this.spares.get(file)?.source.text.length ?? 0;
    for (const documents of [this.inUse, this.lastUsed, this.spares]) documents.delete(file);
  }
}
