// Reads a change from git and hands it to the service.

import * as path from 'node:path';
import {
  attempt,
  CommandWorkspace,
  Failure,
  type Host,
  type PlanResult,
  Service,
  VERDICT_FOLDER,
} from '../../core/index.ts';
import { disk, shown } from '../files/disk.ts';
import { DraftFolder } from '../files/draft-folder.ts';
import { makeVerdictFolder, userFolder } from '../files/own-folders.ts';
import { makeFolder } from '../plans/submit.ts';
import { entriesBetween } from './entries.ts';
import { filesOf } from './files.ts';
import { fromRoot, leftOutOf, stillOwn, warningsOfStrangers } from './own-files.ts';
import { Repository } from './repository.ts';
import { withScratch } from './scratch.ts';
import { commitIn, type Revisions, sidesOf } from './sides.ts';
import { warningsOfUnseenEdits } from './unseen.ts';
import { stageWorkingTree } from './working-tree.ts';

/** Paths are from `cwd`. */
export interface ChangeSubmission extends Revisions {
  /** Any folder of the repository. */
  cwd: string;
  /** A round of the plan that the change carries out. */
  plan?: string;
  /** If `name` is the path of a file, that file is left out of the change. */
  notes?: { text: string; name: string };
  /** Of the chain. Without it and a plan, that is the branch. */
  name?: string;
  /** Where the rounds go, in place of the plan's folder or the project's `.verdict`. */
  folder?: string;
  /** Without it, the whole disk. */
  host?: Host;
}

/** No `Failure` of it is of the kind `content`, whose exit code would read as "changes asked". */
export function submitChange(submission: ChangeSubmission): PlanResult & { root: string } {
  const result = attempt(() => submit(submission));
  if (result instanceof Failure) throw new Failure('request', result.reasons, result.details);
  return result;
}

function submit(submission: ChangeSubmission): PlanResult & { root: string } {
  const { cwd, notes } = submission;
  const repository = new Repository(cwd);
  const { root } = repository;
  const branch = repository.branch();
  const plan = submission.plan && path.resolve(cwd, submission.plan);
  const folder = folderFor(root, plan, submission.folder && path.resolve(cwd, submission.folder));
  const host = { ...(submission.host ?? disk), drafts: new DraftFolder(userFolder('drafts')) };
  const service = new Service(new CommandWorkspace(host, root));
  const named = { name: submission.name ?? branch ?? 'HEAD', plan, folder };
  const soFar = service.changeSoFar(named);

  const notesFile = notes && path.resolve(cwd, notes.name);
  const own = [
    folder,
    ...(plan ? [path.dirname(plan)] : []),
    ...(notesFile && disk.stat(notesFile) ? [notesFile] : []),
  ];
  const { change, startsAnew, warnings } = withScratch(repository, (scratch) => {
    const { compared, tree, startsAnew, warnings } = sidesOf(scratch, submission, soFar, branch);
    const leftOut = leftOutOf(root, own, stillOwn(scratch, tree, soFar.last?.kept?.compared.leftOut));
    const isOnDisk = compared.target === 'working tree';
    if (isOnDisk) warnings.push(...stageWorkingTree(scratch, leftOut));
    const files = filesOf(scratch, entriesBetween(scratch, tree, commitIn(compared), { renames: true, leftOut }));
    if (isOnDisk) warnings.push(...warningsOfUnseenEdits(scratch));
    if (folder !== path.join(root, VERDICT_FOLDER)) warnings.push(...warningsOfStrangers(root, folder));
    return { change: { compared: { ...compared, leftOut }, files }, startsAnew, warnings };
  });
  if (change.files.length === 0) {
    throw new Failure('request', [`There are no changes to review. Compared: ${change.compared.label}.`, ...warnings]);
  }
  const result = service.change({ ...named, change, notes, startsAnew, root });
  return { ...result, warnings: [...warnings, ...result.warnings], root };
}

function folderFor(root: string, plan: string | undefined, given: string | undefined): string {
  if (plan && disk.stat(plan)?.type !== 'file') throw new Failure('file', `There is no file ${shown(plan)}.`);
  if (plan && fromRoot(root, plan) === undefined) {
    throw new Failure('request', [
      `${shown(plan)} is outside ${root}, where the change is.`,
      'Copy the folder of its rounds into this worktree, and name the copy.',
    ]);
  }
  const folder = given ?? (plan && path.dirname(plan));
  if (folder === undefined) return makeVerdictFolder(root);
  if (fromRoot(root, folder) !== '') return makeFolder(folder, root);
  throw new Failure('request', 'The folder of the rounds is left out of a change, so it cannot be the whole project.');
}
