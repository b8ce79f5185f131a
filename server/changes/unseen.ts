// Edits in the working tree that a commit would not take either. They are not in the change, so they are named.

import { join } from 'node:path';
import { quietly, VERDICT_FOLDER } from '../../core/index.ts';
import { series } from '../../core/toolkit.ts';
import { disk } from '../files/disk.ts';
import { entriesBetween, entriesIn, RAW, SUBMODULE } from './entries.ts';
import { type GitPath, readable } from './paths.ts';
import { Repository } from './repository.ts';
import { asFields, fieldsOf } from './run-git.ts';
import { type Scratch, withScratch } from './scratch.ts';
import { stageWorkingTree } from './working-tree.ts';

/** It spoils the scratch index for a comparison, so it comes last. */
export function warningsOfUnseenEdits(scratch: Scratch): string[] {
  const listed = fieldsOf(scratch.git(['ls-files', '-z', '-v', '--stage']));
  const pathsOf = (pattern: RegExp) =>
    listed.filter((line) => pattern.test(line)).map((line) => line.slice(line.indexOf('\t') + 1));
  const submodules = pathsOf(new RegExp(`^. ${SUBMODULE}`)).map(readable);
  const dirty = submodules.filter((path) => hasEdits(join(scratch.repository.root, path)));
  const assumed = series(editedAmong(scratch, pathsOf(/^h /)).map(readable), 'and', 4);
  return [
    ...dirty.map((path) => `The submodule ${path} has uncommitted changes. To review them, run verdict diff in it.`),
    ...(assumed ? [`Git is told to assume that nothing has changed in ${assumed}, so edits there are left out.`] : []),
  ];
}

function hasEdits(folder: string): boolean | undefined {
  if (!disk.stat(join(folder, '.git'))) return false;
  return quietly(() => {
    const repository = new Repository(folder);
    return withScratch(repository, (scratch) => {
      const leftOut = [VERDICT_FOLDER];
      stageWorkingTree(scratch, leftOut);
      return entriesBetween(scratch, repository.head ?? repository.emptyTree, undefined, { leftOut }).length > 0;
    });
  });
}

function editedAmong(scratch: Scratch, assumed: readonly GitPath[]): GitPath[] {
  if (assumed.length === 0) return [];
  scratch.git(['update-index', '--no-assume-unchanged', '-z', '--stdin'], { input: asFields(assumed) });
  scratch.git(['update-index', '-q', '--refresh'], { mayFindNothing: true });
  const edited = new Set(entriesIn(scratch.git(['diff-files', ...RAW, '--ignore-submodules'])).map(({ path }) => path));
  return assumed.filter((path) => edited.has(path));
}
