// From the workspace's repositories to the round of a change.

import * as path from 'node:path';
import { isInside, quietly, Service, VERDICT_FOLDER } from '../../../core/index.ts';
import type { ComparisonOffer, Requests } from '../../../core/messages.ts';
import { offersIn } from '../../changes/offers.ts';
import { Repository } from '../../changes/repository.ts';
import { submitChange } from '../../changes/submit.ts';
import { disk } from '../../files/disk.ts';
import { projectRootOf } from '../../files/own-folders.ts';
import { fileOf, uriOf } from '../../files/uris.ts';
import type { EditorFiles } from '../editor-files.ts';
import { inbox } from './inbox.ts';
import { withUri } from './with-uri.ts';

const hasGit = (folder: string) => !!quietly(() => disk.stat(path.join(folder, '.git')));

/** As Source Control finds them: around each workspace folder, and directly in it. */
export function repositories(files: EditorFiles, { around }: Requests['verdict/repositories'][0]): string[] {
  const foldersIn = (root: string) => (quietly(() => disk.list(root)) ?? []).map(({ name }) => path.join(root, name));
  const tops = around
    ? [projectRootOf(fileOf(around), fileOf(around))]
    : files.roots.flatMap((root) => [projectRootOf(root, root), ...foldersIn(root)]);
  return [...new Set(tops.filter(hasGit))].sort().map(uriOf);
}

export async function comparisons(files: EditorFiles, params: Requests['verdict/comparisons'][0]) {
  const repository = new Repository(fileOf(params.repository));
  const { root } = repository;
  const named = { name: repository.branch() ?? 'HEAD', folder: path.join(root, VERDICT_FOLDER) };
  const plans = await planOffers(files, repository);
  const { last } = quietly(() => new Service(files.workspace()).changeSoFar(named)) ?? {};
  return [...plans, ...offersIn(repository, last?.isBegun && !last.isSettled ? last.kept?.compared : undefined)];
}

/** The plans that went ahead, newest first, until their change is accepted and committed. */
async function planOffers(files: EditorFiles, { root, head }: Repository): Promise<ComparisonOffer[]> {
  const isHere = (file: string) => isInside(path, root, file) && projectRootOf(file, root) === root;
  const madeAt = (uri: string) => {
    const round = files.get(uri);
    return (round?.kind === 'review' && round.value.createdAt) || '';
  };
  const baseOf = (round: string) => {
    const named = { name: '', plan: round, folder: path.dirname(round) };
    return quietly(() => new Service(files.workspace()).changeSoFar(named))?.last?.kept?.compared.base;
  };
  return [...(await inbox(files)), ...chainsAboveWorkspace(files, path.join(root, VERDICT_FOLDER))]
    .filter(({ hasAgreedPlan, last }) => hasAgreedPlan && isHere(fileOf(last.uri)))
    .filter(({ change, last }) => !change?.isAccepted || baseOf(fileOf(last.uri)) === head)
    .sort((a, b) => madeAt(b.last.uri).localeCompare(madeAt(a.last.uri)))
    .map(({ last }) => ({
      label: `Against the plan “${last.title}”`,
      description: 'everything since it was agreed',
      comparison: { plan: last.uri },
      isLikely: true,
    }));
}

/** The rounds lie at the top of the repository, also when the workspace is one of its folders. */
function chainsAboveWorkspace(files: EditorFiles, folder: string) {
  if (files.rootOf(folder)) return [];
  const workspace = files.workspace();
  const service = new Service(workspace);
  return service
    .families(workspace.filesIn(folder).reviews)
    .flatMap((family) => service.inbox(family).chains)
    .map((chain) => ({ ...chain, last: withUri(files, chain.last) }));
}

export function reviewChange({ repository, plan, ...revisions }: Requests['verdict/change'][0]) {
  const { file, warnings } = submitChange({ ...revisions, cwd: fileOf(repository), plan: plan && fileOf(plan) });
  return { file, warnings };
}
