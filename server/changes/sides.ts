// Which two sides are compared, from what was asked for and from the chain so far.

import { type Base, type ChangeSoFar, type Compared, Failure, type KeptChange } from '../../core/index.ts';
import { count, quote, series } from '../../core/toolkit.ts';
import { shown } from '../files/disk.ts';
import { keptOverlay, loadOverlay, treeOf } from './base.ts';
import { sizesOf } from './blobs.ts';
import { blobOf, entriesBetween } from './entries.ts';
import { committedBeyond, headAt, isCommitted } from './history.ts';
import { recordedStartOf } from './plan-start.ts';
import { withArrivals } from './rebase.ts';
import type { Scratch } from './scratch.ts';
import { arrivalsSince } from './upstream.ts';

export interface Revisions {
  /** `A..B` and `A...B` name both sides, as they do for git. */
  base?: string;
  head?: string;
  staged?: boolean;
}

export interface Sides {
  compared: Compared;
  /** The id of the old side in the scratch repository. */
  tree: string;
  /** Whether the chain's change was accepted and committed, so that this is other work. */
  startsAnew?: boolean;
  warnings: string[];
}

/** `since` ends the label. */
type Start = Base & { since: string };

/** Dots beside a slash are a path's, as in `../src`. */
const RANGE = /^(.*?)(?<![./])(\.{2,3})(?![./])(.*)$/;

const short = (oid: string) => oid.slice(0, 7);

export const commitIn = ({ target }: Compared) =>
  target === 'working tree' || target === 'index' ? undefined : target;

export function sidesOf(scratch: Scratch, asked: Revisions, soFar: ChangeSoFar, branch: string | undefined): Sides {
  return new Choice(scratch, asked, branch).sides(soFar);
}

class Choice {
  private readonly repository;
  private readonly warnings: string[] = [];

  constructor(
    private readonly scratch: Scratch,
    private readonly asked: Revisions,
    private readonly branch: string | undefined,
  ) {
    this.repository = scratch.repository;
  }

  sides({ plan, last }: ChangeSoFar): Sides {
    const { base, head } = this.asked;
    const [, from, dots, to] = RANGE.exec(base ?? '') ?? [];
    if (head !== undefined) return this.between(base ?? 'HEAD', head, false);
    if (dots) return this.between(from || 'HEAD', to || 'HEAD', dots === '...');
    if (base !== undefined) return this.upToNow(this.forkFrom(base));

    const kept = last?.kept && this.isThere(last.kept.compared) ? last.kept : undefined;
    if (last?.isBegun && !last.kept && !plan) {
      this.warnings.push(
        `The files of ${shown(last.file)} are lost, and with them its base. Name one if commits were made since.`,
      );
    }
    if (plan) {
      const start = last?.isBegun && kept ? kept.compared : this.startOf(plan);
      return this.continued({ ...start, since: 'the plan was agreed' });
    }
    if (!kept || commitIn(kept.compared)) return this.upToNow(this.head);
    if (last?.isSettled && isCommitted(this.scratch, kept)) return this.after(kept);
    if (kept.compared.base === this.head.base && !kept.compared.overlay) return this.upToNow(this.head);
    if (last?.isBegun) return this.continued({ ...kept.compared, since: 'this review began' });
    if (kept.compared.base !== this.repository.emptyTree) {
      const earlier = short(kept.compared.base);
      this.warnings.push(`The unanswered round compared with ${earlier}. To do so again, name that as the base.`);
    }
    return this.upToNow(this.head);
  }

  /** Other work, after a change that was accepted and committed. */
  private after(accepted: KeptChange): Sides {
    const unseen = committedBeyond(this.scratch, accepted);
    const { base } = accepted.compared;
    if (unseen.length > 0) {
      const advice = `To review that too, name ${short(base)} as the base.`;
      this.warnings.push(
        [
          `Commits since the accepted change alter ${series(unseen, 'and', 4)}, which is not in this change.`,
          ...(base === this.repository.emptyTree ? [] : [advice]),
        ].join(' '),
      );
    }
    return { ...this.upToNow(this.head), startsAnew: true };
  }

  private get head(): Start {
    return { base: this.repository.head ?? this.repository.emptyTree, since: 'HEAD' };
  }

