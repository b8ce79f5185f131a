const LONGEST = 40;
/** With a hyphen after one of these, a long name would be taken for a key, and fail the check. */
const KEY_PREFIX = /\b(sk|xox[abpr])-/g;

/** Small Latin letters and digits, joined. Empty if the words have none. */
export function slugOf(words: string): string {
  const plain = words
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/[\u0300-\u036f'’]/g, '');
  const slug = (plain.match(/[a-z0-9]+/g) ?? []).join('-');
  const short = slug.length <= LONGEST ? slug : slug.slice(0, LONGEST + 1).replace(/-[^-]*$|.$/, '');
  return short.replace(KEY_PREFIX, '$1.');
}
