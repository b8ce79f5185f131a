// The code as it stood when a plan was agreed. It is recorded beside the plan's round, once.

import { lstatSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import {
  type Base,
  type ChangeSoFar,
  type FeedbackState,
  type Outcome,
  quietly,
  readText,
  VERDICT_FOLDER,
} from '../../core/index.ts';
import { isRecord, parseStrictly } from '../../core/toolkit.ts';
import { disk } from '../files/disk.ts';
import { projectRootOf } from '../files/own-folders.ts';
import { keptOverlay } from './base.ts';
import { entriesBetween } from './entries.ts';
import { headAt } from './history.ts';
import { requireFewFiles } from './limits.ts';
import { type GitPath, onDisk } from './paths.ts';
import { Repository } from './repository.ts';
import { withScratch } from './scratch.ts';
import { stageWorkingTree } from './working-tree.ts';

const startFileOf = (review: string, id: string) => join(dirname(review), `${id}.start`);

/**
 * For any answers: it acts on a plan's go-ahead alone. It does not fail, since that holds without a record.
 * Work may have begun by now, so whatever is newer than the answers is left out.
 */
export function recordPlanStart(answers: FeedbackState | Outcome | undefined): void {
  if (answers?.kind !== 'answered' || !answers.plan?.isGoAhead) return;
  const { review, file, feedback } = answers;
  const target = startFileOf(review, feedback.review.id);
  const root = projectRootOf(dirname(review));
  if (disk.stat(target) || !disk.stat(join(root, '.git'))) return;
  quietly(() => {
    const repository = new Repository(root);
    const agreedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const base = headAt(repository, agreedAt);
    const overlay = withScratch(repository, (scratch) => {
      const leftOut = [VERDICT_FOLDER];
      stageWorkingTree(scratch, leftOut);
      const dirty = entriesBetween(scratch, base, undefined, { leftOut });
      const earlier = dirty.filter(({ path }) => changedAt(root, path) < agreedAt);
      requireFewFiles(earlier.map(({ path }) => path));
      return keptOverlay(scratch, earlier);
    });
    disk.write(target, `${JSON.stringify({ base, overlay } satisfies Base, null, 2)}\n`);
  });
}

/** A file that is gone has left its time on its folder. */
function changedAt(root: string, path: GitPath): number {
  try {
    return lstatSync(onDisk(root, path)).ctimeMs;
  } catch {
    return path === '.' ? Number.POSITIVE_INFINITY : changedAt(root, posix.dirname(path));
  }
}

export function recordedStartOf({ file, id }: NonNullable<ChangeSoFar['plan']>): Base | undefined {
  const start = quietly(() => parseStrictly(readText(disk, startFileOf(file, id))));
  return isBase(start) ? start : undefined;
}

const isId = (value: unknown) => typeof value === 'string' && /^[0-9a-f]{40,64}$/.test(value);

function isBase(value: unknown): value is Base {
  if (!isRecord(value)) return false;
  const { base, overlay = [] } = value;
  const isVersion = (one: unknown) => isRecord(one) && isId(one.oid) && /^\d{6}$/.test(String(one.mode));
  const isOverlaid = (one: unknown) =>
    isRecord(one) && typeof one.path === 'string' && (!one.version || isVersion(one.version));
  return isId(base) && Array.isArray(overlay) && overlay.every(isOverlaid);
}
