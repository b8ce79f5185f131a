// Which of the project's files an approval rests on.

import { quietly } from '../../base/failure.ts';
import type { Host } from '../../base/host.ts';
import { resolveInProject } from '../../base/project.ts';
import type { ReviewDocument } from '../../document/document.ts';
import { changeOf } from '../../meaning/change.ts';
import { keptChange } from '../change/kept.ts';
import { referredFiles } from './referred-paths.ts';

/** A plan's refs name its kept text. Of a change's rounds only the last counts, with all its files, asked or not. */
export function filesToWatch(host: Host, chain: readonly ReviewDocument[], root: string | undefined) {
  const others = chain.filter(({ value }) => !changeOf(value));
  const { files, unfound } = referredFiles(host, others, root);
  const last = chain.findLast(({ value }) => changeOf(value));
  return { files: [...files, ...(last ? changedFiles(host, last, topOf(host, last) ?? root) : [])], unfound };
}

/** A change's paths start at the top of its repository, wherever the report is asked for. */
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
