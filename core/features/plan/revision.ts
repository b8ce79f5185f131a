// A revised plan against the answered round before it: what is asked again, and why.

import { groupBy } from '../../base/collections.ts';
import { GO_AHEAD } from '../../base/protocol.ts';
import type { Target } from '../../meaning/answers/places.ts';
import type { AnsweredRound } from '../../meaning/answers/statements.ts';
import { partIdOf, type Reason } from '../../meaning/plan.ts';
import type { Item } from '../../schema/types.ts';
import { follow } from './follow.ts';
import { type AskedPart, readsAs } from './items.ts';
import { isRemoved, type KeptPart, type KeptPlan } from './kept.ts';
import type { Part } from './parts.ts';
import { type OpenRemark, openRemarks } from './remarks.ts';
import { Versions } from './sameness.ts';
import { isOwed, reasonFor, type Stance, stancesIn } from './stance.ts';

export interface AskedRemark {
  item: Item;
  reason: Reason;
  on?: { part: AskedPart; target: Target; isGone: boolean };
}

export interface Asked {
  parts: AskedPart[];
  remarks: AskedRemark[];
  decision: Reason;
}

export interface Revised {
  /** Each with its id, and the part of the round before that it continues. */
  parts: { id: string; part: Part; was?: KeptPart }[];
  isRetitled: boolean;
  /** The ids that the agent has replied to. */
  replied: ReadonlySet<string>;
}

interface Fate {
  id: string;
  was: KeptPart;
  now?: Part;
  isChanged: boolean;
}

export function askedAfter(round: AnsweredRound, before: KeptPlan, revised: Revised): Asked {
  const stanceOn = stancesIn(round);
  const fates = fatesOf(before, revised);
  const remarks = openRemarks(round, before.plan, stanceOn);
  const remarksOn = groupBy(remarks, ({ partId }) => partId);
  const repliedParts = new Set([...revised.replied].map(partIdOf));

  const reasonOfRemark = ({ item, stance, partId = '' }: OpenRemark, isChanged: boolean) =>
    reasonFor(stance, { isChanged, isReplied: revised.replied.has(item.id) || repliedParts.has(partId) }) as Reason;

  const askedAbout = ({ id, was, now, isChanged }: Fate): AskedPart => {
    const own = stanceOn(was.stored.items);
    const owed = (remarksOn.get(id) ?? []).filter(({ stance }) => isOwed(stance));
    const stance: Stance = owed.length > 0 ? { ...own, is: 'objected' } : own;
    const areAllReplied = owed.length > 0 && !own.hasOwnWords && owed.every(({ item }) => revised.replied.has(item.id));
    const reason = reasonFor(stance, { isChanged, isReplied: repliedParts.has(id) || areAllReplied });
    // A comment is read in its part, so the part is there for as long as the comment is.
    const asHost = remarksOn.has(id) ? 'taken-up' : undefined;
    return { id, part: now ?? was, isRemoved: !now, reason: reason ?? asHost, open: own.open };
  };

  const continued = new Map([...fates].map(([id, fate]) => [id, askedAbout(fate)]));
  const present = revised.parts.map(
    ({ id, part }): AskedPart => continued.get(id) ?? { id, part, reason: 'changed', open: [] },
  );
  const removed = [...continued.values()].filter(({ isRemoved, reason }) => isRemoved && reason);
  const byPart = new Map(present.map((asked) => [asked.part, asked]));
  const altered = revised.parts
    .filter(({ id }) => fates.get(id)?.isChanged ?? true)
    .map(({ part, was }) => ({ now: part, was }));
  const isPlanChanged =
    revised.isRetitled ||
    altered.length > 0 ||
    [...fates.values()].some(({ isChanged }) => isChanged) ||
    isReordered(before, revised);

  const askedRemark = (remark: OpenRemark): AskedRemark => {
    const { item, partId = '', target } = remark;
    const [fate, home] = [fates.get(partId), continued.get(partId)];
    const reason = reasonOfRemark(remark, fate?.isChanged ?? isPlanChanged);
    if (!fate || !home || !target) return { item, reason };
    const followed = follow(target, fate.now, altered);
    const part = (followed && byPart.get(followed.part)) ?? home;
    return { item, reason, on: { part, target: followed?.target ?? target, isGone: !followed } };
  };

  const overall = stanceOn([before.plan.decision]);
  const isPassedOver = overall.hasOwnWords || (overall.is === 'silent' && overall.reason === 'not-taken-up');
  const isTakenUp = isPlanChanged || revised.replied.has(GO_AHEAD);
  return {
    parts: [...present, ...removed],
    remarks: remarks.map(askedRemark),
    decision: isPassedOver && !isTakenUp ? 'not-taken-up' : 'decision',
  };
}

function fatesOf(before: KeptPlan, revised: Revised): Map<string, Fate> {
  const versions = new Versions(
    before.parts,
    revised.parts.map(({ part }) => part),
  );
  const isSame = (was: KeptPart, now: Part) =>
    was.isFromItems ? readsAs(now, was.stored.items) : versions.isSame(was, now);
  const successors = new Map(revised.parts.map(({ was, part }) => [was, part]));
  const fates = before.parts.map((was): Fate => {
    const now = successors.get(was);
    const isChanged = now ? !isSame(was, now) : !isRemoved(was);
    return { id: was.stored.id, was, now, isChanged };
  });
  return new Map(fates.map((fate) => [fate.id, fate]));
}

function isReordered(before: KeptPlan, revised: Revised): boolean {
  return revised.parts.some(({ was }, index) => was !== before.parts[index]);
}
