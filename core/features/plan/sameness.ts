// What counts as the same words. Numbering does not, since adding one step renumbers all that follow.

import { memoize } from '../../base/collections.ts';
import { isMove, withoutNumbering, wordsOfHeadings } from '../../meaning/plan-headings.ts';
import type { Part, PartHeading } from './parts.ts';

/** As in "[ ] 2.1 Add the table". */
const TASK_NUMBER = /^(\[[ xX]\] )\d+\.(?:\d+\.?)* (?=[A-Z][a-z]{2}|[^ -~])/;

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
  return wordsOfHeadings(parts.flatMap(({ captions, heading }) => (heading ? [...captions, heading] : captions)));
}

/** The words of the heading that a part stands under. */
export const parentOf = ({ path }: Part): string | undefined => path.slice(-1).map(withoutNumbering)[0];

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

  hasMoved(was: Part, now: Part): boolean {
    return isMove({ under: parentOf(was), headings: this.earlier }, { under: parentOf(now), headings: this.later });
  }
}
