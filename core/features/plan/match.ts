// Which part of a revised plan continues which part of the one before. The surest signs are tried first.

import { groupBy } from '../../base/collections.ts';
import { withoutNumbering } from '../../meaning/plan-headings.ts';
import { likenesses, shareMostWords } from './likeness.ts';
import { INTRODUCTION, type Part } from './parts.ts';
import { bodyKey, textKey } from './sameness.ts';

/** Undefined for a part of which this sign says nothing. */
type Sign = (part: Part) => string | undefined;

const nameOf = (words: string) => withoutNumbering(words).toLowerCase();
const pathOf = ({ path }: Part) => path.map(nameOf).join('\n');
/** A heading that is only a number, such as "Step 2", names whatever comes second. */
const heading: Sign = ({ title, kind }) =>
  kind === 'prose' && title === INTRODUCTION ? undefined : nameOf(title) || undefined;
const headingInPlace: Sign = (part) => heading(part) && `${pathOf(part)}\n\n${heading(part)}`;

/** By the later part. */
export function matchParts<Earlier extends Part>(
  earlier: readonly Earlier[],
  later: readonly Part[],
): Map<Part, Earlier> {
  if (earlier.length === 0) return new Map();
  const matching = new Matching(earlier, later);
  matching.inOrder((part) => `${part.path.join('\n')}\n\n${textKey(part)}`);
  matching.whereUnique(headingInPlace);
  matching.whereUnique(textKey);
  matching.whereUnique((part) => bodyKey(part) || undefined);
  matching.whereUnique(heading);
  matching.byLikeness();
  matching.byNeighbour((was, now) => was === now);
  matching.inOrder(textKey);
  matching.inOrder((part) => `${part.path.join('\n')}\n\n${part.title}`);
  matching.byNeighbour(shareMostWords);
  return matching.found;
}

class Matching<Earlier extends Part> {
  readonly found = new Map<Part, Earlier>();
  private readonly taken = new Set<Part>();

  constructor(
    private readonly earlier: readonly Earlier[],
    private readonly later: readonly Part[],
  ) {}

  private join(was: Earlier | undefined, now: Part | undefined): void {
    if (!was || !now || this.taken.has(was) || this.found.has(now)) return;
    this.found.set(now, was);
    this.taken.add(was);
  }

  private left(): [Earlier[], Part[]] {
    return [this.earlier.filter((part) => !this.taken.has(part)), this.later.filter((part) => !this.found.has(part))];
  }

  /** Of several with one sign, the first goes with the first. */
  inOrder(sign: Sign): void {
    const [earlier, later] = this.left();
    const candidates = groupBy(earlier, sign);
    for (const [key, parts] of groupBy(later, sign)) {
      for (const [index, part] of parts.entries()) this.join(candidates.get(key)?.[index], part);
    }
  }

  /** Unique in the whole plan: the "Tests" of a new task are not those of a removed one. */
  whereUnique(sign: Sign): void {
    if (this.found.size === Math.min(this.earlier.length, this.later.length)) return;
    const candidates = groupBy(this.earlier, sign);
    for (const [key, [part, twin]] of groupBy(this.later, sign)) {
      const [was, other] = candidates.get(key) ?? [];
      if (key !== undefined && !twin && !other) this.join(was, part);
    }
  }

  byLikeness(): void {
    const [earlier, later] = this.left();
    if (earlier.length === 0 || later.length === 0) return;
    for (const alike of likenesses(earlier.map(textKey), later.map(textKey))) {
      this.join(earlier[alike.earlier], later[alike.later]);
    }
  }

  /** Just after a part that is matched, and under a heading that fits. */
  byNeighbour(fits: (was: string, now: string) => boolean): void {
    const following = new Map<Part | undefined, Earlier>(
      this.earlier.map((part, index) => [this.earlier[index - 1], part]),
    );
    for (const [index, part] of this.later.entries()) {
      const before = this.found.get(this.later[index - 1] as Part);
      const candidate = before && following.get(before);
      if (candidate && fits(nameOf(candidate.title), nameOf(part.title))) this.join(candidate, part);
    }
  }
}
