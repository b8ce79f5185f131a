import { memoize } from '../../core/base/collections.ts';
import type { Turn } from '../../core/meaning/chains/thread.ts';
import { reasonOf } from '../../core/meaning/plan.ts';
import type { Item } from '../../core/schema/types.ts';
import type { Page } from '../state/page.ts';
import { GROUP_ORDER, type Group, groupOf, type ShownPart, type ShownPlan, shownPlanOf } from './shown-plan.ts';
import { hasWords, turnsOn } from './turns.ts';

export interface ChangeGroup {
  group: Group;
  /** The overall comment and the reply to it, if they belong here. */
  overall: Turn[];
  parts: ShownPart[];
  looseRemarks: Item[];
}

/** Only the groups that have something. */
export const changesByGroup = memoize((page: Page): ChangeGroup[] => {
  const { parts, looseRemarks, decision, round } = shownPlanOf(page) as ShownPlan;
  const isPassedOver = reasonOf(decision) === 'not-taken-up';
  const isLatest = (turn: Turn) => turn.round === ('reply' in turn ? round : round - 1);
  const spoken = turnsOn(page, decision.id).filter(hasWords);
  const owed = spoken.slice(
    Math.max(
      0,
      spoken.findLastIndex((turn) => 'said' in turn),
    ),
  );
  return GROUP_ORDER.map((group) => ({
    group,
    overall:
      group === (isPassedOver ? 'not-taken-up' : 'taken-up') ? (isPassedOver ? owed : spoken.filter(isLatest)) : [],
    parts: parts.filter((part) => part.group === group),
    looseRemarks: looseRemarks.filter((item) => groupOf([item]) === group),
  })).filter(({ overall, parts, looseRemarks }) => overall.length + parts.length + looseRemarks.length > 0);
});
