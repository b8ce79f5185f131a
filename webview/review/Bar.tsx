import { isAnswered, questionsOf } from '../../core/meaning/answers/questions.ts';
import { goToNextOpen, turnTo } from '../state/go.ts';
import { useForm, usePage, usePosition } from '../state/page.ts';
import { Tool } from '../ui/Tool.tsx';

export function Bar() {
  const page = usePage();
  const questions = questionsOf(page.review);
  const { earlier, later } = page.shown;
  const { mode, side } = usePosition(({ mode, side }) => ({ mode, side }));
  const done = useForm(({ valid }) => questions.filter((question) => isAnswered(question, valid)).length);
  return (
    <header class="bar">
      <div class="bar-content">
        <Tool
          shrinks
          icon="listFlat"
          label="One page"
          hint="Everything on one page"
          pressed={!side && mode === 'page'}
          onClick={() => turnTo(page, { mode: 'page' })}
        />
        <Tool
          shrinks
          icon="layers"
          label="One at a time"
          hint="One question at a time"
          pressed={!side && mode === 'steps'}
          onClick={() => turnTo(page, { mode: 'steps' })}
        />
        {earlier.length + later.length > 0 && (
          <Tool
            shrinks
            icon="history"
            label="History"
            hint="Every round, with its answers"
            pressed={side === 'history'}
            onClick={() => turnTo(page, { side: 'history' })}
          />
        )}
        <span class="push muted progress-count">
          {done} of {questions.length}
          <span class="wide-only"> answered</span>
        </span>
        <Tool
          shrinks
          icon="arrowRight"
          label="Next open"
          hint="Next open question (N)"
          onClick={() => goToNextOpen(page)}
        />
        <button type="button" class="button primary" onClick={() => turnTo(page, { side: 'finish' })}>
          Finish
        </button>
      </div>
      <progress aria-label="Questions answered" value={done} max={Math.max(1, questions.length)} />
    </header>
  );
}
