// The two places where Verdict keeps files of its own: one in each project, and one for each user.

import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import * as path from 'node:path';
import { isInside, VERDICT_FOLDER } from '../../core/index.ts';
import { diskWithin } from './confined-disk.ts';
import { disk, orFail } from './disk.ts';

/** The top of the repository that `folder` is in. Outside one: the current folder if that holds it, or else itself. */
export function projectRootOf(folder: string, here = process.cwd()): string {
  for (let above = folder; above !== path.dirname(above); above = path.dirname(above)) {
    if (path.basename(above) === VERDICT_FOLDER) return path.dirname(above);
    if (disk.stat(path.join(above, '.git'))) return above;
  }
  // A project is searched for feedback, which would take long in all that a user has.
  return isInside(path, here, folder) && !isInside(path, here, homedir()) ? here : folder;
}

/** Makes a folder in the project's `.verdict`, which ignores itself in git. `name` is its path from the root. */
export function makeVerdictFolder(root: string, name: string = VERDICT_FOLDER): string {
  const [folder, ignore] = [path.join(root, name), path.join(root, VERDICT_FOLDER, '.gitignore')];
  const host = diskWithin(root);
  if (host.stat(folder)?.type !== 'folder') orFail('write', folder, () => mkdirSync(folder, { recursive: true }));
  if (!host.stat(ignore)) host.write(ignore, '*\n');
  return folder;
}

/** An editor and a terminal must agree on it, and often differ in `XDG_STATE_HOME`, so that is not read. */
export function userFolder(name: 'drafts' | 'pages' | 'bin' | 'program' | 'setup' | 'sessions'): string {
  return path.join(homedir(), process.platform === 'win32' ? 'AppData/Local' : '.local/state', 'verdict', name);
}
