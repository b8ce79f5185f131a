import { randomUUID } from 'node:crypto';
import { accessSync, constants, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { FileError, reasonOf } from './read.ts';

/** A reader, or a crash, sees the old file or the new one, and never half of either. */
export function writeAtomically(file: string, text: string): void {
  const exists = existsSync(file);
  const target = exists ? realpathSync(file) : file;
  const temporary = join(dirname(target), `.${basename(target)}.${randomUUID()}.tmp`);
  try {
    // A rename would replace even a read-only file.
    if (exists) accessSync(target, constants.W_OK);
    writeFileSync(temporary, text, { flag: 'wx', flush: true, mode: exists ? statSync(target).mode : undefined });
    renameSync(temporary, target);
  } catch (cause) {
    if (existsSync(temporary)) rmSync(temporary);
    throw new FileError(`Cannot write ${file}: ${reasonOf(cause)}.`);
  }
}

/** Fails, and touches nothing, if the file is there. */
export function writeNew(file: string, text: string): void {
  try {
    writeFileSync(file, text, { flag: 'wx' });
  } catch (cause) {
    throw new FileError(`Cannot write ${file}: ${reasonOf(cause)}.`);
  }
}