  private between(from: string, to: string, isFromFork: boolean): Sides {
    if (this.asked.staged)
      throw new Failure('request', 'Two revisions are compared as they are, so nothing is staged.');
    const target = this.repository.commitOf(to);
    const base = isFromFork ? this.mergeBase(from, to) : this.repository.commitOf(from);
    const named = (name: string, oid: string) => (oid.startsWith(name) ? short(oid) : `${name} (${short(oid)})`);
    const label = `From ${named(from, base)} to ${named(to, target)}`;
    return { compared: { base, target, label }, tree: base, warnings: [] };
  }

  private mergeBase(one: string, other: string): string {
    const [base] = this.repository.ask('merge-base', ...[one, other].map((name) => this.repository.commitOf(name)));
    if (base) return base;
    throw new Failure('request', [
      `${quote(one)} and ${quote(other)} have no commit in common.`,
      'Fetch the history that a shallow clone lacks, or name two revisions to compare them as they are.',
    ]);
  }

  private forkFrom(name: string): Start {
    if (name === 'HEAD') return this.head;
    const base = this.mergeBase(name, 'HEAD');
    return { base, since: base.startsWith(name) ? 'a commit' : name };
  }

  private isThere({ base }: Base): boolean {
    if (base === this.head.base || base === this.repository.emptyTree || this.repository.findCommit(base)) return true;
    this.warnings.push(`The change began at ${short(base)}, and this repository has no such commit.`);
    return false;
  }

  private startOf(plan: NonNullable<ChangeSoFar['plan']>): Base {
    const recorded = recordedStartOf(plan);
    if (recorded && this.isThere(recorded)) return recorded;
    this.warnings.push(
      'There is no record of the code as it was when the plan was agreed. What was uncommitted then is in this change too.',
    );
    return { base: headAt(this.repository, Date.parse(plan.agreedAt)) };
  }

  /** From an earlier start, with what came from upstream since. */
  private continued({ base, since, ...start }: Start): Sides {
    const { scratch } = this;
    const overlay = this.asked.staged ? undefined : this.loaded(start.overlay);
    const arrivals = arrivalsSince(this.repository, base, this.branch);
    const tree = arrivals.reduce(
      (one, arrived) => withArrivals(scratch, one, arrived),
      treeOf(scratch, { base, overlay }),
    );
    const tip = arrivals.at(-1)?.tip;
    if (!tip) return this.upToNow({ base, overlay, since }, tree);
    const commits = count(
      arrivals.reduce((sum, one) => sum + one.commits, 0),
      'commit',
    );
    this.warnings.push(`The change leaves out ${commits} from upstream, up to ${short(tip)}.`);
    const sides = this.upToNow(
      { base: tip, overlay: keptOverlay(scratch, entriesBetween(scratch, tip, tree)), since },
      tree,
    );
    // The warning reaches only the agent, and the reviewer must know as well.
    return {
      ...sides,
      compared: { ...sides.compared, label: `${sides.compared.label}, without ${commits} from upstream` },
    };
  }

  /** Without the files whose contents are kept on another machine, or no longer. */
  private loaded(overlay: Base['overlay']): Base['overlay'] {
    if (!overlay) return undefined;
    loadOverlay(this.scratch, overlay);
    const sizes = sizesOf(
      this.scratch,
      overlay.flatMap(({ version }) => blobOf(version) ?? []),
    );
    const lost = overlay.filter(({ version }) => blobOf(version) && !sizes.has(version?.oid ?? ''));
    if (lost.length === 0) return overlay;
    const paths = series(
      lost.map(({ path }) => path),
      'and',
      4,
    );
    this.warnings.push(
      `What was uncommitted in ${paths} before the change is not kept here, so it is in the change too.`,
    );
    return overlay.filter((one) => !lost.includes(one));
  }

  private upToNow({ base, overlay, since }: Start, tree = base): Sides {
    const { staged } = this.asked;
    const all = staged ? 'Everything staged' : 'Everything';
    const hasCommit = base !== this.repository.emptyTree;
    const when = since === 'a commit' ? short(base) : `${since}${hasCommit ? ` (${short(base)})` : ''}`;
    const label = since === 'HEAD' && !hasCommit ? `${all}, before the first commit` : `${all} since ${when}`;
    return {
      compared: { base, overlay, target: staged ? 'index' : 'working tree', label },
      tree,
      warnings: this.warnings,
    };
  }
}
