import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { AnyDocument, Host } from '../../core/index.ts';
import { DocumentIndex, isInside, isJsonName, isOurs, readDocument } from '../../core/index.ts';
import { AbridgedText, ShortSource, type UnparsedFile } from '../../core/language.ts';
import { LANGUAGE_ID } from '../../core/messages.ts';
import { disk } from '../files/disk.ts';
import { fileOf, isOnDisk, uriOf } from '../files/uris.ts';
import type { EditorText } from './editor-text.ts';
import { EditorWorkspace } from './editor-workspace.ts';
import { isSkipped } from './excludes.ts';

const LONGEST_PAUSE = 20;
const SHORT_TEXT = 2_000_000;

type Excludes = ReadonlyMap<string, (path: string) => boolean>;

interface OpenFile {
  editor: EditorText;
  /** Tells a file that was removed from one that is not saved yet. */
  wasOnDisk: boolean;
  /** The text is read when it is first needed, and again after each edit. */
  read?: { version: number; document: AnyDocument | undefined };
}

/** What is on disk in the workspace folders, with the editors' unsaved text laid over it. */
export class EditorFiles {
  host: Host = disk;
  readonly index = new DocumentIndex(disk);
  private readonly open = new Map<string, OpenFile>();
  private excludes: Excludes = new Map();
  roots: readonly string[] = [];
  /** Counts file events, so that what was worked out from the disk can tell that it is old. */
  diskEvents = 0;
  private indexing: Promise<void> = Promise.resolve();

  setRoots(uris: readonly string[]): void {
    // Longest first, so that a file belongs to the innermost folder.
    this.roots = uris
      .map(fileOf)
      .filter(isOnDisk)
      .sort((a, b) => b.length - a.length);
  }

  /** Indexes the workspace folders, once it is known what the editor hides in each. */
  indexWithout(excludes: Promise<Excludes>): void {
    this.indexing = this.indexing.then(async () => {
      this.excludes = await excludes;
    });
    this.reindex();
  }

  private isExcluded(path: string): boolean {
    const root = this.rootOf(path);
    return isSkipped(root ?? dirname(path), path) || (this.excludes.get(root ?? '')?.(path) ?? false);
  }

  rootOf(file: string): string | undefined {
    return isOnDisk(file) ? this.roots.find((root) => isInside(disk.path, root, file)) : undefined;
  }

  /** Looks at the disk again, in slices, so that requests are still answered meanwhile. */
  reindex(folders: readonly string[] = this.roots): Promise<void> {
    this.indexing = this.indexing.then(async () => {
      let sliceEnd = Date.now() + LONGEST_PAUSE;
      for (const folder of folders) {
        for (const _ of this.index.walk(folder, (child) => this.isExcluded(child))) {
          if (Date.now() < sliceEnd) continue;
          await setImmediate();
          sliceEnd = Date.now() + LONGEST_PAUSE;
        }
      }
    });
    return this.indexing;
  }

  indexed(): Promise<void> {
    return this.indexing;
  }

  /** Takes in a file event. A folder that is moved or removed sends just one, for itself. */
  changedOnDisk(uri: string): void {
    const path = fileOf(uri);
    if (this.isExcluded(path)) return;
    this.diskEvents += 1;
    if (disk.stat(path)?.type === 'folder') this.reindex([path]);
    else if (isJsonName(path)) this.index.refresh(path);
    else for (const { file } of this.index.listings()) if (isInside(disk.path, path, file)) this.index.refresh(file);
  }

  opened(editor: EditorText): void {
    const file = fileOf(editor.uri);
    this.open.set(file, { editor, wasOnDisk: exists(file) });
  }

  closed(uri: string): void {
    this.open.delete(fileOf(uri));
  }

  isOpen(file: string): boolean {
    return this.open.has(file);
  }

  openFiles(): string[] {
    return [...this.open.keys()];
  }

  /** The URI as the editor spells it, where the file is open. */
  uriOf(file: string): string {
    return this.open.get(file)?.editor.uri ?? uriOf(file);
  }

  versionOf(uri: string): number | undefined {
    return this.open.get(fileOf(uri))?.editor.version;
  }

  startsWithByteOrderMark(uri: string): boolean {
    return this.open.get(fileOf(uri))?.editor.text.short.startsWith('\uFEFF') ?? false;
  }

  /** The document as it is now: in its editor, or else on disk. */
  get(uri: string): AnyDocument | undefined {
    const file = fileOf(uri);
    if (this.open.has(file) || !isOnDisk(file)) return this.inEditor(file);
    return this.index.getAfresh(file);
  }

  /**
   * For completion on a line. As `get`, but a file that is known to be ours, and is too short to pass a limit badly,
   * is not read, and comes without its pictures.
   */
  textOf(uri: string, line: number): UnparsedFile | undefined {
    const file = fileOf(uri);
    const open = this.open.get(file);
    const text = open?.read?.document && !open.editor.hasPictureOn(line) && textIn(open.editor);
    if (text && text.short.length < SHORT_TEXT) return { file, source: new ShortSource(text) };
    const document = this.get(uri);
    return document?.isUnread ? undefined : document;
  }

  inEditors(): AnyDocument[] {
    return this.openFiles().flatMap((file) => this.inEditor(file) ?? []);
  }

  /** Whether the file is saved in a workspace folder, and the editor does not hide it. */
  isInSight(file: string): boolean {
    return !!this.rootOf(file) && !this.isExcluded(file) && (!this.open.has(file) || exists(file));
  }

  /** For one check or request. Folders are listed afresh, so a missed file event does no harm. */
  workspace(host = this.host): EditorWorkspace {
    return new EditorWorkspace(this, host);
  }

  /** A tab outlives a file that is removed or renamed, as by `git checkout`. Its text counts again once it is saved. */
  private isGone(file: string, open: OpenFile): boolean {
    const isThere = exists(file);
    open.wasOnDisk ||= isThere;
    return open.wasOnDisk && !isThere;
  }

  private inEditor(file: string): AnyDocument | undefined {
    const open = this.open.get(file);
    if (!open || this.isGone(file, open)) return undefined;
    const { editor } = open;
    if (open.read?.version !== editor.version) {
      const text = textIn(editor);
      // Once known, a file stays ours while it is open, even as its "protocol" is retyped.
      const isKnown =
        editor.languageId === LANGUAGE_ID || open.read?.document !== undefined || isOurs(file, text.short);
      open.read = { version: editor.version, document: isKnown ? readDocument(file, text) : undefined };
    }
    return open.read.document;
  }
}

function exists(file: string): boolean {
  return isOnDisk(file) && disk.stat(file) !== undefined;
}

/** An editor that leaves the byte order mark in the text gets a space in its place, so no column moves. */
function textIn({ text }: EditorText): AbridgedText {
  return text.short.startsWith('\uFEFF') ? AbridgedText.of(` ${text.whole.slice(1)}`) : text;
}
