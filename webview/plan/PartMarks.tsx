import './marks.css';
import { withPartMarked } from '../../core/features/form/plan-answers.ts';
import { PLAN_VERDICTS, type PlanPart } from '../../core/meaning/plan.ts';
import { AnswerButton } from '../form/Verdicts.tsx';
import { usePage } from '../state/page.ts';
import { TONE_ICONS } from '../ui/Icon.tsx';
import { ToolButton } from '../ui/ToolButton.tsx';

export const optionOf = (mark: string | undefined) => PLAN_VERDICTS.options.find(({ value }) => value === mark);

interface PartMarksProps {
  part: PlanPart;
  mark: string | undefined;
  onNote(): void;
}

/** A part's buttons. Until one points at the part, only the one that is pressed shows. */
export function PartMarks({ part, mark, onNote }: PartMarksProps) {
  const { review, form } = usePage();

  function give(verdict: string | undefined) {
    const { answers, given } = withPartMarked(review, part, verdict, form.state.draft.answers);
    form.edit(() => answers, ...given);
  }

  return (
    <div class="part-marks" data-chrome>
      <fieldset class="verdicts" aria-label="Your mark">
        {PLAN_VERDICTS.options.map(({ value, label, tone }, index) => (
          <AnswerButton
            key={value}
            label={label}
            icon={TONE_ICONS[tone]}
            tone={tone}
            shortcut={index + 1}
            pressed={value === mark}
            onClick={() => give(value === mark ? undefined : value)}
          />
        ))}
        <ToolButton iconOnly icon="comment" label="Add a note" onClick={onNote} />
      </fieldset>
    </div>
  );
}
