import { isAnswered, questionsOf } from '../../core/meaning/answers/questions.ts';
import { navigateTo } from '../state/navigation.ts';
import { useForm, usePage, usePosition } from '../state/page.ts';
import { goToNextOpen, resumeReading } from '../state/reading-place.ts';
import { ToolButton } from '../ui/ToolButton.tsx';
import { Bar, type BarTools } from './Bar.tsx';

export function Toolbar(tools: BarTools) {
  const page = usePage();
  const questions = questionsOf(page.review);
  const done = useForm(({ valid }) => questions.filter((question) => isAnswered(question, valid)).length);
  const status = (
    <>
      <span class="push muted progress-count">
        {done} of {questions.length}
        <span class="wide-only"> answered</span>
      </span>
      <ToolButton
        shrinks
        icon="arrowRight"
        label="Next open"
        hint="Next open question (N)"
        onClick={() => goToNextOpen(page)}
      />
    </>
  );
  return (
    <Bar {...tools} views={<Modes />} status={status} onFinish={() => navigateTo(page, { side: 'finish' })}>
      <progress aria-label="Questions answered" value={done} max={Math.max(1, questions.length)} />
    </Bar>
  );
}

function Modes() {
  const page = usePage();
  const shown = usePosition(({ mode, side }) => (side ? undefined : mode));
  return (
    <>
      <ToolButton
        shrinks
        icon="listFlat"
        label="One page"
        hint="Everything on one page"
        pressed={shown === 'page'}
        onClick={() => resumeReading(page, 'page')}
      />
      <ToolButton
        shrinks
        icon="layers"
        label="One at a time"
        hint="One question at a time"
        pressed={shown === 'steps'}
        onClick={() => resumeReading(page, 'steps')}
      />
    </>
  );
}
