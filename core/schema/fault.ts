import type { Path } from '../base/json-path.ts';
import { capitalize, quote } from '../base/text/words.ts';

/** One fault of shape, and what it does to the tolerant model. */
export interface ShapeFault {
  path: Path;
  part?: 'key';
  message: string;
  /** Values that cannot be used: each is left out, or replaced if it is required. */
  refuses?: Path[];
  /** Values that are of the right type and stay, but that no rule should build on. */
  doubts?: Path[];
  /** The right name of a key, where its value is sure enough to belong there that it is checked as that. */
  meant?: string;
  /** It lies under a key of the wrong name, which has to be mended first. */
  isUnderWrongKey?: boolean;
}

/** What to call the value at a path: `"title"`, or `Entry 3 of "items"`. */
export function subjectOf(path: Path): string {
  const describe = (steps: Path): string => {
    const key = steps.at(-1);
    if (key === undefined) return 'the file';
    return typeof key === 'number' ? `entry ${key + 1} of ${describe(steps.slice(0, -1))}` : quote(key);
  };
  return capitalize(describe(path));
}

/** A path as code would write it: `billed[2].cost_usd`. */
export function fieldOf(path: Path): string {
  const steps = path.map((key) => {
    if (typeof key === 'number') return `[${key}]`;
    const quoted = quote(key);
    return /^"\w+"$/.test(quoted) ? `.${key}` : `[${quoted}]`;
  });
  return steps.join('').replace(/^\./, '');
}
