import './flow.css';
import { elementsOf } from '../../core/meaning/review.ts';
import type { Flow, Item, Step } from '../../core/schema/types.ts';
import { pointerTo, usePage } from '../state/page.ts';
import { Fact, Facts } from '../ui/Facts.tsx';
import { Claim, partName } from './Claim.tsx';
import { Outcome } from './Outcome.tsx';
import { useScreenTitle } from './Screen.tsx';

function elementLabel(flow: Flow | undefined, { from, on }: Step): string {
  const blocks = flow?.screens.find(({ id }) => id === from)?.blocks ?? [];
  return blocks.flatMap(elementsOf).find(({ holder }) => holder.id === on)?.label ?? on;
}

/** A step in full, for its item's card. */
export function StepDetails({ item, step }: { item: Item; step: Step }) {
  const { review } = usePage();
  const pointer = `${pointerTo(review, item)}/step`;
  return (
    <div class="stack" data-pointer={pointer}>
      <Facts>
        <Fact name="Part">{partName(review.flow, step.part)}</Fact>
        <Fact name="Goal">{step.goal}</Fact>
        <Fact name="Starts at">
          “{elementLabel(review.flow, step)}” <span class="muted">on</span> {useScreenTitle(step.from)}
        </Fact>
        <Fact name="Status">{(step.status || step.basis) && <Claim {...step} />}</Fact>
      </Facts>
      <div class="outcomes">
        {step.outcomes.map((outcome, index) => (
          <Outcome key={index} whole stepId={item.id} outcome={outcome} pointer={`${pointer}/outcomes/${index}`} />
        ))}
      </div>
    </div>
  );
}
