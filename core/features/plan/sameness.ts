// What counts as the same words. Numbering does not, since adding one step renumbers all that follow.

import { memoize } from '../../base/collections.ts';
import type { Part } from './parts.ts';

const COUNTED = '(?:step|task|phase|part|stage|section|chunk|milestone|requirement|story)';
const NUMBER = '\\d+[a-z]?(?:\\.\\d+)*';
/** A number that nothing marks as numbering may be an amount, as in "3 retries". */
const NUMBERINGS = [
  new RegExp(`^${COUNTED} ${NUMBER}(?:\\s*[.:：)–—-]\\s*|\\s+|$)`, 'i'),
  new RegExp(`^${NUMBER}(?:[.:)]\\s+|[.)]?$|[、．]\\s*)`),
  /^\d+(?:\.\d+)+\s+(?=\p{Lu}\p{Ll}{2}|\p{Lo})/u,
];

export function withoutNumbering(words: string): string {
  const numbering = NUMBERINGS.find((pattern) => pattern.test(words));
  return numbering ? words.replace(numbering, '') : words;
}

export const bodyKey = memoize(({ kind, body, definitions }: Part): string => {
  const [marker = ''] = (kind === 'step' && /^ *(?:\d+[.)]|[-*+]) */.exec(body)) || [];
  const unlisted = marker ? body.slice(marker.length).replace(new RegExp(`\\n {1,${marker.length}}`, 'g'), '\n') : body;
  const lines = unlisted.split('\n').map((line) => line.trimEnd());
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
export function headingsIn(parts: readonly Part[]): Set<string> {
  const headings = parts.flatMap(({ captions, heading }) => (heading ? [...captions, heading] : captions));
  return new Set(headings.map(({ words }) => withoutNumbering(words)));
}

/** A caption goes with whichever part comes first under it, so only one that is new to the plan is a change. */
export function isSame(was: Part, now: Part, earlierHeadings: ReadonlySet<string>): boolean {
  return (
    textKey(was) === textKey(now) && now.captions.every(({ words }) => earlierHeadings.has(withoutNumbering(words)))
  );
}
