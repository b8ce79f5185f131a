// What the commits and the reflogs tell of a change that is under way.

import type { KeptChange } from '../../core/index.ts';
import { groupBy, indexBy } from '../../core/toolkit.ts';
import { treeOf } from './base.ts';
import { entriesBetween, entriesIn, RAW } from './entries.ts';
import { readable } from './paths.ts';
import type { Repository } from './repository.ts';
import { asLines } from './run-git.ts';
import type { Scratch } from './scratch.ts';

/** The commit that was checked out at a time, which is in milliseconds. The empty tree, before the first. */
export function headAt(repository: Repository, time: number): string {
  if (!repository.head) return repository.emptyTree;
  const seconds = Math.floor(time / 1000);
  const moves = repository.log('-g', '--date=unix', '--format=%H %gd', 'HEAD').map((line) => line.split(/ .*\{|\}/));
  const [logged] = moves.find(([, at]) => Number(at) <= seconds) ?? [];
  // A fresh clone has no reflog of that time.
  const dated = () => repository.ask('rev-list', '-1', '--first-parent', `--min-age=${seconds}`, 'HEAD', '--')[0];
  return logged ?? dated() ?? repository.emptyTree;
}

/** The files that commits since its base have left otherwise than this change has them. */
export function committedBeyond(scratch: Scratch, { compared, files }: KeptChange): string[] {
  const { base, leftOut } = compared;
  const since = (tree: string) => entriesBetween(scratch, tree, scratch.repository.head, { leftOut });
  const accepted = indexBy(files, ({ path }) => path);
  const renamed = new Set(files.map(({ formerPath }) => formerPath));
  const committed = new Set(since(base).map(({ path }) => path));
  return since(treeOf(scratch, compared)).flatMap(({ path: gitPath, after }) => {
    const path = readable(gitPath);
    const own = accepted.get(path)?.after;
    const isAsAccepted =
      (accepted.has(path) || renamed.has(path)) && own?.oid === after?.oid && own?.mode === after?.mode;
    return committed.has(gitPath) && !isAsAccepted ? path : [];
  });
}

/** Whether commits since its base hold files of this change, and each of those as the change has it. */
export function isCommitted(scratch: Scratch, { compared, files }: KeptChange): boolean {
  const { repository } = scratch;
  if (!repository.head || repository.head === compared.base) return false;
  const commits = repository.ask('rev-list', '--no-merges', repository.head, ...repository.notIn(compared.base), '--');
  const raw = scratch.git(['diff-tree', '--stdin', '--root', '--no-commit-id', '-r', ...RAW], {
    input: asLines(commits),
  });
  const history = groupBy(entriesIn(raw), ({ path }) => readable(path));
  const touched = files.filter(({ path }) => history.has(path));
  return (
    touched.length > 0 &&
    touched.every(({ path, after }) => history.get(path)?.some((one) => one.after?.oid === after?.oid))
  );
}
