// Answers that were given to an earlier wording. They are kept, and sent only once confirmed.

import { buttonWordsFor } from '../../core/features/form/button-words.ts';
import { comparedTexts } from '../../core/features/form/compared-texts.ts';
import { type AnswerKey, saidOn, splitAnswerKey } from '../../core/meaning/answers/answer-keys.ts';
import { keepsVerdict } from '../../core/meaning/answers/confirm.ts';
import type { StaleAnswer } from '../../core/meaning/answers/draft.ts';
import { useCardState, useForm, usePage } from '../state/page.ts';
import { Difference } from '../ui/Difference.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Title } from '../ui/Title.tsx';
import { Thumbnails } from './Pictures.tsx';

export function StaleNotice({ answerKey }: { answerKey: AnswerKey }) {
  const stale = useCardState((cardState) => cardState.stale.get(answerKey));
  return stale ? <StaleCard stale={stale} /> : null;
}

export function StaleCard({ stale }: { stale: StaleAnswer }) {
  const { form, review } = usePage();
  const answers = useForm(({ draft }) => draft.answers);
  const { answerKey, was, now } = stale;
  const [kind, id] = splitAnswerKey(answerKey);
  const { verdict, words } = saidOn(answers, answerKey);
  const hasNotes = words.length > 0 || answers.pictures.some(({ on }) => on === id);
  const canKeepVerdict = keepsVerdict(review, answers, stale);
  const { before, after, isPlaceChanged } = comparedTexts(was, now);
  const pressed = kind === 'item' && verdict ? buttonWordsFor(review, id, verdict) : undefined;

  let reason = 'You answered an earlier wording. Your answer is kept, and is sent only if you confirm it.';
  if (!now) reason = 'The review no longer has this. Your answer is kept here, and is not sent.';
  else if (was?.approval !== now.approval)
    reason = 'This approval has changed since you answered, so it is asked again.';
  else if (!canKeepVerdict) reason = 'The review no longer offers the verdict that you gave. Choose another.';
  else if (isPlaceChanged)
    reason =
      'This has moved, or what is around it has changed. Your answer is kept, and is sent only if you confirm it.';

  return (
    <Notice tone="caution" icon="history">
      <p>{reason}</p>
      <blockquote class="quoted lines">
        {now ? <Difference before={before} after={after} /> : <Title text={was?.title} />}
      </blockquote>
      {was?.verdictLabel && (
        <p>
          You said: <strong>{pressed ?? was.verdictLabel}</strong>
          {canKeepVerdict && now?.verdictLabel && now.verdictLabel !== was.verdictLabel && (
            <>
              , which now reads <strong>{now.verdictLabel}</strong>
            </>
          )}
        </p>
      )}
      {words.map((text, index) => (
        <p key={index} class="said lines">
          {text}
        </p>
      ))}
      {!now && <Thumbnails on={id} />}
      <div class="row">
        {now && (canKeepVerdict || hasNotes) && (
          <button type="button" class="button" onClick={() => form.confirm(stale)}>
            {canKeepVerdict ? 'Keep my answer' : 'Keep only my note'}
          </button>
        )}
        {!now && kind !== 'screenshot' && review.allowAddedItems !== false && (
          <button type="button" class="button" onClick={() => form.keepAsOwnItem(stale)}>
            Send as my own item
          </button>
        )}
        <button type="button" class="button" onClick={() => form.discard('Answer discarded.', answerKey)}>
          Discard
        </button>
      </div>
    </Notice>
  );
}
