// The present state of what a review compared, by ids and modes alone. No limit on a review's size applies to it.

import * as path from 'node:path';
import { Failure, isInside, type Recompare, VERDICT_FOLDER } from '../../core/index.ts';
import { realPlace } from '../files/disk.ts';
import { entriesBetween } from './entries.ts';
import { readable } from './paths.ts';
import { Repository } from './repository.ts';
import { withScratch } from './scratch.ts';
import { stageWorkingTree } from './working-tree.ts';

export const recompare: Recompare = ({ base, target }, folder) => {
  const repository = new Repository(folder);
  const head = target === 'working tree' || target === 'index' ? undefined : target;
  for (const commit of [base, head ?? []].flat()) {
    if (commit === repository.emptyTree || repository.findCommit(commit)) continue;
    const advice = 'A shallow clone needs git fetch --unshallow. After a rebase, review the change again.';
    throw new Failure(
      'file',
      `This repository lacks the commit ${commit.slice(0, 12)}, which it was compared with. ${advice}`,
    );
  }
  const root = realPlace(repository.root);
  const leftOut = [path.join(root, VERDICT_FOLDER), realPlace(folder)]
    .filter((file) => isInside(path, root, file))
    .map((file) => path.relative(root, file).replaceAll(path.sep, '/'));
  return withScratch(repository, (scratch) => {
    if (target === 'working tree') stageWorkingTree(scratch, leftOut);
    return entriesBetween(scratch, base, head, { leftOut }).map((entry) => ({ ...entry, path: readable(entry.path) }));
  });
};
