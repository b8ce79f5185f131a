import { dirname, join, relative, resolve, sep } from 'node:path';
import { Failure, quietly, Service, VERDICT_FOLDER } from '../../core/index.ts';
import { shown } from '../files/disk.ts';
import { projectRootOf } from '../files/own-folders.ts';
import { asArgument, workspaceAt } from './call.ts';
import { adviceOnMarkdown } from './markdown-advice.ts';

/** The full path of a command's REVIEW. */
export function reviewNamed(given: string): string {
  const file = resolve(given);
  const advice = adviceOnMarkdown(given);
  if (!advice) return file;
  const round = quietly(() => lastRoundOf(file));
  throw new Failure('request', [advice, ...(round ? [`Or name its last round: ${asArgument(shown(round))}`] : [])]);
}

function lastRoundOf(plan: string): string | undefined {
  const root = projectRootOf(dirname(plan));
  const [workspace, folder] = [workspaceAt(root), join(root, VERDICT_FOLDER)];
  const path = relative(root, plan).replaceAll(sep, '/');
  const service = new Service(workspace);
  const origin = workspace
    .filesIn(folder)
    .reviews.filter(({ subtitle }) => subtitle === path)
    .map(({ file }) => service.planOrigin(file))
    .find((found) => found?.path === path);
  return origin && service.lastPlanRound(folder, origin.stem);
}
