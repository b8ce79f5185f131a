// Which files each step of a plan claims. A plan also names files that it only reads, sums up or rules out.

import { withoutNumbering } from '../../meaning/plan-headings.ts';
import { type Naming, type PathIndex, withoutFences } from './named-paths.ts';
import type { Step } from './steps.ts';

/** A line such as "- Modify: `src/a.js`". */
const LISTING =
  /^[ \t>*+\d.)-]*(?:create|add|new|modify|edit|update|change|delete|remove|rename|move|test|files?)\b[\w ]{0,20}\**:.*/gim;
const BACKGROUND =
  /^(?:introduction|context|background|overview|summary|goals?|references?|notes|risks|verification|self-review\b.*|(?:\w+ )?constraints)$/i;
const RULED_OUT = /^(?:out of scope|not in scope|non-?goals|future work|what we(?:['’]re| are) not doing)$/i;

/** Added to a file's rank: a numbered step comes before a list of all files, and a step that lists it before any other. */
const LATER = { unnumbered: 0.5, unlisted: 0.25 };

export interface Claim extends Naming {
  /** The changed files that it lists, or else all that it names. `others` are those of the rest. */
  touched: string[];
}

export function claimsOf(steps: readonly Step[], index: PathIndex): Map<Step, Claim> {
  return new Map(steps.map((step) => [step, claimOf(step, index, steps.length > 1)]));
}

function claimOf({ title, markdown }: Step, index: PathIndex, isOneOfMany: boolean): Claim {
  const words = withoutNumbering(title);
  if (RULED_OUT.test(words)) return { files: new Map(), others: [], touched: [] };
  const named = index.namedIn(`${title}\n\n${markdown}`);
  const listed = index.namedIn((withoutFences(markdown).match(LISTING) ?? []).join('\n'));
  const files = new Map(
    [...named.files].map(([path, rank]) => [
      path,
      rank + (words === title ? LATER.unnumbered : 0) + (listed.files.has(path) ? 0 : LATER.unlisted),
    ]),
  );
  if (listed.files.size + listed.others.length > 0)
    return { files, others: listed.others, touched: [...listed.files.keys()] };
  return { files, others: isOneOfMany && BACKGROUND.test(words) ? [] : named.others, touched: [...files.keys()] };
}
