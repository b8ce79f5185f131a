// The present state of what a review compared, by ids and modes alone. No limit on a review's size applies to it.

import { Failure, type Recompare } from '../../core/index.ts';
import { treeOf } from './base.ts';
import { entriesBetween } from './entries.ts';
import { leftOutOf } from './own-files.ts';
import { readable } from './paths.ts';
import { Repository } from './repository.ts';
import { withScratch } from './scratch.ts';
import { commitIn } from './sides.ts';
import { stageWorkingTree } from './working-tree.ts';

export const recompare: Recompare = (compared, folder) => {
  const { base, target } = compared;
  const repository = new Repository(folder);
  const head = commitIn(compared);
  for (const commit of [base, head ?? []].flat()) {
    if (commit === repository.emptyTree || repository.findCommit(commit)) continue;
    const advice = 'A shallow clone needs git fetch --unshallow. After a rebase, review the change again.';
    throw new Failure(
      'file',
      `This repository lacks the commit ${commit.slice(0, 12)}, which it was compared with. ${advice}`,
    );
  }
  const leftOut = leftOutOf(repository.root, [folder], compared.leftOut);
  return withScratch(repository, (scratch) => {
    if (target === 'working tree') stageWorkingTree(scratch, leftOut);
    const since = (tree: string) => entriesBetween(scratch, tree, head, { leftOut });
    const entries = since(treeOf(scratch, compared));
    const uncommitted = new Set((compared.overlay ? since(base) : entries).map(({ path }) => path));
    return entries.map((entry) => ({
      ...entry,
      path: readable(entry.path),
      isAsCommitted: !uncommitted.has(entry.path),
    }));
  });
};
