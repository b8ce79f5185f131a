// Writes that are whole or absent: the text goes into a temporary file, which then takes the name.

import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** Windows refuses a rename for as long as a virus scanner or an indexer has either file open. */
const BUSY = new Set(['EPERM', 'EBUSY', 'EACCES']);
const PAUSES = [10, 20, 50, 100, 200, 400, 800];

export function rename(from: string, to: string, [pause, ...later] = PAUSES): void {
  try {
    fs.renameSync(from, to);
  } catch (cause) {
    if (pause === undefined || !BUSY.has((cause as NodeJS.ErrnoException).code ?? '')) throw cause;
    sleep(pause);
    rename(from, to, later);
  }
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

export function replace(file: string, text: string): void {
  const before = fs.statSync(file, { throwIfNoEntry: false });
  const target = before ? fs.realpathSync(file) : file;
  // A rename would replace even a read-only file.
  if (before) fs.accessSync(target, fs.constants.W_OK);
  throughTemporary(target, text, before?.mode, (temporary) => rename(temporary, target));
}

export function create(file: string, text: string): void {
  throughTemporary(file, text, undefined, (temporary) => {
    // A rename replaces what is there, so the name is claimed first. A hard link would do both, but not on every disk.
    fs.writeFileSync(file, '', { flag: 'wx' });
    try {
      rename(temporary, file);
    } catch (cause) {
      fs.rmSync(file);
      throw cause;
    }
  });
}

function throughTemporary(file: string, text: string, mode: number | undefined, move: (temporary: string) => void) {
  const temporary = join(dirname(file), `.${basename(file)}.${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(temporary, text, { flag: 'wx', flush: true, mode });
    // A new file's mode is cut by the umask.
    if (mode !== undefined) fs.chmodSync(temporary, mode);
    move(temporary);
  } finally {
    if (fs.existsSync(temporary)) fs.rmSync(temporary);
  }
}
