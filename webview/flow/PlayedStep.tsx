import { withoutBackticks } from '../../core/base/text/code-spans.ts';
import { subjectOf } from '../../core/meaning/answers/places.ts';
import { itemsById, type StepItem, sectionOf } from '../../core/meaning/review.ts';
import { Commentable } from '../comments/Commentable.tsx';
import { ItemForm } from '../form/ItemForm.tsx';
import { StaleNotice } from '../form/Stale.tsx';
import { PickButton } from '../form/Verdicts.tsx';
import { ApprovalTerms } from '../item/ApprovalTerms.tsx';
import { ItemText } from '../item/ItemText.tsx';
import { pointerTo, useAnswerTo, usePage } from '../state/page.ts';
import { Badge } from '../ui/Badge.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Title } from '../ui/Title.tsx';
import { Claim } from './Claim.tsx';
import { Outcome } from './Outcome.tsx';

interface PlayedStepProps {
  item: StepItem;
  /** The outcome that was taken. Without one, all are offered. */
  taken?: number;
  onPick?(outcome: number): void;
}

export function PlayedStep({ item, taken, onPick }: PlayedStepProps) {
  const { review } = usePage();
  const { goal, outcomes } = item.step;
  const pointer = pointerTo(review, item);
  const isAsked = itemsById(review).has(item.id);
  const section = isAsked ? sectionOf(review, item) : undefined;
  return (
    <div class="card stack" tabIndex={-1} data-answer={`item:${item.id}`} data-pointer={pointer}>
      <p class="eyebrow">{onPick ? 'Pick how it turns out' : 'What just happened'}</p>
      <h4 dir="auto">
        <Title text={item.title} />
      </h4>
      {isAsked && (
        <Commentable subject={subjectOf(item)} isHome={false}>
          <ItemText item={item} under={4} />
        </Commentable>
      )}
      {goal && <p class="muted">Goal: {goal}</p>}
      <Claim {...item.step} />
      <div class="outcomes">
        {outcomes.map(
          (outcome, index) =>
            (onPick || index === taken) && (
              <Outcome
                key={index}
                stepId={item.id}
                outcome={outcome}
                pointer={pointer && `${pointer}/step/outcomes/${index}`}
              >
                {onPick && (
                  <button
                    type="button"
                    class="button take"
                    aria-label={`Go this way: ${withoutBackticks(outcome.label ?? item.title)}`}
                    onClick={() => onPick(index)}
                  >
                    <Icon name="play" />
                    Go this way
                  </button>
                )}
              </Outcome>
            ),
        )}
      </div>
      {isAsked && item.approval && <ApprovalTerms approval={item.approval} pointer={`${pointer}/approval`} />}
      {section?.mode === 'choose-one' && (
        <>
          <p class="muted small">This is one option for “{section.label}”.</p>
          <StaleNotice answerKey={`choice:${section.id}`} />
          <PickButton section={section} item={item} />
        </>
      )}
      {isAsked ? (
        <ItemForm item={item} />
      ) : (
        <div>
          <Badge icon="history">Answered in an earlier round</Badge>
        </div>
      )}
    </div>
  );
}

interface StepListProps {
  steps: StepItem[];
  isEnd: boolean;
  onStart(item: StepItem): void;
}

export function StepList({ steps, isEnd, onStart }: StepListProps) {
  if (steps.length === 0) return <p class="muted">{isEnd ? 'The flow ends here.' : 'No step leaves this screen.'}</p>;
  return (
    <div class="stack">
      <p class="muted">{isEnd && 'The flow may end here. '}Tap a marked element, or take a step:</p>
      <ul class="panel step-list">
        {steps.map((item, index) => (
          <li key={index}>
            <button type="button" onClick={() => onStart(item)}>
              <Icon name="play" />
              <span dir="auto">
                <Title text={item.title} />
              </span>
              <StepAnswer item={item} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function StepAnswer({ item }: { item: StepItem }) {
  const answer = useAnswerTo(item);
  if (!itemsById(usePage().review).has(item.id)) return <Badge icon="history">Answered earlier</Badge>;
  return answer ? <Badge tone={answer.tone}>{answer.label}</Badge> : null;
}
