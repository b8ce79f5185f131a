// Gives the old side of a change what upstream has changed since, so that none of it shows as the change's own.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quietly } from '../../core/index.ts';
import { groupBy, indexBy } from '../../core/toolkit.ts';
import { treeWith } from './base.ts';
import { contentsOf } from './blobs.ts';
import { type Entry, entriesBetween, entriesIn, RAW, type Side } from './entries.ts';
import { asLines, linesOf } from './run-git.ts';
import type { Scratch } from './scratch.ts';
import type { Arrivals } from './upstream.ts';

const isSame = (one?: Side, other?: Side) => one?.oid === other?.oid && one?.mode === other?.mode;

/** Takes and gives the id of a tree. Where upstream's lines cannot be told apart, they stay in the change. */
export function withArrivals(scratch: Scratch, tree: string, { ranges }: Arrivals): string {
  const { emptyTree } = scratch.repository;
  const input = asLines(ranges.map(({ from, to }) => (from === emptyTree ? to : `${to} ${from}`)));
  const steps = entriesIn(scratch.git(['diff-tree', '--stdin', '--root', '--no-commit-id', '-r', ...RAW], { input }));
  const present = indexBy(entriesBetween(scratch, emptyTree, tree), ({ path }) => path);
  const entries = [...groupBy(steps, ({ path }) => path)].map(([path, ofFile]) => ({
    path,
    after: ofFile.reduce((side, step) => afterStep(scratch, side, step), present.get(path)?.after),
  }));
  return treeWith(scratch, tree, entries);
}

function afterStep(scratch: Scratch, side: Side | undefined, { before, after }: Entry): Side | undefined {
  if (isSame(side, before) || isSame(side, after)) return after;
  if (!side || !before || !after || ![side, before, after].every(({ mode }) => mode.startsWith('100'))) return side;
  const oid = quietly(() => merged(scratch, [side.oid, before.oid, after.oid]));
  return { oid: oid ?? side.oid, mode: side.mode === before.mode ? after.mode : side.mode };
}

/** It fails for binary files. */
function merged(scratch: Scratch, oids: string[]): string | undefined {
  const contents = contentsOf(scratch, oids);
  const files = oids.map((oid, index) => {
    const file = join(scratch.folder, `merged-${index}`);
    writeFileSync(file, contents.get(oid) as Buffer);
    return file;
  });
  const input = scratch.git(['merge-file', '--stdout', '--ours', ...files]);
  return linesOf(scratch.git(['hash-object', '-w', '--stdin'], { input }))[0];
}
