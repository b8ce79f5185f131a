import { Failure } from '../base/failure.ts';
import { resolveInProject } from '../base/project.ts';
import { refLinesOf } from '../base/text/ref-lines.ts';
import { quote } from '../base/text/words.ts';
import type { Workspace } from '../document/workspace.ts';
import type { ReviewView } from '../features/view/view.ts';
import { viewOf } from '../features/view/view.ts';
import { roundsAfter } from '../meaning/chains/chain.ts';
import { reviewsAnsweredBy } from '../meaning/chains/find.ts';
import { reviewNotFound } from './open.ts';

export interface OpenedView {
  /** The review, also when its feedback was named. */
  file: string;
  /** The last round of its chain. */
  latest: string;
  view: ReviewView;
}

export function openView(workspace: Workspace, file: string): OpenedView {
  const document = workspace.open(file);
  // Of several reviews that it may answer, any one shows the error that says so.
  const [review] = document.kind === 'review' ? [document] : reviewsAnsweredBy(workspace, document);
  if (!review) throw reviewNotFound(document);
  const latest = roundsAfter(workspace, review).at(-1) ?? review;
  return { file: review.file, latest: latest.file, view: viewOf(workspace, review) };
}

/** The file that a `ref` in `from` names, and the first of its lines, from 1, if it names any. */
export function resolveRef(workspace: Workspace, from: string, ref: string): { file: string; line?: number } {
  const { host } = workspace;
  const root = workspace.rootOf(from);
  if (!root) throw new Failure('request', "Open the project's folder to follow references into its code.");
  const { path, lines } = refLinesOf(ref) ?? { path: ref };
  const found = resolveInProject(host, root, path);
  if (found === 'outside') throw new Failure('content', `${quote(path, 200)} leads out of the workspace folder.`);
  if (found !== 'missing' && host.stat(found.file)?.type === 'file') return { file: found.file, line: lines?.from };
  throw new Failure('content', `The workspace folder has no file ${quote(path, 200)}.`);
}
