// A plan as the page shows it.

import type { Host } from '../../base/host.ts';
import { sanitize } from '../../base/text/placeholder.ts';
import type { ReviewDocument } from '../../document/document.ts';
import type { Lines } from '../../meaning/plan.ts';
import { isRemoved, type KeptPart, keptPlan } from './kept.ts';
import { markdownOf } from './parts.ts';
import { newReplies, type Reply, wordsById } from './replies.ts';
import { Versions } from './sameness.ts';

export interface PlanView {
  parts: PartView[];
  /** The level of the headings that stand under no other. */
  topLevel: number;
  /** New replies that no item has, or has whole. */
  otherReplies: Reply[];
}

export interface PartView {
  id: string;
  kind: KeptPart['kind'];
  markdown: string;
  /** The lines of the plan that it stands on. Absent for a part that was removed. */
  lines?: Lines;
  /** What to add to a line of `markdown`, counted from 0, to get the plan's line. */
  lineOffset: number;
  /** For the outline: the headings that it opens with, its own last. */
  headings: { level: number; words: string }[];
  /** As the round before had it, if it has changed or moved. Empty for a new part. */
  was?: string;
  /** The headings that it stood under, outermost first, if it stands under another now. Empty for the top level. */
  movedFrom?: string[];
}

/** Undefined for a review that is no plan's. `fault` says why a plan's review is shown as any other is. */
export function planViewOf(
  host: Host,
  document: ReviewDocument,
  before: ReviewDocument | undefined,
): PlanView | { fault: string } | undefined {
  const kept = keptPlan(host, document);
  if (!kept || kept.fault) return kept?.fault ? { fault: kept.fault } : undefined;
  const earlier = before && keptPlan(host, before);
  const earlierParts = new Map(earlier?.parts.map((part) => [part.stored.id, part]));
  const versions = new Versions(earlier?.parts ?? [], kept.parts);

  function earlierText(part: KeptPart): string | undefined {
    const was = earlierParts.get(part.stored.id);
    if (!earlier || isRemoved(part) || was?.isFromItems) return undefined;
    if (!was) return '';
    if (versions.isSame(was, part)) return undefined;
    return markdownOf({ ...was, captions: versions.oldCaptionsOf(part) });
  }

  function earlierPath(part: KeptPart): string[] | undefined {
    const was = earlierParts.get(part.stored.id);
    return was && !was.isFromItems && !isRemoved(part) && versions.hasMoved(was, part) ? was.path : undefined;
  }

  const parts = kept.parts.map((part): PartView => {
    const { stored, kind, captions, heading, body } = part;
    const was = earlierParts.get(stored.id);
    const shown = isRemoved(part) && was ? { ...was, captions: [], heading: undefined } : part;
    const markdown = markdownOf(shown);
    const linesAbove = markdown.slice(0, markdown.length - body.length).split('\n').length - 1;
    return {
      id: stored.id,
      kind,
      markdown,
      lines: stored.lines,
      lineOffset: part.lines.to - body.split('\n').length + 1 - linesAbove,
      headings: [...captions, ...(heading ? [heading] : [])].map(({ level, words }) => ({ level, words })),
      was: earlierText(part),
      movedFrom: earlierPath(part),
    };
  });

  const replies = newReplies(kept.replies, earlier?.replies ?? []);
  const given = new Map(document.value.items.map(({ id, reply }) => [id, reply]));
  const unplaced = [...wordsById(replies)].filter(([id, words]) => given.get(id) !== sanitize(words));
  return {
    parts,
    topLevel: parts.reduce((top, { headings }) => Math.min(top, headings[0]?.level ?? top), 6),
    otherReplies: [...unplaced.map(([id, words]) => ({ ids: [id], words })), ...replies.filter(({ ids }) => !ids[0])],
  };
}
