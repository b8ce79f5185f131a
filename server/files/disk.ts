// The host for every Node program.

import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { FileInfo, Host } from '../../core/index.ts';
import { Failure, isInside, LIMITS, MIB } from '../../core/index.ts';
import { lock } from './lock.ts';
import { create, replace } from './whole-write.ts';

/** What a shell hands to a command, as in `<(…)`. These end, while a named pipe or a device may wait for ever. */
const HANDED_STREAM = /^\/(?:dev\/(?:stdin|null|fd\/\d+)|proc\/self\/fd\/\d+)$/;

export const disk: Host = {
  path,
  now: () => Date.now(),
  sha256: (text) => createHash('sha256').update(text).digest('hex'),
  shown,
  stat,
  realPath: (file) => orNothing(() => fs.realpathSync(file)),
  list: (folder) => orFail('read', folder, () => list(folder)),
  read(file, part) {
    requireReadable(file);
    return orFail('read', file, () => (part ? readPart(file, part) : readWhole(file)));
  },
  write(file, text) {
    refuseSpecialFile('write', file);
    orFail('write', file, () => replace(file, text));
  },
  create: (file, text) => orFail('write', file, () => create(file, text)),
  remove: (file) => orFail('write', file, () => fs.rmSync(file, { force: true })),
  exclusively(file, work) {
    const release = orFail('write', path.dirname(file), () => lock(file));
    try {
      return work();
    } finally {
      release();
    }
  },
};

/** A path as the caller would type it. */
export function shown(file: string): string {
  const here = process.cwd();
  return path.isAbsolute(file) && isInside(path, here, file) ? path.relative(here, file) || '.' : file;
}

/** Where a path really leads. A file that is not there yet is where its nearest existing folder really is. */
export function realPlace(file: string): string {
  const folder = path.dirname(file);
  return disk.realPath(file) ?? (folder === file ? file : path.join(realPlace(folder), path.basename(file)));
}

export function refuseSpecialFile(verb: 'read' | 'write', file: string): void {
  if (stat(file)?.type === 'other')
    throw new Failure('file', `Cannot ${verb} ${shown(file)}: it is not a regular file.`);
}

export function requireReadable(file: string): void {
  if (!HANDED_STREAM.test(path.resolve(file))) refuseSpecialFile('read', file);
}

export function fileFailure(verb: 'read' | 'write', file: string, cause: unknown): Failure {
  const { code, errno, message } = cause as NodeJS.ErrnoException;
  const reason = code === 'EISDIR' ? 'it is a folder' : (getSystemErrorMap().get(errno ?? 0)?.[1] ?? message);
  return new Failure('file', `Cannot ${verb} ${shown(file)}: ${reason}.`);
}

export function orFail<T>(verb: 'read' | 'write', file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw fileFailure(verb, file, cause);
  }
}

/** Files and folders vanish, or deny access, in the middle of a walk. */
function orNothing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function stat(file: string): FileInfo | undefined {
  const stats = orNothing(() => fs.statSync(file));
  if (!stats) return undefined;
  const type = stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other';
  const { ino, size, mtimeMs, ctimeMs } = stats;
  return { type, size, version: `${ino} ${size} ${mtimeMs} ${ctimeMs}`, changedAt: Math.max(mtimeMs, ctimeMs) };
}

function list(folder: string) {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }));
}

function readWhole(file: string): Uint8Array {
  if (fs.statSync(file).size > LIMITS.fileBytes)
    throw new Error(`it is over the limit of ${LIMITS.fileBytes / MIB} MiB`);
  return fs.readFileSync(file);
}

function readPart(file: string, { start, length }: { start: number; length: number }): Uint8Array {
  const bytes = Buffer.allocUnsafe(length);
  const handle = fs.openSync(file, 'r');
  try {
    return bytes.subarray(0, fs.readSync(handle, bytes, 0, length, start));
  } finally {
    fs.closeSync(handle);
  }
}
