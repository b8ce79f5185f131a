// Agents' logs on disk. They run to gigabytes, so none is ever held whole.

import { createReadStream, existsSync, readdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileFailure, orFail, requireReadable } from '../files/disk.ts';

/** Not readline, which in newer versions of Node also splits at U+2028, inside a JSON string. */
export async function* linesOf(file: string): AsyncGenerator<string> {
  requireReadable(file);
  const utf8 = new TextDecoder();
  let unfinished = '';
  try {
    for await (const bytes of createReadStream(file)) {
      const lines = utf8.decode(bytes, { stream: true }).split('\n');
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? '';
      yield* lines;
    }
  } catch (cause) {
    throw fileFailure('read', file, cause);
  }
  yield unfinished;
}

/** The paths of all that a folder holds. One that is not there holds nothing. */
export function pathsIn(folder: string, { recursive = false } = {}): string[] {
  if (!existsSync(folder)) return [];
  const names = orFail('read', folder, () => readdirSync(folder, { recursive, encoding: 'utf8' }));
  return names.sort().map((name) => join(folder, name));
}

/** A session's folder may be gone by now. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}
