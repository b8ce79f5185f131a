import { type Question, questionsOf } from '../../core/meaning/answers/questions.ts';
import { goToQuestion } from '../state/navigation.ts';
import { usePage, usePosition } from '../state/page.ts';
import { Icon } from '../ui/Icon.tsx';
import { Title } from '../ui/Title.tsx';

/** The question that the reader left for the player or a diagram. */
export function useLeftQuestion(): Question | undefined {
  const { review } = usePage();
  const left = usePosition(({ leftQuestion }) => leftQuestion);
  return questionsOf(review).find(({ answerKey }) => answerKey === left);
}

export function WayBack({ question }: { question: Question }) {
  const page = usePage();
  return (
    <button type="button" class="button primary push way-back" onClick={() => goToQuestion(page, question)}>
      <Icon name="reply" />
      <span>
        Back to “<Title text={question.title} />”
      </span>
    </button>
  );
}

/** On one page, the way back stays at the foot of the window until the questions come into sight. */
export function FloatingWayBack() {
  const question = useLeftQuestion();
  if (!question) return null;
  return (
    <div class="row floating-way-back">
      <WayBack question={question} />
    </div>
  );
}
