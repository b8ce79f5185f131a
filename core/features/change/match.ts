// Which file and part of the round before each one continues.

import { groupBy, indexBy, memoize } from '../../base/collections.ts';
import { type ChangedFile, type ChangePart, type KeptChange, linesOf } from '../../meaning/change.ts';
import { withoutNumbering } from '../../meaning/plan-headings.ts';
import type { Laid } from './layout.ts';
import { hunkLinesOf } from './patch.ts';

const LEAST_SHARED = 0.5;
/** Likeness compares each pair, so it is tried only while they are few. */
const MOST_PAIRS = 10_000;

/** Pairs what is left of two lists by one key after another, where just one on each side has it. */
function paired<Now, Was>(
  all: readonly Now[],
  earlier: readonly Was[],
  keys: [(now: Now) => unknown, (was: Was) => unknown][],
) {
  const pairs = new Map<Now, Was>();
  const left = new Set(earlier);
  for (const [keyOfNow, keyOfWas] of keys) {
    const candidates = groupBy(left, keyOfWas);
    for (const [key, [now, twin]] of groupBy(
      all.filter((one) => !pairs.has(one)),
      keyOfNow,
    )) {
      const [was, otherTwin] = candidates.get(key) ?? [];
      if (key === undefined || !now || !was || twin || otherTwin) continue;
      pairs.set(now, was);
      left.delete(was);
    }
  }
  return { pairs, left };
}

export const originOf = ({ before, formerPath, path }: ChangedFile) => before && (formerPath ?? path);
const pathOf = ({ path }: ChangedFile) => path;
const contentOf = ({ after }: ChangedFile) => after?.oid;
const BY_PLACE: [(now: ChangedFile) => unknown, (was: ChangedFile) => unknown][] = [
  [pathOf, pathOf],
  [originOf, originOf],
  [originOf, pathOf],
];
const linesIn = memoize(
  ({ after }: ChangedFile) =>
    new Set(
      linesOf(after?.text)
        .map((line) => line.trim())
        .filter(Boolean),
    ),
);

/**
 * From each file to the one that it was. Git sees no rename of a file that the change added or rewrote, so a deleted
 * file is matched last: what was judged in it may be in an added one.
 */
export function matchFiles<Was extends ChangedFile>(
  earlier: readonly Was[],
  files: readonly ChangedFile[],
): Map<ChangedFile, Was> {
  const [present, deleted] = [files.filter(({ after }) => after), files.filter(({ after }) => !after)];
  const { pairs, left } = paired<ChangedFile, Was>(present, earlier, [...BY_PLACE, [contentOf, contentOf]]);
  const unmatched = present.filter((file) => !pairs.has(file) && !file.before);
  for (const now of unmatched.length * left.size > MOST_PAIRS ? [] : unmatched) {
    const shareOf = (was: Was) => {
      const shared = [...linesIn(now)].filter((line) => linesIn(was).has(line)).length;
      return shared / Math.max(1, linesIn(now).size, linesIn(was).size);
    };
    const [was] = [...left].filter((one) => shareOf(one) > LEAST_SHARED).sort((a, b) => shareOf(b) - shareOf(a));
    if (!was) continue;
    pairs.set(now, was);
    left.delete(was);
  }
  return new Map([...pairs, ...paired<ChangedFile, Was>(deleted, [...left], BY_PLACE).pairs]);
}

export function matchParts(
  earlier: KeptChange,
  parts: readonly Laid[],
  files: readonly ChangedFile[],
): Map<Laid, ChangePart> {
  const formerPaths = new Map([...matchFiles(earlier.files, files)].map(([now, was]) => [now.path, was.path]));
  const formerPathOf = (path = '') => formerPaths.get(path) ?? '';
  const headingOf = ({ kind, title }: Laid) => (kind === 'notes' ? withoutNumbering(title) : undefined);
  const idOf = ({ kind, id }: Laid) => (kind === 'step' ? id : undefined);
  const firstFileOf = ({ kind, paths: [path] }: Laid, named = (same: string) => same) =>
    path && `${kind} ${named(path)}`;
  const wordsOf = ({ kind, markdown }: Laid) => (kind === 'notes' ? markdown : undefined);
  return paired<Laid, ChangePart>(parts, earlier.parts, [
    [idOf, idOf],
    [headingOf, headingOf],
    [(part) => firstFileOf(part, formerPathOf), (part) => firstFileOf(part)],
    [wordsOf, wordsOf],
  ]).pairs;
}

const editedLinesOf = ({ before, after, edits }: ChangedFile) => {
  const [older, newer] = [linesOf(before?.text), linesOf(after?.text)];
  const edited = edits.map(([from, removed, to, added]) => [
    older.slice(from, from + removed),
    newer.slice(to, to + added),
  ]);
  return JSON.stringify(edited);
};

const hunksOf = (file: ChangedFile) =>
  hunkLinesOf(file)
    .map((line) => (line.startsWith('@@') ? '' : line))
    .join('\n');

/** A rebase may give it another old side, and with it another new one. Then its edits are the same, amid the same lines. */
export function isSameFile(was: ChangedFile, now: ChangedFile): boolean {
  const kindOf = ({ path, formerPath, before, after }: ChangedFile) =>
    [path, formerPath, before?.mode, after?.mode].join();
  if (kindOf(was) !== kindOf(now)) return false;
  const endsTheSame = was.after?.oid === now.after?.oid;
  if (was.before?.oid === now.before?.oid) return endsTheSame;
  if (now.edits.length === 0) return false;
  return endsTheSame ? editedLinesOf(was) === editedLinesOf(now) : !isMasked(now) && hunksOf(was) === hunksOf(now);
}

/** Two secrets look the same once they are hidden. */
export const isMasked = (file: ChangedFile) => editedLinesOf(file).includes('(hidden)');

/** Whether the earlier change has become part of the base, so that this is other work. */
export function hasLanded(earlier: KeptChange, base: string, files: readonly ChangedFile[]): boolean {
  const byPath = indexBy(files, pathOf);
  const isStillThere = (was: ChangedFile) => {
    const now = byPath.get(was.path);
    if (!now) return false;
    return now.before?.oid === was.before?.oid || (now.edits.length > 0 && editedLinesOf(was) === editedLinesOf(now));
  };
  return earlier.compared.base !== base && !earlier.files.some(isStillThere);
}
