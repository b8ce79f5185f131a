import { parseCodeRef } from '../../core/base/text/links.ts';
import { statQuietly } from '../files/disk.ts';
import { resolveInProject } from '../files/project.ts';
import type { Workspace } from './workspace.ts';

/** The file and line (from 1) that a `ref` names, if that file is in the workspace folder of `from`. */
export function targetOfRef(workspace: Workspace, from: string, ref: string) {
  const root = workspace.rootOf(from);
  const { path, line } = parseCodeRef(ref) ?? { path: ref, line: undefined };
  const found = root ? resolveInProject(root, path) : 'missing';
  return typeof found === 'object' && statQuietly(found.file)?.isFile() ? { file: found.file, line } : undefined;
}
