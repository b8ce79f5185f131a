// A plan as the page shows it.

import { groupBy, indexBy, memoize } from '../../base/collections.ts';
import type { Host } from '../../base/host.ts';
import { UNSET } from '../../base/protocol.ts';
import { sanitize } from '../../base/text/placeholder.ts';
import type { ReviewDocument } from '../../document/document.ts';
import type { Round } from '../../meaning/chains/round.ts';
import { type Lines, partIdOf } from '../../meaning/plan.ts';
import { isRemoved, type KeptPart, keptPlan } from './kept.ts';
import { markdownOf } from './parts.ts';
import { newReplies, type Reply, wordsById } from './replies.ts';
import { parentOf, Versions } from './sameness.ts';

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
  /** The heading that it stands under, without numbering. */
  under?: string;
  /** As the reviewer last judged it, if it has changed or moved since. Empty for a new part. */
  was?: string;
  /** The headings that it stood under, outermost first, if it stands under another now. Empty for the top level. */
  movedFrom?: string[];
}

/** Undefined for a review that is no plan's. `fault` says why a plan's review is shown as any other is. */
export function planViewOf(
  host: Host,
  document: ReviewDocument,
  rounds: readonly Round[],
): PlanView | { fault: string } | undefined {
  const kept = keptPlan(host, document);
  if (!kept || kept.fault) return kept?.fault ? { fault: kept.fault } : undefined;
  const versionIn = memoize(({ review, feedback }: Round) => {
    const plan = keptPlan(host, review);
    if (!plan) return undefined;
    const answers = feedback?.readable ? feedback.value.responses : [];
    return {
      parts: indexBy(plan.parts, ({ stored }) => stored.id),
      replies: plan.replies,
      answers: groupBy(answers, ({ itemId }) => partIdOf(itemId)),
      versions: new Versions(plan.parts, kept.parts),
    };
  });
  const earlier = rounds.slice(-1).map(versionIn)[0];

  /** A change that was left unanswered is shown again, so that it cannot pass as unchanged text. */
  function lastJudged(id: string) {
    const isJudged = (round: Round) => {
      const answers = versionIn(round)?.answers.get(id);
      return !answers || answers.some(({ verdict }) => verdict !== UNSET);
    };
    const round = rounds.findLast(isJudged) ?? rounds[0];
    return round && versionIn(round);
  }

  function changeTo(part: KeptPart): Pick<PartView, 'was' | 'movedFrom'> {
    const judged = lastJudged(part.stored.id);
    const was = judged?.parts.get(part.stored.id);
    if (!judged || isRemoved(part) || was?.isFromItems) return {};
    if (!was) return { was: '' };
    const { versions } = judged;
    if (versions.isSame(was, part)) return {};
    return {
      was: markdownOf({ ...was, captions: versions.oldCaptionsOf(part) }),
      movedFrom: versions.hasMoved(was, part) ? was.path : undefined,
    };
  }

  const parts = kept.parts.map((part): PartView => {
    const { stored, kind, captions, heading, body } = part;
    const was = earlier?.parts.get(stored.id);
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
      under: parentOf(part),
      ...changeTo(part),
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
