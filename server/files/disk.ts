import { closeSync, type Dirent, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { kindOfName } from '../../core/base/file-names.ts';
import type { AnyDocument } from '../../core/document/document.ts';
import { readDocument } from '../../core/document/read.ts';
import { isOurs } from '../../core/document/recognize.ts';
import { isInside } from './project.ts';
import { FileError, readText } from './read.ts';

/** `protocol` is near the start of a file or, with sorted keys, near its end. */
const PEEK_BYTES = 16 * 1024;
const SKIPPED_FOLDERS = new Set(['node_modules', '.git', '.hg', '.svn', '.venv', '__pycache__']);

interface Entry {
  /** Changes whenever the file does, also when another is renamed over it. */
  stamp: string;
  document?: AnyDocument;
  fault?: FileError;
}

/** The reviews and feedback on disk. A file is read again only when it has changed. */
export class Disk {
  private readonly entries = new Map<string, Entry>();
  /** The entries that are ours: a handful among what may be thousands of JSON files. */
  private readonly ours = new Map<string, Entry>();

  /** `given` has the files that have been read already. */
  constructor(private readonly given?: ReadonlyMap<string, AnyDocument>) {}

  documents(): AnyDocument[] {
    return [...this.ours.values()].flatMap((entry) => entry.document ?? []);
  }

  /** Files below `folder` that are ours by name or content, but could not be read. */
  faultsIn(folder: string): FileError[] {
    return [...this.ours].flatMap(([file, { fault }]) => (fault && isInside(folder, file) ? [fault] : []));
  }

  get(file: string): AnyDocument | undefined {
    return this.entries.get(file)?.document;
  }

  /** Brings one file up to date, and says whether a review or feedback came, went or changed. */
  refresh(file: string): boolean {
    const before = this.entries.get(file);
    const stats = statQuietly(file);
    const stamp = stats?.isFile() ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : undefined;
    if (stamp === before?.stamp) return false;
    const wasOurs = this.ours.delete(file);
    if (!stats || stamp === undefined) {
      this.entries.delete(file);
      return wasOurs;
    }
    const document = this.given?.get(file);
    const entry: Entry = { stamp, ...(document ? { document } : load(file, stats.size)) };
    this.entries.set(file, entry);
    if (entry.document || entry.fault) this.ours.set(file, entry);
    return wasOurs || this.ours.has(file);
  }

  /** Brings the files directly in `folder` up to date, and returns the folders in it. */
  refreshFolder(folder: string): string[] {
    const children = listQuietly(folder);
    const known = [...this.ours.keys()].filter((file) => dirname(file) === folder);
    const present = children.filter((child) => child.name.endsWith('.json')).map((child) => join(folder, child.name));
    for (const file of new Set([...present.sort(), ...known])) this.refresh(file);
    return children
      .filter((child) => child.isDirectory() && !SKIPPED_FOLDERS.has(child.name))
      .map((child) => join(folder, child.name));
  }

  /** Brings all below `root` up to date, pausing after each folder. Links to folders are not followed. */
  *walk(root: string, isExcluded?: (folder: string) => boolean): Iterable<void> {
    for (const file of [...this.ours.keys()]) if (isInside(root, file)) this.refresh(file);
    const folders = [root];
    for (const folder of folders) {
      for (const child of this.refreshFolder(folder)) if (!isExcluded?.(child)) folders.push(child);
      yield;
    }
  }
}

export function isSkipped(root: string, path: string): boolean {
  for (let folder = path; folder.length > root.length; folder = dirname(folder)) {
    if (SKIPPED_FOLDERS.has(basename(folder))) return true;
  }
  return false;
}

function load(file: string, size: number): Omit<Entry, 'stamp'> {
  if (!kindOfName(file) && !mentionsProtocol(file, size)) return {};
  try {
    const text = readText(file);
    return isOurs(file, text) ? { document: readDocument(file, text) } : {};
  } catch (fault) {
    if (fault instanceof FileError) return { fault };
    throw fault;
  }
}

function mentionsProtocol(file: string, size: number): boolean {
  const buffer = Buffer.allocUnsafe(Math.min(size, PEEK_BYTES));
  let handle: number | undefined;
  try {
    handle = openSync(file, 'r');
    for (const start of new Set([0, size - buffer.length])) {
      if (buffer.subarray(0, readSync(handle, buffer, 0, buffer.length, start)).includes('letmeshowyousomething'))
        return true;
    }
    return false;
  } catch {
    return false;
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

// Files and folders vanish, or deny access, in the middle of a walk.
export function statQuietly(file: string) {
  try {
    return statSync(file);
  } catch {
    return undefined;
  }
}

export function listQuietly(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
