// The tool that puts a change to the code before the person.

import { Failure } from '../../core/index.ts';
import { submitChange } from '../changes/submit.ts';
import { projectRootOf } from '../files/own-folders.ts';
import { openRound } from './open.ts';
import { copyPlan } from './plan-copy.ts';
import type { ProjectFile, ProjectFolder } from './project-folder.ts';
import type { Visits } from './visits.ts';
import type { Worktrees } from './worktrees.ts';

export interface ChangeCall {
  plan?: string;
  notes?: string;
  base?: string;
  head?: string;
  staged?: boolean;
  name?: string;
  worktree?: string;
}

const REPLACED = 'It takes the place of the round that was not answered yet, and what the person has typed is kept.';

export async function reviewChanges(worktrees: Worktrees, call: ChangeCall, visits: Visits, signal: AbortSignal) {
  for (const key of ['plan', 'base', 'head', 'name', 'worktree'] as const) {
    if (call[key]?.trim() === '') throw new Failure('request', `"${key}" must not be empty.`);
  }
  const { base, head, staged, name } = call;
  if (head !== undefined && base === undefined) throw new Failure('request', '"head" needs a "base".');
  const plan = call.plan === undefined ? undefined : worktrees.findReview(call.plan);
  const folder = folderFor(worktrees, call.worktree, plan);
  requireWholeRepository(folder);
  const notes = call.notes?.trim() ? { text: call.notes, name: 'the notes' } : undefined;
  const planFile = plan && (plan.folder === folder ? plan.file : copyPlan(plan, folder));
  const asked = { base, head, staged, name, notes, plan: planFile };
  const round = submitChange({ ...asked, cwd: folder.root, host: folder.host() });
  return openRound({ ...round, folder, ifReplaced: REPLACED }, visits, signal);
}

/** It throws rather than guess, since the person would be shown other work than the agent's. */
function folderFor(worktrees: Worktrees, worktree?: string, plan?: ProjectFile): ProjectFolder {
  const { first, others } = worktrees;
  if (worktree !== undefined) return worktrees.find(worktree).folder;
  // A plan is often agreed in the first worktree and carried out in another, so one that lies there tells nothing.
  if (plan && plan.folder !== first) return plan.folder;
  if (others.length === 0) return first;
  throw new Failure('request', [
    'This repository has several worktrees. Give the one that you work in as "worktree":',
    ...[first, ...others].map(({ root }) => `- ${root}`),
  ]);
}

function requireWholeRepository({ root }: ProjectFolder): void {
  const top = projectRootOf(root, root);
  if (top === root) return;
  const reason = `A change is read from all of ${top}, and these tools may read only ${root}.`;
  throw new Failure('request', `${reason} Run the command verdict diff instead.`);
}
