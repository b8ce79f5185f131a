// Which paths differ between two sides, by git's ids and modes alone.

import { Failure } from '../../core/index.ts';
import { series } from '../../core/toolkit.ts';
import { type GitPath, readable } from './paths.ts';
import { asFields, fieldsOf } from './run-git.ts';
import type { Scratch } from './scratch.ts';

export interface Side {
  oid: string;
  mode: string;
}

export interface Entry {
  path: GitPath;
  formerPath?: GitPath;
  before?: Side;
  after?: Side;
  isUnmerged?: boolean;
}

export const SUBMODULE = '160000';
export const RAW = ['--raw', '-z', '--no-abbrev'];

/** A submodule has no content here. */
export const blobOf = (side: Side | undefined) => (side?.mode === SUBMODULE ? undefined : side?.oid);

const sideOf = (mode: string, oid: string) => (Number(mode) === 0 ? undefined : { oid, mode });

export function entriesIn(raw: Buffer): Entry[] {
  const fields = fieldsOf(raw).values();
  const entries: Entry[] = [];
  for (const field of fields) {
    const [oldMode = '', newMode = '', oldId = '', newId = '', status = ''] = field.slice(1).split(' ');
    const formerPath = status.startsWith('R') ? fields.next().value : undefined;
    const [before, after] = [sideOf(oldMode, oldId), sideOf(newMode, newId)];
    entries.push({ path: fields.next().value as GitPath, formerPath, before, after, isUnmerged: status === 'U' });
  }
  return entries;
}

/** Without a `target`, the new side is the scratch index. */
export function entriesBetween(
  scratch: Scratch,
  base: string,
  target?: string,
  { renames = false, leftOut = [] as readonly string[] } = {},
): Entry[] {
  const sides = target
    ? ['diff-tree', '-r', base, target]
    : ['diff-index', '--cached', '--ita-invisible-in-index', base];
  const options = [...RAW, '--ignore-submodules=none', ...(renames ? ['-M', '-l1000'] : [])];
  const entries = entriesIn(scratch.git([...sides, ...options, '--', ...without(leftOut)]));
  const unmerged = entries.filter(({ isUnmerged }) => isUnmerged).map(({ path }) => readable(path));
  if (unmerged.length === 0) return entries;
  throw new Failure('request', `The index has conflicts in ${series(unmerged, 'and', 4)}. Resolve them first.`);
}

/** Pathspecs for all but these files and folders. */
export const without = (paths: readonly string[]) => paths.map((path) => `:(exclude,literal)${path}`);

/** Makes each path of the index what its `after` says. `env` may name another index. */
export function putInIndex(scratch: Scratch, entries: readonly Entry[], env?: NodeJS.ProcessEnv): void {
  if (entries.length === 0) return;
  const { emptyTree } = scratch.repository;
  const lines = entries.map(({ path, after }) => `${after?.mode ?? 0} ${after?.oid ?? emptyTree}\t${path}`);
  scratch.git(['update-index', '-z', '--index-info'], { input: asFields(lines), env });
}
