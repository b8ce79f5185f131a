import { isInside } from '../../base/host.ts';
import type { Workspace } from '../../document/workspace.ts';

/** A file's path from the project folder of `review`, which tells it from others of its name. */
export function pathInProject(workspace: Workspace, file: string, review = file): string {
  const { path } = workspace.host;
  const root = workspace.rootOf(review) ?? path.dirname(path.dirname(review));
  const isBelow = workspace.isSaved(file) && isInside(path, root, file);
  return isBelow ? path.relative(root, file).replaceAll(path.sep, '/') : file;
}
