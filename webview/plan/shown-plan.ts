// A plan's parts as the page lays them out.
import { byId, memoize } from '../../core/base/collections.ts';
import { remarksByPart } from '../../core/features/form/plan-answers.ts';
import type { PartView, PlanView } from '../../core/features/view/view.ts';
import { type Plan, type PlanPart, planOf, REASONS, type Reason, reasonOf } from '../../core/meaning/plan.ts';
import type { Item } from '../../core/schema/types.ts';
import type { Page } from '../state/page.ts';

/** The groups of a later round, the most pressing first. */
export const GROUPS = {
  'not-taken-up': { title: REASONS['not-taken-up'], about: 'The agent neither changed these nor replied.' },
  'taken-up': { title: REASONS['taken-up'], about: 'What you said, and what the agent made of it.' },
  changed: { title: REASONS.changed, about: 'These are new or different, and you had not objected to them.' },
  asked: { title: REASONS.asked, about: 'These are as they were.' },
  settled: { title: 'Agreed and unchanged', about: 'These are not asked again. You can still comment on them.' },
} as const;

export type Group = keyof typeof GROUPS;

export const GROUP_ORDER = Object.keys(GROUPS) as Group[];

export interface ShownPart extends PlanPart {
  view: PartView;
  /** The comments of earlier rounds that stand in it. */
  remarks: Item[];
  group: Group;
  /** The levels of the headings that it stands under. */
  levelsAbove: number[];
}

export interface ShownPlan extends Pick<Plan, 'decision' | 'source'>, Pick<PlanView, 'otherReplies'> {
  parts: ShownPart[];
  /** What the reviewer added earlier that stands in no part. */
  looseRemarks: Item[];
  round: number;
}

export function groupOf(items: readonly Item[]): Group {
  const reasons = new Set<Reason | Group>(items.map(reasonOf));
  return GROUP_ORDER.find((group) => reasons.has(group)) ?? 'settled';
}

/** Undefined for a review that is not shown as a plan. */
export const shownPlanOf = memoize(({ review, lastGoodView }: Page): ShownPlan | undefined => {
  const plan = planOf(review);
  const { plan: view, earlier } = lastGoodView;
  if (!plan || !view || 'fault' in view) return undefined;

  const remarks = remarksByPart(review);
  let levels: number[] = [];
  const parts = plan.parts.flatMap((part): ShownPart | [] => {
    const shown = byId(view.parts).get(part.id);
    if (!shown) return [];
    const levelsAbove = levels;
    for (const { level } of shown.headings) levels = [...levels.filter((above) => above < level), level];
    const own = remarks.get(part.id) ?? [];
    return { ...part, view: shown, remarks: own, group: groupOf([...part.items, ...own]), levelsAbove };
  });
  const { decision, source } = plan;
  const looseRemarks = remarks.get(undefined) ?? [];
  return { parts, looseRemarks, decision, source, otherReplies: view.otherReplies, round: earlier.length + 1 };
});
