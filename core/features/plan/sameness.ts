// What counts as the same words. Numbering does not, since adding one step renumbers all that follow.

import { memoize } from '../../base/collections.ts';
import type { Part, PartHeading } from './parts.ts';

const COUNTED = '(?:step|task|phase|part|stage|section|chunk|milestone|requirement|story)';
const NUMBER = '\\d+[a-z]?(?:\\.\\d+)*';
/** A number that nothing marks as numbering may be an amount, as in "3 retries". */
const NUMBERINGS = [
  new RegExp(`^${COUNTED} ${NUMBER}(?:\\s*[.:：)–—-]\\s*|\\s+|$)`, 'i'),
  new RegExp(`^${NUMBER}(?:[.:)]\\s+|[.)]?$|[、．]\\s*)`),
];

/** As in "[ ] 2.1 Add the table". */
const TASK_NUMBER = /^(\[[ xX]\] )\d+\.(?:\d+\.?)* (?=[A-Z][a-z]{2}|[^ -~])/;

export function withoutNumbering(words: string): string {
  const numbering = NUMBERINGS.find((pattern) => pattern.test(words));
  if (numbering) return words.replace(numbering, '');
  // "2.1 Storage" is numbered, and "2.1 GB" is not.
  const [dotted] = /^\d+(?:\.\d+)+\s+/.exec(words) ?? [];
  return dotted && /^(?:\p{Lu}\p{Ll}{2}|\p{Lo})/u.test(words.slice(dotted.length)) ? words.slice(dotted.length) : words;
}

export const bodyKey = memoize(({ kind, body, definitions }: Part): string => {
  const [marker = ''] = (kind === 'step' && /^ *(?:\d+[.)]|[-*+]) */.exec(body)) || [];
  const unlisted = marker ? body.slice(marker.length).replace(new RegExp(`\\n {1,${marker.length}}`, 'g'), '\n') : body;
  const unnumbered = marker ? unlisted.replace(TASK_NUMBER, '$1') : unlisted;
  const lines = unnumbered.split('\n').map((line) => line.trimEnd());
  // A rule at the end only sets the part off from the next.
  if (/^(?:-{3,}|\*{3,}|_{3,})$/.test(lines.at(-1) ?? '') && !lines.at(-2)) lines.pop();
  return `${lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trimEnd()}\n${definitions}`.trimEnd();
});

export const textKey = memoize((part: Part): string => {
  const { heading } = part;
  const words = heading?.hasLink ? heading.markdown.replace(/^#+\s*/, '') : (heading?.words ?? '');
  return `${withoutNumbering(words)}\n${bodyKey(part)}`;
});

/** The words of every heading that these parts have. */
function headingsIn(parts: readonly Part[]): Set<string> {
  const headings = parts.flatMap(({ captions, heading }) => (heading ? [...captions, heading] : captions));
  return new Set(headings.map(({ words }) => withoutNumbering(words)));
}

/** Compares the parts of two versions of a plan. */
export class Versions {
  private readonly earlier: Set<string>;
  private readonly later: Set<string>;

  constructor(earlier: readonly Part[], later: readonly Part[]) {
    this.earlier = headingsIn(earlier);
    this.later = headingsIn(later);
  }

  isSame(was: Part, now: Part): boolean {
    const hasNewCaption = this.oldCaptionsOf(now).length < now.captions.length;
    return textKey(was) === textKey(now) && !hasNewCaption && !this.hasMoved(was, now);
  }

  /** A caption goes with whichever part comes first under it, so only one that is new to the plan is a change. */
  oldCaptionsOf({ captions }: Part): PartHeading[] {
    return captions.filter(({ words }) => this.earlier.has(withoutNumbering(words)));
  }

  /**
   * Whether it stands under another heading now: the same words mean something else under "Out of scope".
   * A heading that was only renamed is asked about once, and not in each part below it.
   */
  hasMoved(was: Part, now: Part): boolean {
    const [from, to] = [was, now].map(({ path }) => path.slice(-1).map(withoutNumbering)[0]);
    if (from === to) return false;
    return from === undefined || to === undefined || this.later.has(from) || this.earlier.has(to);
  }
}
