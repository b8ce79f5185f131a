// The files of reviews, which are never part of a change.

import * as path from 'node:path';
import { isInside, VERDICT_FOLDER } from '../../core/index.ts';
import { series } from '../../core/toolkit.ts';
import { disk, realPlace } from '../files/disk.ts';
import { readable } from './paths.ts';
import { fieldsOf } from './run-git.ts';
import type { Scratch } from './scratch.ts';

const OF_A_REVIEW = /^\.|\.(?:review|feedback|answers)\b|\.(?:plan\.md|report\.md|patch|files|start|html)$/;

/** With forward slashes. Undefined for what is outside the project. */
export function fromRoot(root: string, file: string): string | undefined {
  const [top, real] = [realPlace(root), realPlace(file)];
  return isInside(path, top, real) ? path.relative(top, real).replaceAll(path.sep, '/') : undefined;
}

/** The top of the project is never left out, as that would leave nothing. */
export function leftOutOf(root: string, files: readonly string[], earlier: readonly string[] = []): string[] {
  return [...new Set([VERDICT_FOLDER, ...earlier, ...files.flatMap((file) => fromRoot(root, file) || [])])];
}

/** Of what an earlier round left out. Whatever the old side has is the project's by now, though it once held notes. */
export function stillOwn(scratch: Scratch, tree: string, earlier: readonly string[] = []): string[] {
  const paths = earlier.filter((one) => one !== VERDICT_FOLDER);
  if (paths.length === 0) return [];
  const listed = scratch.git(['--literal-pathspecs', 'ls-tree', '-z', '--name-only', tree, '--', ...paths]);
  const taken = fieldsOf(listed).map(readable);
  return paths.filter((one) => !taken.includes(one));
}

/** A folder for rounds may have been chosen that holds work too. */
export function warningsOfStrangers(root: string, folder: string): string[] {
  const names = disk.list(folder).flatMap(({ name }) => (OF_A_REVIEW.test(name) ? [] : name));
  if (names.length === 0) return [];
  return [`${fromRoot(root, folder)}/ holds the rounds, so it is left out, with ${series(names, 'and', 4)}.`];
}
