// The sections of a report that give what the reviewer let go ahead: the plan, and the change.

import type { Host } from '../../base/host.ts';
import type { ReviewDocument } from '../../document/document.ts';
import { progressOf } from '../../meaning/chains/progress.ts';
import { madeFrom, type Plan } from '../../meaning/plan.ts';
import { keptChange } from '../change/kept.ts';
import { keptPlan } from '../plan/kept.ts';
import { isGoAhead } from '../status/plan-text.ts';
import { acceptedChangeIn } from './accepted-change.ts';
import { agreedPlanIn } from './agreed-plan.ts';
import { openAnswers } from './dialogue.ts';
import { labelled } from './markdown.ts';
import type { Cycle } from './topics.ts';

/** Whether it is the round of a plan or a change, and its decision is agreed. Other points may be open. */
export function goesAhead({ review, feedback, changed = [] }: Cycle): boolean {
  return !!feedback && !!madeFrom(review) && isGoAhead({ review, feedback, changed });
}

/** Paragraphs of Markdown. `cycles` are those of `reviews`. */
export function whatWentAhead(host: Host, reviews: readonly ReviewDocument[], cycles: readonly Cycle[]): string[] {
  const sectionOn = (kind: Plan['kind']) => {
    const index = reviews.findLastIndex(({ value }) => madeFrom(value)?.kind === kind);
    const [review, cycle] = [reviews[index], cycles[index]];
    if (!review || !cycle || !goesAhead(cycle)) return [];
    const open = openAnswers(progressOf(cycles.slice(0, index + 1)).open);
    const notes = open.length > 0 ? [labelled('It went ahead with these notes', open)] : [];
    const [plan, change] = [keptPlan(host, review), keptChange(host, review)];
    return plan ? agreedPlanIn(plan, notes) : change ? acceptedChangeIn(change, notes) : [];
  };
  return [...sectionOn('plan'), ...sectionOn('change')];
}
