// Which commits came from upstream since a change began: those that the trunk or the tracked branch has, and that
// were not made here for this change.

import type { Repository } from './repository.ts';

export interface Arrivals {
  /** The newest commit that HEAD shares with upstream. */
  tip: string;
  /** What they changed, oldest first. */
  ranges: { from: string; to: string }[];
  commits: number;
}

const TRUNKS = ['main', 'master', 'trunk', 'develop'];
/** It stays the same through a rebase. */
const IDENTITY = '%ae %at %s';
const MADE_HERE = /^(?:commit|cherry-pick|revert|am)\b/;

export function arrivalsSince(repository: Repository, base: string, branch: string | undefined): Arrivals[] {
  const { head } = repository;
  if (!head || head === base || base === repository.emptyTree) return [];
  const refs = upstreamRefs(repository, branch);
  const tips = refs.length > 0 ? repository.ask('merge-base', '--all', head, ...refs) : [];
  let own: Set<string> | undefined;
  return tips.flatMap((tip): Arrivals | [] => {
    const commits = repository
      .log('--no-merges', '--topo-order', '--reverse', `--format=%H%x00%P%x00${IDENTITY}`, tip, `^${base}`)
      .map((line) => line.split('\0') as [id: string, parent: string, identity: string]);
    if (commits.length === 0) return [];
    own ??= madeHere(repository, refs, branch);
    const foreign = commits.filter(([, , identity]) => !own?.has(identity));
    if (foreign.length === 0) return [];
    const [fork = repository.emptyTree] = repository.ask('merge-base', base, tip);
    const each = foreign.map(([to, from]) => ({ from: from || repository.emptyTree, to }));
    return { tip, ranges: each.length < commits.length ? each : [{ from: fork, to: tip }], commits: each.length };
  });
}

function upstreamRefs(repository: Repository, branch: string | undefined): string[] {
  const own = `refs/heads/${branch}`;
  const trunks = [...TRUNKS, 'HEAD'].flatMap((name) => [`refs/heads/${name}`, `refs/remotes/*/${name}`]);
  const listed = repository.ask('for-each-ref', '--format=%(refname) %(upstream) %(upstream:track)', own, ...trunks);
  return listed.flatMap((line) => {
    const [name = '', tracked, state] = line.split(' ');
    if (name !== own) return name;
    return tracked && state !== '[gone]' ? tracked : [];
  });
}

/** A commit on the local trunk is upstream's, unless this branch was started from it. */
function madeHere(repository: Repository, upstream: readonly string[], branch: string | undefined): Set<string> {
  const moves = repository
    .log('-g', `--format=%gD%x00%gs%x00%H%x00${IDENTITY}`, 'HEAD', '--glob=refs/heads')
    .map((line) => line.split('\0') as [selector: string, action: string, id: string, identity: string])
    .map(([selector, action, id, identity]) => ({ ref: selector.replace(/@\{.*/, ''), action, id, identity }));
  const made = moves.filter(({ action }) => MADE_HERE.test(action));
  const start = moves.findLast(({ ref }) => ref === `refs/heads/${branch}`)?.id;
  const trunks = upstream.filter((ref) => ref.startsWith('refs/heads/'));
  const later = new Set(start && trunks[0] ? repository.ask('rev-list', ...trunks, `^${start}`, '--') : []);
  const onTrunk = new Set(made.filter(({ ref, id }) => trunks.includes(ref) && later.has(id)).map(({ id }) => id));
  return new Set(made.filter(({ id }) => !onTrunk.has(id)).map(({ identity }) => identity));
}
