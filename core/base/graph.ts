import { groupBy } from './collections.ts';

export interface Link {
  from: string;
  to: string;
}

export class Graph<L extends Link = Link> {
  private readonly leaving: Map<string, L[]>;
  private readonly entering: Map<string, L[]>;

  constructor(links: readonly L[]) {
    this.leaving = groupBy(links, (link) => link.from);
    this.entering = groupBy(links, (link) => link.to);
  }

  outOf(id: string): readonly L[] {
    return this.leaving.get(id) ?? [];
  }

  into(id: string): readonly L[] {
    return this.entering.get(id) ?? [];
  }

  /** The starts and all that follows them, nearest first. */
  reachedFrom(starts: Iterable<string>): Set<string> {
    const reached = new Set(starts);
    for (const id of reached) for (const link of this.outOf(id)) reached.add(link.to);
    return reached;
  }

  leadingTo(ends: Iterable<string>): Set<string> {
    const leading = new Set(ends);
    for (const id of leading) for (const link of this.into(id)) leading.add(link.from);
    return leading;
  }

  /**
   * Where each cut-off stretch begins, with the number of `ids` behind it.
   * One missing arrow strands everything after it, and is still one fault.
   */
  cutOff(starts: Iterable<string>, ids: readonly string[]): Map<string, number> {
    const seen = this.reachedFrom(starts);
    const stranded = new Set(ids.filter((id) => !seen.has(id)));
    const isHead = (id: string) => !this.into(id).some((link) => stranded.has(link.from));
    const heads = new Map<string, number>();
    for (const head of [...[...stranded].filter(isHead), ...stranded]) {
      if (seen.has(head)) continue;
      const stretch = new Set([head]);
      for (const id of stretch) {
        seen.add(id);
        for (const link of this.outOf(id)) if (!seen.has(link.to)) stretch.add(link.to);
      }
      heads.set(head, [...stretch].filter((id) => stranded.has(id)).length - 1);
    }
    return heads;
  }
}
