import { own } from '../../core/base/collections.ts';
import { keysOf, withMark } from '../../core/features/form/plan-answers.ts';
import { splitAnswerKey, withoutAnswer } from '../../core/meaning/answers/answer-keys.ts';
import type { Answers } from '../../core/meaning/answers/answers.ts';
import type { StaleAnswer } from '../../core/meaning/answers/draft.ts';
import { type PlanPart, partIdOf } from '../../core/meaning/plan.ts';
import { useCardState, usePage } from '../state/page.ts';
import { Difference } from '../ui/Difference.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Notice } from '../ui/Notice.tsx';

const idOf = ({ answerKey }: StaleAnswer) => splitAnswerKey(answerKey)[1];

/** One notice for all the pieces of a part that was edited after it was answered. */
export function StalePart({ part }: { part: PlanPart }) {
  const { form, review } = usePage();
  const isOwn = (one: StaleAnswer) => one.answerKey.startsWith('item:') && partIdOf(idOf(one)) === part.id;
  const stale = useCardState((state) => [...state.stale.values()].filter(isOwn));
  const [first] = stale;
  if (!first || part.items.length === 0) return null;

  const without = (answers: Answers, gone: StaleAnswer[]) =>
    gone.reduce((rest, { answerKey }) => withoutAnswer(review, rest, answerKey), answers);
  function keep() {
    const { verdicts, notes } = form.state.draft.answers;
    const verdict = stale.map((one) => own(verdicts, idOf(one))).find(Boolean);
    const emptied = stale.filter((one) => !one.now && !own(notes, idOf(one)));
    form.edit((answers) => withMark(without(answers, emptied), part.items, verdict), ...keysOf(part.items));
  }
  const discard = () =>
    form.remove('Answer discarded.', (answers) => withMark(without(answers, stale), part.items, undefined));
  const textOf = (side: 'was' | 'now') => stale.flatMap((one) => [one[side]?.title, one[side]?.detail]).join('\n');
  const label = first.was?.verdictLabel;
  return (
    <Notice tone="caution" icon="history">
      <p>This part has changed since you {label ? `marked it “${label}”` : 'wrote your note'}.</p>
      <Fold label="What changed">
        <blockquote class="quoted lines">
          <Difference before={textOf('was')} after={textOf('now')} />
        </blockquote>
      </Fold>
      <div class="row">
        <button type="button" class="button" onClick={keep}>
          Keep my answer
        </button>
        <button type="button" class="button" onClick={discard}>
          Discard
        </button>
      </div>
    </Notice>
  );
}
