// Reads a change from git and hands it to the service.

import * as path from 'node:path';
import {
  attempt,
  CommandWorkspace,
  Failure,
  type Host,
  isInside,
  type PlanResult,
  Service,
  VERDICT_FOLDER,
} from '../../core/index.ts';
import { disk, realPlace } from '../files/disk.ts';
import { DraftFolder } from '../files/draft-folder.ts';
import { makeVerdictFolder, userFolder } from '../files/own-folders.ts';
import { makeFolder } from '../plans/submit.ts';
import { entriesBetween } from './entries.ts';
import { filesOf } from './files.ts';
import { Repository } from './repository.ts';
import { withScratch } from './scratch.ts';
import { stageWorkingTree } from './working-tree.ts';

/** Paths are from `cwd`. */
export interface ChangeSubmission {
  /** Any folder of the repository. */
  cwd: string;
  base?: string;
  head?: string;
  staged?: boolean;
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
  const { cwd, notes, staged } = submission;
  const repository = new Repository(cwd);
  const { root } = repository;
  const plan = submission.plan && path.resolve(cwd, submission.plan);
  const given = submission.folder ?? (plan && path.dirname(plan));
  const folder = given === undefined ? makeVerdictFolder(root) : makeFolder(path.resolve(cwd, given), root);
  const name = submission.name ?? repository.branch() ?? 'HEAD';
  const leftOut = [path.join(root, VERDICT_FOLDER), folder, ...(notes ? [path.resolve(cwd, notes.name)] : [])]
    .filter((file) => isInside(path, realPlace(root), realPlace(file)))
    .map((file) => path.relative(realPlace(root), realPlace(file)).replaceAll(path.sep, '/'));
  const head = submission.head === undefined ? undefined : repository.commitOf(submission.head);
  const named = submission.base === undefined ? undefined : repository.commitOf(submission.base);
  const base =
    (named && !head ? repository.ask('merge-base', named, 'HEAD')[0] : named) ??
    repository.head ??
    repository.emptyTree;
  const target = head ?? (staged ? 'index' : 'working tree');
  const compared = { base, target, label: `Everything since ${submission.base ?? 'HEAD'} (${base.slice(0, 7)})` };
  const { files, warnings } = withScratch(repository, (scratch) => {
    const warnings = target === 'working tree' ? stageWorkingTree(scratch, leftOut) : [];
    return { files: filesOf(scratch, entriesBetween(scratch, base, head, { renames: true, leftOut })), warnings };
  });
  if (files.length === 0) throw new Failure('request', 'There are no changes to review.');
  const host = { ...(submission.host ?? disk), drafts: new DraftFolder(userFolder('drafts')) };
  const service = new Service(new CommandWorkspace(host, root));
  const result = service.change({ change: { compared, files }, notes, name, plan, folder, root });
  return { ...result, warnings: [...warnings, ...result.warnings], root };
}
