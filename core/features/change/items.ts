// The item that stands for one part of a change. It reads without the kept change, as far as 4,000 characters go.

import type { Host } from '../../base/host.ts';
import { escapeLine } from '../../base/text/markdown.ts';
import { sanitize } from '../../base/text/placeholder.ts';
import { capitalize, count, printable, shorten } from '../../base/text/words.ts';
import { placeInMarkdown } from '../../meaning/answers/places.ts';
import { type ChangedFile, factsOf } from '../../meaning/change.ts';
import { REASONS } from '../../meaning/plan.ts';
import type { Affects, Item } from '../../schema/types.ts';
import { piecesOf } from '../plan/pieces.ts';
import { hunkLinesOf } from './patch.ts';
import type { AskedPart } from './revision.ts';

const LONGEST = { summary: 300, body: 4000, words: 2400, list: 1200, hunks: 3000, line: 200 };

export interface ItemSetting {
  files: ReadonlyMap<string, ChangedFile>;
  /** The name of the round's patch. */
  patch: string;
  /** The id of the round before. */
  before?: string;
  /** Whether that was a round of this change, so that there is a reason to give. */
  isLater: boolean;
  sha256: Host['sha256'];
}

export function itemOf({ part, reason = 'asked', open }: AskedPart, setting: ItemSetting): Item {
  const { id, kind, title, groupId, markdown } = part;
  const files = part.paths.flatMap((path) => setting.files.get(path) ?? []);
  const only = kind === 'file' ? files[0] : undefined;
  const [words, more] = markdown ? piecesOf(markdown, LONGEST.words) : [];
  // An answer is tied to its item's words, so these must differ whenever anything that is judged does.
  const versions = files.map(({ path, formerPath, before, after }) => [
    path,
    formerPath,
    before?.oid,
    before?.mode,
    after?.oid,
    after?.mode,
  ]);
  const version = `Version ${setting.sha256(JSON.stringify([markdown, versions])).slice(0, 16)}.`;
  const paragraphs = [words, more && '…', only ? hunksOf(only, setting.patch) : listOf(files), version];
  const affects = open
    .filter((answer) => answer.id !== id)
    .map(({ said: { itemId, title, verdict } }): Affects => {
      const decision = { review: setting.before ?? '', itemId, title, verdict };
      return { decision, effect: 'extends', why: 'This item stands for the whole step.' };
    });
  const summary = [only && `${capitalize(describe(only))}.`, part.summary].filter(Boolean).join(' ');
  return {
    id,
    sectionId: groupId,
    title,
    summary: shorten(sanitize(printable(summary)), LONGEST.summary) || undefined,
    body: shorten(sanitize(paragraphs.filter(Boolean).join('\n\n')), LONGEST.body),
    affects: affects.length > 0 ? affects : undefined,
    fields: setting.isLater ? { why: REASONS[reason] } : undefined,
    ref: only?.after && title === only.path ? title : undefined,
  };
}

/** The body of a change's item without what only places it: its hunks, its version, or the lines of its comment. */
export function wordsOfItem({ body = '' }: Item): string {
  if (placeInMarkdown(body)?.target?.lines || /^`{3,}diff\n@@ /.test(body)) return '';
  return body.replace(/(?:^|\n\n)Version [0-9a-f]{16}\.$/, '');
}

function listOf(files: readonly ChangedFile[]): string {
  const lines = files.map((file) => `- ${escapeLine(printable(file.path))}: ${describe(file)}`);
  return fitting(lines, LONGEST.list).join('\n');
}

function describe(file: ChangedFile): string {
  const counts = file.added + file.removed > 0 ? [`+${file.added} −${file.removed}`] : [];
  return [...factsOf(file), ...counts].join(', ');
}

function fitting(lines: string[], room: number): string[] {
  let used = 0;
  const end = lines.findIndex((line) => {
    used += line.length + 1;
    return used > room;
  });
  return end < 0 ? lines : lines.slice(0, end);
}

function hunksOf(file: ChangedFile, patch: string): string | undefined {
  if (file.edits.length === 0 || file.folded) return undefined;
  const all = hunkLinesOf(file);
  const shown = fitting(
    all.slice(0, LONGEST.hunks).map((line) => shorten(line.replaceAll('\r', ''), LONGEST.line)),
    LONGEST.hunks,
  );
  const fence = '`'.repeat(Math.max(3, ...(shown.join().match(/`{3,}/g) ?? []).map(({ length }) => length + 1)));
  const rest = all.length > shown.length ? [`\n${count(all.length - shown.length, 'more line')} in ${patch}.`] : [];
  return [`${fence}diff`, ...shown, fence, ...rest].join('\n');
}
