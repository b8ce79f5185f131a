// The headings of a plan from one version to the next.

const COUNTED = '(?:step|task|phase|part|stage|section|chunk|milestone|requirement|story)';
const NUMBER = '\\d+[a-z]?(?:\\.\\d+)*';
/** A number that nothing marks as numbering may be an amount, as in "3 retries". */
const NUMBERINGS = [
  new RegExp(`^${COUNTED} ${NUMBER}(?:\\s*[.:：)–—-]\\s*|\\s+|$)`, 'i'),
  new RegExp(`^${NUMBER}(?:[.:)]\\s+|[.)]?$|[、．]\\s*)`),
];

export function withoutNumbering(words: string): string {
  const numbering = NUMBERINGS.find((pattern) => pattern.test(words));
  if (numbering) return words.replace(numbering, '');
  // "2.1 Storage" is numbered, and "2.1 GB" is not.
  const [dotted] = /^\d+(?:\.\d+)+\s+/.exec(words) ?? [];
  return dotted && /^(?:\p{Lu}\p{Ll}{2}|\p{Lo})/u.test(words.slice(dotted.length)) ? words.slice(dotted.length) : words;
}

export function wordsOfHeadings(headings: readonly { words: string }[]): Set<string> {
  return new Set(headings.map(({ words }) => withoutNumbering(words)));
}

/** Where a part stands in one version of a plan, and all the headings of that version. */
interface Standing {
  under?: string;
  headings: ReadonlySet<string>;
}

/**
 * Whether it stands under another heading now: the same words mean something else under "Out of scope".
 * A heading that was only renamed is asked about once, and not in each part below it.
 */
export function isMove(was: Standing, now: Standing): boolean {
  const [from, to] = [was.under, now.under];
  if (from === to) return false;
  return from === undefined || to === undefined || now.headings.has(from) || was.headings.has(to);
}
