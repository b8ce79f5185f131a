// A plan as one round of a review.

import type { Host } from '../../base/host.ts';
import { GO_AHEAD, PROTOCOLS } from '../../base/protocol.ts';
import { sanitize } from '../../base/text/placeholder.ts';
import { formatUtc } from '../../base/text/time.ts';
import { count, quote, shorten } from '../../base/text/words.ts';
import { placeAsNamedIn, subjectOf } from '../../meaning/answers/places.ts';
import type { AnsweredRound } from '../../meaning/answers/statements.ts';
import {
  checksumOf,
  describeSettled,
  describeSource,
  PLAN_VERDICTS,
  REASONS,
  type Reason,
} from '../../meaning/plan.ts';
import type { Item, Review } from '../../schema/types.ts';
import { itemsOf } from './items.ts';
import type { KeptPlan } from './kept.ts';
import { matchParts } from './match.ts';
import { idMaker, subtitleFor } from './names.ts';
import type { PlanText } from './read.ts';
import { placedAt } from './remarks.ts';
import { newReplies, wordsById } from './replies.ts';
import { type Asked, askedAfter, type Revised } from './revision.ts';

export interface RoundRequest {
  id: string;
  text: PlanText;
  /** What a plan without a title is called. */
  name: string;
  /** The plan's file, from the top of the project. Absent for a plan that is no file there. */
  path?: string;
  /** Where the plan's text is kept: `name` beside the review, and `path` from the top of the project. */
  source: { name: string; path: string; sha256: string };
  before?: { round: AnsweredRound; kept: KeptPlan };
  /** The unanswered round whose place this takes. Its ids stay, since answers may have been typed under them. */
  replaced?: KeptPlan;
  /** If this is known, only these keep their id under another title. A heading that is being typed has many. */
  answeredParts?: ReadonlySet<string>;
  /** The id of each item in the rounds before. */
  usedIds: readonly string[];
  now: number;
  sha256: Host['sha256'];
}

const LONGEST = { title: 200, path: 280, reply: 2000 };

export function planRound(request: RoundRequest): { review: Review; warnings: string[] } {
  const { id, text, before, source, now } = request;
  const title = text.title ?? shorten(sanitize(request.name), LONGEST.title);
  const replies = wordsById(newReplies(text.replies, before?.kept.replies ?? []));
  const parts = identified(request);
  const revised = { parts, isRetitled: title !== before?.round.review.title, replied: new Set(replies.keys()) };
  const asked = before ? askedAfter(before.round, before.kept, revised) : allAsked(parts);

  const path = fitsInRef(source.path) ? source.path : source.name;
  const settled = asked.parts.filter(({ reason }) => !reason);
  const intro = describeSettled(settled.map(({ id, part }) => ({ id, title: part.title, lines: part.lines })));
  const items = itemsFor(asked, path, before?.round.review.id, intro);
  const decision: Item = {
    id: GO_AHEAD,
    sectionId: before && asked.decision,
    title: 'Go ahead with this plan',
    ref: describeSource({ ...source, checksum: checksumOf({ items, intro }, request.sha256) }),
  };
  const all = [...items, decision];
  const warnings = addReplies(all, replies, before?.round);
  const reasons = Object.entries(REASONS).filter(([reason]) => all.some(({ sectionId }) => sectionId === reason));
  const review: Review = {
    protocol: PROTOCOLS.review,
    schemaVersion: 1,
    id,
    continues: before?.round.review.id,
    title,
    subtitle: subtitleFor(request.path),
    intro,
    createdAt: formatUtc(now - (now % 1000)),
    verdictSet: PLAN_VERDICTS,
    sections: before && reasons.map(([id, label]) => ({ id, label })),
    items: all,
  };
  return { review, warnings };
}

const fitsInRef = (path: string) => path.length <= LONGEST.path && !path.includes(':') && sanitize(path) === path;

function identified({ text, before, replaced, answeredParts, usedIds }: RoundRequest): Revised['parts'] {
  const earlier = before?.kept.parts ?? [];
  const continued = matchParts(earlier, text.parts);
  const known = new Set([...usedIds, ...earlier.map(({ stored }) => stored.id)]);
  const titles = new Set(text.parts.map(({ title }) => title));
  const drafted = (replaced?.parts ?? [])
    .filter(({ stored }) => !known.has(stored.id))
    .filter(({ stored, title }) => !answeredParts || answeredParts.has(stored.id) || titles.has(title));
  const redrafted = matchParts(
    drafted,
    text.parts.filter((part) => !continued.has(part)),
  );
  const newId = idMaker([...known, ...drafted.map(({ stored }) => stored.id)]);
  return text.parts.map((part) => {
    const was = continued.get(part);
    return { id: (was ?? redrafted.get(part))?.stored.id ?? newId(part.title), part, was };
  });
}

function allAsked(parts: Revised['parts']): Asked {
  return {
    parts: parts.map(({ id, part }) => ({ id, part, reason: 'asked', open: [] })),
    remarks: [],
    decision: 'decision',
  };
}

function itemsFor(
  { parts, remarks }: Asked,
  path: string,
  before: string | undefined,
  intro: string | undefined,
): Item[] {
  const because = (reason: Reason, { id, ...item }: Item): Item => ({ id, sectionId: before && reason, ...item });
  const pieces = parts.flatMap((part) => {
    const { reason } = part;
    return reason ? itemsOf(part, path, before).map((item) => because(reason, item)) : [];
  });
  const subjects = { items: pieces, intro };
  const carried = remarks.map(({ item, reason, on }) => {
    if (!on) return because(reason, item);
    const subject = subjectOf({ id: on.part.id, title: on.part.part.title });
    return because(reason, placedAt(item, placeAsNamedIn(subjects, { subject, target: on.target }), on.isGone));
  });
  return [...pieces, ...carried];
}

/** Returns a warning for each reply that has no place, or not enough. The page shows those apart. */
export function addReplies(items: Item[], replies: Map<string, string>, before: AnsweredRound | undefined): string[] {
  const { responses = [], addedItems = [] } = before?.feedback ?? {};
  const answered = new Set([...responses.map(({ itemId }) => itemId), ...addedItems.map(({ id }) => id)]);
  const asked = new Map(items.map((item) => [item.id, item]));
  return [...replies].flatMap(([id, words]) => {
    const item = answered.has(id) ? asked.get(id) : undefined;
    if (!item) return `The reply to ${quote(id)} answers no open point. It is shown apart.`;
    item.reply = shorten(sanitize(words), LONGEST.reply);
    const isWhole = item.reply === sanitize(words);
    return isWhole
      ? []
      : `The reply to ${quote(id)} is cut to ${count(LONGEST.reply, 'character')}. It is shown whole apart.`;
  });
}
