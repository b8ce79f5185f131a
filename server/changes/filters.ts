// Files that git would pass through a clean filter. No filter is run. What that of LFS gives is known, and made here.

import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { orFail } from '../files/disk.ts';
import { attributesOf } from './attributes.ts';
import type { Entry } from './entries.ts';
import { type GitPath, onDisk, readable } from './paths.ts';
import { linesOf } from './run-git.ts';
import type { Scratch } from './scratch.ts';

export const LFS = 'lfs';
const POINTER = 'version https://git-lfs.github.com/spec/v1\n';

/** The name of each file's filter. Git passes over one that no setting defines. */
export function filtersOf(scratch: Scratch, paths: readonly GitPath[]): Map<GitPath, string> {
  if (scratch.filters.size === 0) return new Map();
  const named = [...attributesOf(scratch, paths)].map(([path, { filter = '' }]) => [path, filter] as const);
  return new Map(named.filter(([, filter]) => scratch.filters.has(filter)));
}

/** What git would store for these files. Any that it would store as they are is absent. */
export function pointersFor(scratch: Scratch, paths: readonly GitPath[], modes: ReadonlyMap<GitPath, string>): Entry[] {
  const pointed = paths.flatMap((path, number) => {
    const file = onDisk(scratch.repository.root, path);
    const stats = orFail('read', readable(path), () => lstatSync(file));
    if (!stats.isFile() || stats.size === 0) return [];
    const content = orFail('read', readable(path), () => readFileSync(file));
    if (content.toString('latin1', 0, POINTER.length) === POINTER) return [];
    const pointer = join(scratch.folder, `pointer-${number}`);
    const hash = createHash('sha256').update(content).digest('hex');
    writeFileSync(pointer, `${POINTER}oid sha256:${hash}\nsize ${content.length}\n`);
    return { path, pointer, mode: modes.get(path) ?? (stats.mode & 0o100 ? '100755' : '100644') };
  });
  if (pointed.length === 0) return [];
  const input = Buffer.from(pointed.map(({ pointer }) => `${pointer}\n`).join(''));
  const oids = linesOf(scratch.git(['hash-object', '-w', '--no-filters', '--stdin-paths'], { input }));
  return pointed.map(({ path, mode }, index) => ({ path, after: { oid: oids[index] as string, mode } }));
}
