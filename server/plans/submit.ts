// Hands a plan to the service, with the project's folders worked out as every command does it.

import { mkdirSync } from 'node:fs';
import * as path from 'node:path';
import { attempt, CommandWorkspace, Failure, type Host, isInside, type PlanResult, Service } from '../../core/index.ts';
import { disk, orFail, shown } from '../files/disk.ts';
import { DraftFolder } from '../files/draft-folder.ts';
import { branchOf } from '../files/git.ts';
import { makeVerdictFolder, projectRootOf, userFolder } from '../files/own-folders.ts';

export interface PlanSubmission {
  text: string;
  file?: string;
  /** Without it and a file, the plan is named after the git branch. */
  name?: string;
  /** Of its chain's files, for a chain that is known by more than a name. */
  stem?: string;
  /** Where the rounds go, in place of the project's `.verdict`. */
  folder?: string;
  root?: string;
  /** Without it, the whole disk. */
  host?: Host;
}

/** No `Failure` of it is of the kind `content`, whose exit code would read as "changes asked". */
export function submitPlan(submission: PlanSubmission): PlanResult & { root: string } {
  const { text, file, stem } = submission;
  const root = submission.root ?? rootFor(file);
  const folder = submission.folder === undefined ? makeVerdictFolder(root) : makeFolder(submission.folder, root);
  const name = submission.name ?? (file === undefined ? branchOf(root) : undefined);
  const host = { ...(submission.host ?? disk), drafts: new DraftFolder(userFolder('drafts')) };
  const result = attempt(() =>
    new Service(new CommandWorkspace(host, root)).plan({ text, file, name, stem, folder, root }),
  );
  if (result instanceof Failure) throw new Failure('request', result.reasons, result.details);
  return { ...result, root };
}

/** Agents keep plans in folders of their own too. Such a plan is about the project that the command runs in. */
export function rootFor(file: string | undefined, cwd = process.cwd()): string {
  const here = projectRootOf(cwd, cwd);
  if (file === undefined) return here;
  const own = projectRootOf(path.dirname(file), cwd);
  return isInside(path, here, file) || disk.stat(path.join(own, '.git')) ? own : here;
}

export function makeFolder(name: string, root: string): string {
  const folder = path.resolve(name);
  if (!isInside(path, root, folder)) {
    throw new Failure('request', `--dir must be in the project, and ${shown(folder)} is outside ${root}.`);
  }
  orFail('write', folder, () => mkdirSync(folder, { recursive: true }));
  return folder;
}
