// A change as one round of a review.

import { indexBy } from '../../base/collections.ts';
import type { Host } from '../../base/host.ts';
import { GO_AHEAD, PROTOCOLS } from '../../base/protocol.ts';
import { sanitize } from '../../base/text/placeholder.ts';
import { formatUtc } from '../../base/text/time.ts';
import { shorten } from '../../base/text/words.ts';
import { LINES_GONE } from '../../meaning/answers/line-targets.ts';
import { placeAsNamedIn, subjectOf } from '../../meaning/answers/places.ts';
import type { Change, ChangePart, KeptChange } from '../../meaning/change.ts';
import {
  CHANGE_VERDICTS,
  checksumOf,
  describeSettled,
  describeSource,
  REASONS,
  type Reason,
} from '../../meaning/plan.ts';
import type { Item, Review } from '../../schema/types.ts';
import { idMaker } from '../plan/names.ts';
import { placedAt } from '../plan/remarks.ts';
import { newReplies, wordsById } from '../plan/replies.ts';
import { addReplies } from '../plan/round.ts';
import { itemOf } from './items.ts';
import { type Laid, layoutOf } from './layout.ts';
import { matchParts } from './match.ts';
import type { Notes } from './notes.ts';
import { type Asked, askedAfter, type Before, FORMER_GROUPS, openPartsOf } from './revision.ts';
import type { Step } from './steps.ts';

export interface ChangeRoundRequest {
  id: string;
  /** Without its secrets. */
  change: Change;
  patch: { name: string; sha256: string };
  notes?: Notes & { sha256: string };
  /** What a change without notes or a plan is called. */
  name: string;
  plan?: { id: string; title: string; steps: Step[] };
  before?: Before;
  /** The unanswered round whose place this takes. Its ids stay, since answers may have been typed under them. */
  replaced?: KeptChange;
  /** The id of each item in the rounds before. */
  usedIds: readonly string[];
  exists(path: string): boolean;
  now: number;
  sha256: Host['sha256'];
}

const LONGEST = { title: 200, subtitle: 400 };
const REMARKS = { id: 'remarks', title: 'Your other points' };
const DECISION = { id: 'decision', title: REASONS.decision };

/** `kept` is the text of the file that goes beside the review. */
export function changeRound(request: ChangeRoundRequest): { review: Review; kept: string; warnings: string[] } {
  const { id, change, patch, notes, plan, before, exists, now, sha256 } = request;
  const open = before ? openPartsOf(before) : new Set<string>();
  const layout = layoutOf({ files: change.files, notes: notes?.sections ?? [], steps: plan?.steps, open, exists });
  const parts = identified(layout.parts, request);
  const byPath = indexBy(change.files, ({ path }) => path);
  const files = parts
    .flatMap(({ paths }) => paths.flatMap((path) => byPath.get(path) ?? []))
    .map((file) => ({ ...file, step: layout.stepOf.get(file.path)?.title }));
  const fresh = newReplies(notes?.replies ?? [], before?.kept?.replies ?? []);
  const replies = wordsById(fresh);
  const asked: Asked = before
    ? askedAfter(before, { base: change.compared.base, parts, files, replied: new Set(replies.keys()) })
    : { parts: parts.map((part) => ({ part, reason: 'asked', open: [] })), remarks: [], decision: 'decision', files };

  const isLater = before?.made.kind === 'change';
  const fieldsFor = (reason: Reason) => (isLater && reason !== 'decision' ? { why: REASONS[reason] } : undefined);
  const intro = describeSettled(asked.parts.flatMap(({ part, reason }) => (reason ? [] : part)));
  const setting = { files: byPath, patch: patch.name, before: before?.round.review.id, isLater, sha256 };
  const pieces = asked.parts.flatMap((part) => (part.reason ? itemOf(part, setting) : []));
  const subjects = { items: pieces, intro };
  const remarks = asked.remarks.map(({ item, reason, on }): Item => {
    const place = on && placeAsNamedIn(subjects, { subject: subjectOf(on.part), target: on.target });
    const placed = place ? { ...placedAt(item, place, false), summary: on.isGone ? LINES_GONE : undefined } : item;
    return { ...placed, sectionId: on?.part.groupId ?? REMARKS.id, fields: fieldsFor(reason) };
  });
  const decision: Item = {
    id: GO_AHEAD,
    sectionId: DECISION.id,
    title: 'Accept this change',
    fields: fieldsFor(asked.decision),
  };
  const items = [...pieces, ...remarks, decision];
  const warnings = addReplies(items, replies, before?.round);

  const former = FORMER_GROUPS.filter((group) => asked.parts.some(({ part }) => part.groupId === group.id));
  const groups = [...layout.groups, ...former];
  const given = new Map(items.map((item) => [item.id, item.reply]));
  const unplaced = [...replies].filter(([to, words]) => given.get(to) !== sanitize(words));
  const kept = JSON.stringify({
    version: 1,
    compared: change.compared,
    plan: plan?.id,
    groups,
    parts: asked.parts.map(({ part }) => part),
    files: asked.files,
    notes: notes?.sha256,
    replies: notes?.replies ?? before?.kept?.replies ?? [],
    otherReplies: [...unplaced.map(([to, words]) => ({ ids: [to], words })), ...fresh.filter(({ ids }) => !ids[0])],
  } satisfies KeptChange);
  decision.ref = describeSource({ ...patch, checksum: checksumOf({ items, intro }, sha256), files: sha256(kept) });

  const used = new Set(items.map(({ sectionId }) => sectionId));
  const review: Review = {
    protocol: PROTOCOLS.review,
    schemaVersion: 1,
    id,
    continues: before?.round.review.id,
    title: shorten(sanitize(notes?.title ?? plan?.title ?? request.name), LONGEST.title),
    subtitle: shorten(sanitize(change.compared.label), LONGEST.subtitle),
    intro,
    createdAt: formatUtc(now - (now % 1000)),
    verdictSet: CHANGE_VERDICTS,
    fields: isLater ? [{ key: 'why', label: 'Why it is asked' }] : undefined,
    sections: [...groups, REMARKS, DECISION]
      .filter((group) => used.has(group.id))
      .map((group) => ({ id: group.id, label: group.title })),
    items,
  };
  return { review, kept, warnings };
}

function identified(parts: Laid[], { change, before, replaced, plan, usedIds }: ChangeRoundRequest): ChangePart[] {
  const match = (earlier: KeptChange | undefined, some: Laid[]) =>
    earlier ? matchParts(earlier, some, change.files) : new Map<Laid, ChangePart>();
  const continued = match(before?.kept, parts);
  // With the kept change lost, a file is still known by its title.
  const lost = indexBy(before?.made.kind === 'change' && !before.kept ? before.made.parts : [], ({ title }) => title);
  const known = new Set([
    ...usedIds,
    ...(plan?.steps ?? []).map(({ id }) => id),
    ...(before?.made.parts ?? []).map(({ id }) => id),
  ]);
  const drafted = replaced && { ...replaced, parts: replaced.parts.filter(({ id }) => !known.has(id)) };
  const redrafted = match(
    drafted,
    parts.filter((part) => !continued.has(part)),
  );
  const newId = idMaker([...known, ...(drafted?.parts ?? []).map(({ id }) => id)]);
  return parts.map((part) => {
    const was = continued.get(part) ?? redrafted.get(part) ?? (part.kind === 'file' ? lost.get(part.title) : undefined);
    const name = part.kind === 'file' ? part.title.slice(part.title.lastIndexOf('/') + 1) : part.title;
    return { ...part, id: part.id ?? was?.id ?? newId(name) };
  });
}
