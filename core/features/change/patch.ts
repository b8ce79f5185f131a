// A change as a unified diff, for whoever reads a review without Verdict.

import { memoize } from '../../base/collections.ts';
import { type ChangedFile, type Edit, linesOf } from '../../meaning/change.ts';
import { hunksOf } from '../../meaning/line-edits.ts';

const CONTEXT = 3;
const NO_LINE_END = '\\ No newline at end of file';

export function patchOf(files: readonly ChangedFile[]): string {
  return files
    .flatMap(byType)
    .map((file) => `${[...headerOf(file), ...hunkLinesOf(file)].join('\n')}\n`)
    .join('');
}

/** Git writes a file that becomes a link, or the like, as one that is removed and one that is added. */
function byType(file: ChangedFile): ChangedFile[] {
  const { before, after } = file;
  if (!before || !after || before.mode.slice(0, 2) === after.mode.slice(0, 2)) return [file];
  const [removed = 0, added = 0] = [before, after].map(({ text }) => linesOf(text).length);
  return [
    { ...file, after: undefined, edits: removed > 0 ? [[0, removed, 0, 0]] : [] },
    { ...file, before: undefined, edits: added > 0 ? [[0, 0, 0, added]] : [] },
  ];
}

function headerOf(file: ChangedFile): string[] {
  const { path, formerPath = path, before, after, edits } = file;
  const [from, to] = [named(`a/${formerPath}`), named(`b/${path}`)];
  const none = '0'.repeat((before ?? after)?.oid.length ?? 0);
  const sides = [before ? from : '/dev/null', after ? to : '/dev/null'];
  const hasNewContent = before?.oid !== after?.oid;
  const isUnshown = [before, after].some((version) => version && version.text === undefined);
  const lines = [
    `diff --git ${from} ${to}`,
    !before && `new file mode ${after?.mode}`,
    !after && `deleted file mode ${before?.mode}`,
    before && after && before.mode !== after.mode && `old mode ${before.mode}\nnew mode ${after.mode}`,
    formerPath !== path && `rename from ${named(formerPath)}\nrename to ${named(path)}`,
    `index ${before?.oid ?? none}..${after?.oid ?? none}${before?.mode === after?.mode ? ` ${after?.mode}` : ''}`,
    hasNewContent && isUnshown && `Binary files ${sides.join(' and ')} differ`,
    edits.length > 0 && `--- ${sides[0]}\n+++ ${sides[1]}`,
  ];
  return lines.filter((line): line is string => !!line);
}

const named = (path: string) => (/["\\\p{Cc}]/u.test(path) ? JSON.stringify(path) : path);

/** Once for each file, since the patch and the file's item both show them. */
export const hunkLinesOf = memoize(({ before, after, edits }: ChangedFile): readonly string[] => {
  const lines: string[] = [];
  if (edits.length === 0) return lines;
  const [older, newer] = [sideOf(before?.text, lines), sideOf(after?.text, lines)];
  for (const hunk of hunksOf(edits, CONTEXT)) {
    const [firstOld, , firstNew] = hunk[0] as Edit;
    const [lastOld, lastOldCount, lastNew, lastNewCount] = hunk.at(-1) as Edit;
    const above = Math.min(CONTEXT, firstOld);
    const below = Math.min(CONTEXT, older.length - lastOld - lastOldCount);
    const oldRange = rangeOf(firstOld - above, lastOld + lastOldCount + below);
    const newRange = rangeOf(firstNew - above, lastNew + lastNewCount + below);
    lines.push(`@@ -${oldRange} +${newRange} @@`);
    let shown = firstOld - above;
    for (const [oldStart, oldCount, newStart, newCount] of hunk) {
      older.add(' ', shown, oldStart);
      shown = oldStart + oldCount;
      older.add('-', oldStart, shown);
      newer.add('+', newStart, newStart + newCount);
    }
    older.add(' ', shown, shown + below);
  }
  return lines;
});

const rangeOf = (start: number, end: number) => `${end > start ? start + 1 : start},${end - start}`;

function sideOf(text: string | undefined, lines: string[]) {
  const all = linesOf(text);
  return {
    length: all.length,
    add(sign: string, start: number, end: number): void {
      for (let index = start; index < end; index++) lines.push(sign + all[index]);
      if (end > start && end === all.length && !text?.endsWith('\n')) lines.push(NO_LINE_END);
    },
  };
}
