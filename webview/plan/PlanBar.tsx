import { count } from '../../core/base/text/words.ts';
import { pointsIn } from '../../core/features/form/plan-answers.ts';
import { Bar, type BarTools } from '../page/Bar.tsx';
import { navigateTo } from '../state/navigation.ts';
import { useForm, usePage, usePosition } from '../state/page.ts';
import { selectorOf } from '../state/place.ts';
import { resumeReading } from '../state/reading-place.ts';
import { ToolButton } from '../ui/ToolButton.tsx';
import { currentStop, goToDecision, goToPlace, idOfStop } from './moves.ts';
import { usePlan, useShowsChanges } from './use-plan.ts';

export function PlanBar(tools: BarTools) {
  const page = usePage();
  const points = useForm(({ valid }) => pointsIn(page.review, valid));
  const status = <span class="push muted progress-count">{points > 0 && `${count(points, 'point')} raised`}</span>;
  return <Bar {...tools} views={<Views />} status={status} onFinish={() => goToDecision(page)} />;
}

function Views() {
  const page = usePage();
  const { round } = usePlan();
  const showsChanges = useShowsChanges();
  const isAside = usePosition(({ side }) => !!side);

  function show(wholePlan: boolean) {
    if (wholePlan !== showsChanges) return resumeReading(page);
    const stop = currentStop();
    if (!stop) return navigateTo(page, { wholePlan });
    page.position.set({ wholePlan });
    goToPlace(page, selectorOf(`item:${idOfStop(stop)}`));
  }

  return (
    <>
      {round > 1 && (
        <ToolButton
          shrinks
          icon="diff"
          label="What changed"
          hint="What changed since the last round"
          pressed={!isAside && showsChanges}
          onClick={() => show(false)}
        />
      )}
      {(round > 1 || isAside) && (
        <ToolButton
          shrinks
          icon="listFlat"
          label="Whole plan"
          hint="The plan from top to bottom"
          pressed={!isAside && !showsChanges}
          onClick={() => show(true)}
        />
      )}
    </>
  );
}
