import { usePage, usePosition } from '../state/page.ts';
import { type ShownPlan, shownPlanOf } from './shown-plan.ts';

export function usePlan(): ShownPlan {
  return shownPlanOf(usePage()) as ShownPlan;
}

/** A later round opens on its changes. The first has none. */
export function useShowsChanges(): boolean {
  const { round } = usePlan();
  return !usePosition((position) => position.wholePlan) && round > 1;
}
