// A change's rounds are kept in its own worktree, so a plan that was agreed in another is brought there.

import * as path from 'node:path';
import { Failure, readText, VERDICT_FOLDER } from '../../core/index.ts';
import { makeVerdictFolder } from '../files/own-folders.ts';
import { makeFolder } from '../plans/submit.ts';
import type { ProjectFile, ProjectFolder } from './project-folder.ts';

/** Gives the copy of the round that was named. It replaces no file. */
export function copyPlan({ folder: from, file }: ProjectFile, to: ProjectFolder): string {
  const [source, target] = [from.host(), to.host()];
  const route = path.relative(from.root, path.dirname(file));
  const copyOf = (original: string) => path.join(to.root, route, path.basename(original));
  const service = from.service();
  // This refuses a plan without a go-ahead, whose copy would soon be out of date.
  service.changeSoFar({ name: '', plan: file, folder: path.dirname(file) });
  const { reviews } = service.check([file]);
  const isOfChain = (name: string) => reviews.some(({ id }) => name.replace(/^\./, '').startsWith(`${id}.`));
  const copies = source
    .list(path.dirname(file))
    // The record of the code at the go-ahead is true only of its own worktree.
    .filter(({ name, isFolder }) => !isFolder && isOfChain(name) && !name.endsWith('.start'))
    .map(({ name }) => ({ copy: copyOf(name), text: readText(source, path.join(path.dirname(file), name)) }));

  const withoutReturns = (text: string) => text.replaceAll('\r\n', '\n');
  const clash = copies.find(
    ({ copy, text }) => target.stat(copy) && withoutReturns(readText(target, copy)) !== withoutReturns(text),
  );
  if (clash) {
    const advice = `If that is the plan which you carried out, give "plan": ${JSON.stringify(copyOf(file))}.`;
    throw new Failure('request', `The plan cannot be brought to this worktree, as ${clash.copy} differs. ${advice}`);
  }
  if (route === VERDICT_FOLDER) makeVerdictFolder(to.root);
  else makeFolder(path.join(to.root, route), to.root);
  for (const { copy, text } of copies) if (!target.stat(copy)) target.create(copy, text);
  return copyOf(file);
}
