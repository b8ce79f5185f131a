// A part's change to its file: worked out first, and written only once every other change is known to be possible.

import * as fs from 'node:fs';
import { homedir } from 'node:os';
import * as path from 'node:path';
import { Failure, isInside, quietly, readText } from '../../core/index.ts';
import { Source } from '../../core/toolkit.ts';
import { disk, orFail, realPlace, shown } from '../files/disk.ts';
import { Unusable } from './formats/text.ts';
import type { Part } from './parts/part.ts';
import { forgetOriginal, keepOriginal, originalOf } from './undo.ts';

const BYTE_ORDER_MARK = '\ufeff';

export interface Edit {
  part: Part;
  kind: 'none' | 'added' | 'updated' | 'removed';
  /** The file's text, or undefined for no file. */
  before?: string;
  after?: string;
  notes: string[];
}

export function editOf(part: Part, isRemoval: boolean, project?: string): Edit {
  const { file } = part;
  // A cloned project may hold a link to any file.
  if (project && !isInside(path, realPlace(project), realPlace(file))) {
    throw new Failure('file', `${shown(file)} leads out of the project, to ${realPlace(file)}.`);
  }
  const before = textOf(file);
  const text = before ?? '';
  const notes: string[] = [];
  const edited = located(file, text, () => part[isRemoval ? 'remove' : 'add'](text, (note) => notes.push(note)));
  if (edited === text) return { part, kind: 'none', before, after: before, notes };

  requireWritable(file);
  if (isRemoval) return { part, kind: 'removed', before, after: originalOf(file, leftOf(file, edited)), notes };
  return { part, kind: without(part, text) === text ? 'added' : 'updated', before, after: edited, notes };
}

export function isPresent(part: Part): boolean {
  return quietly(() => editOf(part, true))?.kind === 'removed';
}

export function apply({ part, kind, before, after }: Edit, project?: string): void {
  const { file } = part;
  // An agent that is running writes to its settings too.
  if (textOf(file) !== before) throw new Failure('file', `${shown(file)} has just changed. Run the set-up again.`);
  if (kind === 'added') keepOriginal(file, before, leftOf(file, without(part, after ?? '')));
  if (after === undefined) {
    disk.remove(file);
    removeEmptyFolders(path.dirname(file), project ?? homedir());
  } else {
    orFail('write', file, () => fs.mkdirSync(path.dirname(file), { recursive: true }));
    disk.write(file, hasByteOrderMark(file) ? BYTE_ORDER_MARK + after : after);
    // The agent may later keep secrets in a user's file.
    if (before === undefined && !project) orFail('write', file, () => fs.chmodSync(file, 0o600));
  }
  if (kind === 'removed') forgetOriginal(file);
}

function textOf(file: string): string | undefined {
  return entryAt(file) && readText(disk, file);
}

function without(part: Part, text: string): string {
  return part.remove(text, () => {});
}

/** A file that says nothing any more goes, unless someone has linked it here. */
function leftOf(file: string, text: string): string | undefined {
  return ['', '{}'].includes(text.trim()) && !entryAt(file)?.isSymbolicLink() ? undefined : text;
}

function located(file: string, text: string, edit: () => string): string {
  try {
    return edit();
  } catch (thrown) {
    if (!(thrown instanceof Unusable)) throw thrown;
    const { line, character } = new Source(text).positionAt(thrown.offset);
    throw new Failure('file', `${shown(file)}:${line + 1}:${character + 1}: ${thrown.message}`, { see: file });
  }
}

/** A link that leads nowhere is an entry too, and so is not taken for a name that is free. */
function entryAt(file: string): fs.Stats | undefined {
  return orFail('read', file, () => fs.lstatSync(file, { throwIfNoEntry: false }));
}

function requireWritable(file: string): void {
  let nearest = file;
  while (!entryAt(nearest)) nearest = path.dirname(nearest);
  orFail('write', file, () => fs.accessSync(nearest, fs.constants.W_OK));
}

function hasByteOrderMark(file: string): boolean {
  return entryAt(file) !== undefined && Buffer.from(BYTE_ORDER_MARK).equals(disk.read(file, { start: 0, length: 3 }));
}

function removeEmptyFolders(folder: string, top: string): void {
  if (folder === top || !isInside(path, top, folder)) return;
  quietly(() => {
    orFail('write', folder, () => fs.rmdirSync(folder));
    removeEmptyFolders(path.dirname(folder), top);
  });
}
