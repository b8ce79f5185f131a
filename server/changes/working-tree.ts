// Brings the scratch index up to the working tree, as `git add --all` would.

import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { quietly } from '../../core/index.ts';
import { series } from '../../core/toolkit.ts';
import { orFail } from '../files/disk.ts';
import { entriesIn, putInIndex, RAW, without } from './entries.ts';
import { filtersOf, LFS, pointersFor } from './filters.ts';
import { MOST, requireFewBytes, requireFewFiles } from './limits.ts';
import { type GitPath, onDisk, readable } from './paths.ts';
import { Repository } from './repository.ts';
import { asFields, fieldsOf } from './run-git.ts';
import type { Scratch } from './scratch.ts';

/** Returns warnings. */
export function stageWorkingTree(scratch: Scratch, leftOut: readonly string[]): string[] {
  const { root } = scratch.repository;
  const pathspecs = ['--', ...without(leftOut)];
  const untracked = fieldsOf(scratch.git(['ls-files', '-z', '--others', '--exclude-standard', ...pathspecs]));
  requireFewFiles(untracked);
  const tracked = entriesIn(scratch.git(['diff-files', ...RAW, '--ignore-submodules=dirty', ...pathspecs]));
  const hasNoCommit = (path: GitPath) => !quietly(() => new Repository(join(root, readable(path))).head);
  const unborn = untracked.filter((path) => path.endsWith('/') && hasNoCommit(path));

  const present = new Set([
    ...tracked.flatMap(({ path, after }) => (after ? path : [])),
    ...untracked.filter((path) => !unborn.includes(path)).map((path) => path.replace(/\/$/, '')),
  ]);
  const sizeOf = (path: GitPath) => lstatSync(onDisk(root, path), { throwIfNoEntry: false })?.size ?? 0;
  const sizes = [...present].map((path) => ({ path, bytes: orFail('read', readable(path), () => sizeOf(path)) }));
  requireFewBytes(sizes, MOST.readBytes, 'in files that are not staged');

  const filtered = [...filtersOf(scratch, [...present])];
  const inLfs = filtered.flatMap(([path, filter]) => (filter === LFS ? path : []));
  const modes = new Map(tracked.flatMap(({ path, after }) => (after ? [[path, after.mode]] : [])));
  const pointers = pointersFor(scratch, inLfs, modes);
  putInIndex(scratch, [...tracked.filter(({ path }) => !present.has(path)), ...pointers]);
  for (const { path } of pointers) present.delete(path);
  // Large files go into one pack, which is much quicker to write and to remove than a file for each.
  const add = ['-c', 'core.bigFileThreshold=1', 'update-index', '--add', '--remove', '--replace', '-z', '--stdin'];
  if (present.size > 0) scratch.git(add, { input: asFields([...present]) });

  const unfiltered = series(
    filtered.flatMap(([path, filter]) => (filter === LFS ? [] : readable(path))),
    'and',
    4,
  );
  return [
    ...unborn.map((path) => `${readable(path)} is a repository of its own without a commit, so it is left out.`),
    ...(unfiltered
      ? [`No filter is run, so what is on disk is compared for ${unfiltered}. With --staged, it is what git stores.`]
      : []),
  ];
}
