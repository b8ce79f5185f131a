// Which of the project's files an approval rests on.

import { quietly } from '../../base/failure.ts';
import type { Host } from '../../base/host.ts';
import { resolveInProject } from '../../base/project.ts';
import type { ReviewDocument } from '../../document/document.ts';
import { changeOf } from '../../meaning/change.ts';
import { madeFrom } from '../../meaning/plan.ts';
import { keptChange } from '../change/kept.ts';
import { referredFiles } from './referred-paths.ts';

/** A plan's refs name its kept text. Of a change's rounds only the last counts, with all its files, asked or not. */
export function filesToWatch(host: Host, chain: readonly ReviewDocument[], root: string | undefined) {
  const last = chain.findLast(({ value }) => madeFrom(value));
  const top = (last && topOf(host, last)) ?? root;
  const others = chain.filter(({ value }) => !changeOf(value));
  const { files, unfound } = referredFiles(host, others, top);
  return { files: [...files, ...(last ? changedFiles(host, last, top) : [])], unfound };
}

/** The paths in a plan's or a change's round start at the top of its repository, wherever the report is asked for. */
function topOf(host: Host, { file }: ReviewDocument): string | undefined {
  const { dirname, join } = host.path;
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    if (quietly(() => host.stat(join(folder, '.git')))) return folder;
  }
  return undefined;
}

/** None, unless it is the working tree that was accepted. */
function changedFiles(host: Host, review: ReviewDocument, top: string | undefined): string[] {
  const kept = keptChange(host, review);
  if (top === undefined || !kept || 'fault' in kept || kept.compared.target !== 'working tree') return [];
  return kept.files.flatMap(({ path }) => {
    const found = resolveInProject(host, top, path);
    return typeof found === 'string' ? [] : found.file;
  });
}
