// The files of reviews, which are never part of a change.

import * as path from 'node:path';
import { isInside, VERDICT_FOLDER } from '../../core/index.ts';
import { realPlace } from '../files/disk.ts';

/** With forward slashes. Undefined for what is outside the project. */
export function fromRoot(root: string, file: string): string | undefined {
  const [top, real] = [realPlace(root), realPlace(file)];
  return isInside(path, top, real) ? path.relative(top, real).replaceAll(path.sep, '/') : undefined;
}

/** The top of the project is never left out, as that would leave nothing. */
export function leftOutOf(root: string, files: readonly string[], earlier: readonly string[] = []): string[] {
  return [...new Set([VERDICT_FOLDER, ...earlier, ...files.flatMap((file) => fromRoot(root, file) || [])])];
}
