import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { LIMITS, MIB } from '../../core/base/limits.ts';

/** A file that cannot be read or written. The message names it and the cause. */
export class FileError extends Error {}

export function reasonOf(cause: unknown): string {
  const { errno, message } = cause as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function readText(file: string): string {
  let bytes: Buffer;
  try {
    if (statSync(file).size > LIMITS.fileBytes)
      throw new Error(`it is over the limit of ${LIMITS.fileBytes / MIB} MiB`);
    bytes = readFileSync(file);
  } catch (cause) {
    throw new FileError(`Cannot read ${file}: ${reasonOf(cause)}.`);
  }
  try {
    return utf8.decode(bytes);
  } catch {
    throw new FileError(
      `Cannot read ${file}: it is not UTF-8. Save it as UTF-8; Windows PowerShell writes UTF-16 unless told otherwise.`,
    );
  }
}
