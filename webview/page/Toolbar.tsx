import { isAnswered, questionsOf } from '../../core/meaning/answers/questions.ts';
import { navigateTo } from '../state/navigation.ts';
import { useForm, usePage, usePosition } from '../state/page.ts';
import { goToNextOpen, resumeReading } from '../state/reading-place.ts';
import { ToolButton } from '../ui/ToolButton.tsx';

interface ToolbarProps {
  /** Absent while the outline stands beside the page. */
  showOutline?(): void;
  showKeys(): void;
}

export function Toolbar({ showOutline, showKeys }: ToolbarProps) {
  const page = usePage();
  const questions = questionsOf(page.review);
  const { earlier, later } = page.lastGoodView;
  const { mode, side } = usePosition(({ mode, side }) => ({ mode, side }));
  const done = useForm(({ valid }) => questions.filter((question) => isAnswered(question, valid)).length);
  return (
    <header class="bar">
      <div class="bar-content">
        {showOutline && <ToolButton iconOnly icon="sidebar" label="Outline" onClick={showOutline} />}
        <ToolButton
          shrinks
          icon="listFlat"
          label="One page"
          hint="Everything on one page"
          pressed={!side && mode === 'page'}
          onClick={() => resumeReading(page, 'page')}
        />
        <ToolButton
          shrinks
          icon="layers"
          label="One at a time"
          hint="One question at a time"
          pressed={!side && mode === 'steps'}
          onClick={() => resumeReading(page, 'steps')}
        />
        {earlier.length + later.length > 0 && (
          <ToolButton
            shrinks
            icon="history"
            label="History"
            hint="Every round, with its answers"
            pressed={side === 'history'}
            onClick={() => navigateTo(page, { side: 'history' })}
          />
        )}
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
        <span class="keys-button">
          <ToolButton iconOnly icon="recordKeys" label="Keys" hint="Keys (?)" onClick={showKeys} />
        </span>
        <button type="button" class="button primary" onClick={() => navigateTo(page, { side: 'finish' })}>
          Finish
        </button>
      </div>
      <progress aria-label="Questions answered" value={done} max={Math.max(1, questions.length)} />
    </header>
  );
}
