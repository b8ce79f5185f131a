// A part's change to its file: worked out first, and written only once every other change is known to be possible.

import * as fs from 'node:fs';
import * as path from 'node:path';
import { Failure, isInside, quietly, readText } from '../../core/index.ts';
import { Source } from '../../core/toolkit.ts';
import { disk, orFail, realPlace, shown } from '../files/disk.ts';
import { Unusable } from './formats/text.ts';
import type { Part } from './parts/part.ts';

const BYTE_ORDER_MARK = '\ufeff';

export interface Edit {
  part: Part;
  before: string;
  after: string;
  notes: string[];
}

export function editOf(part: Part, action: 'add' | 'remove', project: string | undefined): Edit {
  const { file } = part;
  if (project && !isInside(path, realPlace(project), realPlace(file))) {
    throw new Failure('file', `${shown(file)} leads out of the project, to ${realPlace(file)}.`);
  }
  const before = isThere(file) ? readText(disk, file) : '';
  const notes: string[] = [];
  try {
    const after = part[action](before, (note) => notes.push(note));
    if (after !== before) requireWritable(file);
    return { part, before, after, notes };
  } catch (thrown) {
    if (!(thrown instanceof Unusable)) throw thrown;
    const { line, character } = new Source(before).positionAt(thrown.offset);
    throw new Failure('file', `${shown(file)}:${line + 1}:${character + 1}: ${thrown.message}`, { see: file });
  }
}

export function apply({ part: { file }, after }: Edit, top: string): void {
  if (after === '') {
    disk.remove(file);
    removeEmptyFolders(path.dirname(file), top);
  } else {
    orFail('write', file, () => fs.mkdirSync(path.dirname(file), { recursive: true }));
    disk.write(file, hasByteOrderMark(file) ? BYTE_ORDER_MARK + after : after);
  }
}

/** A link that leads nowhere is there, and so must not be taken for a file that is free to make. */
function isThere(file: string): boolean {
  return orFail('read', file, () => fs.lstatSync(file, { throwIfNoEntry: false })) !== undefined;
}

function requireWritable(file: string): void {
  let nearest = file;
  while (!isThere(nearest)) nearest = path.dirname(nearest);
  orFail('write', file, () => fs.accessSync(nearest, fs.constants.W_OK));
}

function hasByteOrderMark(file: string): boolean {
  return isThere(file) && Buffer.from(BYTE_ORDER_MARK).equals(disk.read(file, { start: 0, length: 3 }));
}

function removeEmptyFolders(folder: string, top: string): void {
  if (folder === top || !isInside(path, top, folder)) return;
  quietly(() => {
    orFail('write', folder, () => fs.rmdirSync(folder));
    removeEmptyFolders(path.dirname(folder), top);
  });
}
