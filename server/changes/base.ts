// The old side of a change: a commit, with some files in place of its own. Their contents are in no commit, so they
// are kept in the project's `.verdict`, and never beside a round that may be committed.

import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Base, type Overlaid, VERDICT_FOLDER } from '../../core/index.ts';
import { disk, orFail } from '../files/disk.ts';
import { makeVerdictFolder } from '../files/own-folders.ts';
import { blobOf, type Entry, putInIndex } from './entries.ts';
import { gitPathOf, readable } from './paths.ts';
import { asLines, linesOf } from './run-git.ts';
import type { Scratch } from './scratch.ts';

const PACKS = `${VERDICT_FOLDER}/bases`;

const blobsOf = (overlay: readonly Overlaid[]) => overlay.flatMap(({ version }) => blobOf(version) ?? []);
const packNameOf = (overlay: readonly Overlaid[]) => `${disk.sha256(blobsOf(overlay).join()).slice(0, 32)}.pack`;

/** The overlay that turns the old side of these entries into the new. Its contents are kept. */
export function keptOverlay(scratch: Scratch, entries: readonly Entry[]): Overlaid[] | undefined {
  const overlay = overlayOf(entries);
  const blobs = blobsOf(overlay ?? []);
  if (!overlay || blobs.length === 0) return overlay;
  const file = join(makeVerdictFolder(scratch.repository.root, PACKS), packNameOf(overlay));
  if (existsSync(file)) return overlay;
  const pack = scratch.git(['pack-objects', '-q', '--stdout', '--window=0', '--compression=1'], {
    input: asLines(blobs),
  });
  const temporary = `${file}.${process.pid}.tmp`;
  orFail('write', file, () => {
    writeFileSync(temporary, pack);
    renameSync(temporary, file);
  });
  return overlay;
}

function overlayOf(entries: readonly Entry[]): Overlaid[] | undefined {
  return entries.length > 0 ? entries.map(({ path, after }) => ({ path: readable(path), version: after })) : undefined;
}

/** Gives the scratch repository the contents of an overlay, if they are kept here. */
export function loadOverlay(scratch: Scratch, overlay: readonly Overlaid[]): void {
  const file = join(scratch.repository.root, PACKS, packNameOf(overlay));
  if (existsSync(file))
    scratch.git(['index-pack', '--stdin'], { input: orFail('read', file, () => readFileSync(file)) });
}

/** The id of a tree. It needs no contents. */
export function treeOf(scratch: Scratch, { base, overlay = [] }: Base): string {
  return treeWith(
    scratch,
    base,
    overlay.map(({ path, version }) => ({ path: gitPathOf(path), after: version })),
  );
}

export function treeWith(scratch: Scratch, tree: string, entries: readonly Entry[]): string {
  if (entries.length === 0) return tree;
  const env = { GIT_INDEX_FILE: join(scratch.folder, 'base-index') };
  scratch.git(['read-tree', tree], { env });
  putInIndex(scratch, entries, env);
  return linesOf(scratch.git(['write-tree', '--missing-ok'], { env }))[0] as string;
}
