// What a person who names nothing to compare may mean.

import { type Compared, quietly, VERDICT_FOLDER } from '../../core/index.ts';
import type { ComparisonOffer } from '../../core/messages.ts';
import { count } from '../../core/toolkit.ts';
import { entriesBetween } from './entries.ts';
import type { Repository } from './repository.ts';
import { withScratch } from './scratch.ts';
import { stageWorkingTree } from './working-tree.ts';

const TRUNKS = ['main', 'master'];

/** The likeliest first. `underWay` is what the branch's review compares, if that is answered and not yet settled. */
export function offersIn(repository: Repository, underWay?: Compared): ComparisonOffer[] {
  const whole = asBefore(repository, underWay);
  const offers = [whole, ...uncommitted(repository, whole && 'HEAD'), branch(repository), lastCommit(repository)];
  return offers.filter((offer) => offer !== undefined);
}

/** Commits may have been made since. A later round that names no base still holds them. */
function asBefore({ head, emptyTree }: Repository, underWay: Compared | undefined): ComparisonOffer | undefined {
  if (underWay?.target !== 'working tree' || [head, emptyTree].includes(underWay.base)) return undefined;
  const description = `everything since ${underWay.base.slice(0, 7)}`;
  return { label: 'The change that is under review', description, comparison: {}, isLikely: true };
}

function uncommitted(repository: Repository, named: string | undefined): (ComparisonOffer | undefined)[] {
  const base = repository.head ?? repository.emptyTree;
  const leftOut = [VERDICT_FOLDER];
  const [staged, all] = withScratch(repository, (scratch) => {
    const entries = () => entriesBetween(scratch, base, undefined, { renames: true, leftOut });
    // An index with conflicts has nothing to offer, while the working tree still has.
    const inIndex = quietly(entries) ?? [];
    stageWorkingTree(scratch, leftOut);
    return [inIndex, entries()];
  });
  const offer = (label: string, { length }: unknown[], comparison: ComparisonOffer['comparison']) =>
    length > 0 ? { label, description: count(length, 'file'), comparison, isLikely: true } : undefined;
  const isAllStaged = JSON.stringify(staged) === JSON.stringify(all);
  return [
    offer('Uncommitted changes', all, { base: named }),
    offer('Staged changes', isAllStaged ? [] : staged, { base: named, staged: true }),
  ];
}

function branch(repository: Repository): ComparisonOffer | undefined {
  const ofOrigin = repository.ask('symbolic-ref', '-q', '--short', 'refs/remotes/origin/HEAD');
  const base = [...ofOrigin, ...TRUNKS].find((name) => repository.findCommit(name));
  const commits = base && repository.head ? Number(repository.ask('rev-list', '--count', `${base}..HEAD`, '--')[0]) : 0;
  const description = `${count(commits, 'commit')}, and what is not committed`;
  return commits > 0 ? { label: `Since ${base}`, description, comparison: { base }, isLikely: true } : undefined;
}

function lastCommit(repository: Repository): ComparisonOffer | undefined {
  if (!repository.findCommit('HEAD~1')) return undefined;
  const [description = ''] = repository.ask('log', '-1', '--no-show-signature', '--format=%s');
  return { label: 'The last commit', description, comparison: { base: 'HEAD~1', head: 'HEAD' }, isLikely: false };
}
