// From a Markdown file to its rounds, and back. A chain travels as the URI that its files begin with.

import * as path from 'node:path';
import { quietly, Service } from '../../../core/index.ts';
import type { PlanBehind, Requests } from '../../../core/messages.ts';
import { confine } from '../../files/confined-disk.ts';
import { disk } from '../../files/disk.ts';
import { makeVerdictFolder, projectRootOf } from '../../files/own-folders.ts';
import { fileOf, isOnDisk, uriOf } from '../../files/uris.ts';
import { rootFor } from '../../plans/submit.ts';
import type { EditorFiles } from '../editor-files.ts';
import { SavedWorkspace } from '../saved-workspace.ts';

const MARKDOWN_NAME = /\.(?:md|markdown|mdx)$/i;

/** What stands for the folder that a command would run in. */
const folderFor = (files: EditorFiles, file: string) => files.rootOf(file) ?? files.roots.at(-1) ?? path.dirname(file);

const rootOfRound = (files: EditorFiles, file: string) => projectRootOf(path.dirname(file), folderFor(files, file));

export function reviewPlan(files: EditorFiles, { uri, text }: Requests['verdict/plan'][0]) {
  const file = fileOf(uri);
  const ownRound = file.replace(/\.plan\.md$/, '.review.json');
  if (ownRound !== file && files.get(uriOf(ownRound))) return { file: ownRound, warnings: [] };

  const root = rootFor(file, folderFor(files, file));
  const request = { text, file, root, folder: makeVerdictFolder(root), waitsForUnsent: true };
  const service = new Service(new SavedWorkspace(files, root));
  const round = service.plan(request);
  return { file: round.file, chain: planBehind(files, service, round.file)?.chain, warnings: round.warnings };
}

export function followEdit(files: EditorFiles, { uri, chain, ...edit }: Requests['verdict/editPlan'][0]) {
  const start = fileOf(chain);
  const root = rootOfRound(files, start);
  const request = { ...edit, file: fileOf(uri), root, folder: path.dirname(start), stem: path.basename(start) };
  const round = new Service(new SavedWorkspace(files, root)).followPlanEdit(request);
  return round === undefined ? null : files.uriOf(round);
}

export function lastRound(files: EditorFiles, { chain }: Requests['verdict/lastRound'][0]) {
  const start = fileOf(chain);
  const round = new Service(files.workspace()).lastPlanRound(path.dirname(start), path.basename(start));
  return round === undefined ? null : files.uriOf(round);
}

export function planBehind(files: EditorFiles, service: Service, review: string): PlanBehind | undefined {
  const origin = isOnDisk(review) ? service.planOrigin(review) : undefined;
  if (!origin) return undefined;
  const { stem, text, path: named = '' } = origin;
  // Anyone may have written a review, and what it names here would be copied into its next round.
  const file = MARKDOWN_NAME.test(named) ? quietly(() => confine(rootOfRound(files, review), named)) : undefined;
  const markdown = file && quietly(() => disk.stat(file))?.type === 'file' ? uriOf(file) : undefined;
  return { chain: uriOf(path.join(path.dirname(review), stem)), markdown, text };
}
