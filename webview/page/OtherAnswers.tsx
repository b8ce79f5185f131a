// Answers to this review that are not the form's own: those in its feedback, and those that were typed elsewhere.

import { count, series } from '../../core/base/text/words.ts';
import type { ReviewView } from '../../core/features/view/view.ts';
import { answerKeysIn } from '../../core/meaning/answers/answer-keys.ts';
import { isUnsent } from '../../core/meaning/answers/draft.ts';
import { navigateTo } from '../state/navigation.ts';
import { useForm, usePage } from '../state/page.ts';
import { Notice } from '../ui/Notice.tsx';
import { localTime } from '../ui/time.ts';

type FeedbackView = NonNullable<ReviewView['feedback']>;

export function FeedbackNotice({ feedback }: { feedback: FeedbackView }) {
  const page = usePage();
  const { name, draft: sent, hasErrors } = feedback;
  const { basedOn, unsent } = useForm(({ draft }) => ({ basedOn: draft.basedOn, unsent: draft.unsent }));
  const competing = feedback.competing.map((file) => file.name);
  const isOwn = feedback.hashes.includes(basedOn ?? '');
  return (
    <Notice tone={isOwn && !hasErrors && competing.length === 0 ? 'neutral' : 'caution'}>
      <p>
        {describe(feedback, isOwn, unsent)}
        {sent && hasErrors && ' That file has errors.'}{' '}
        {sent && (unsent || !isOwn) && (
          <button type="button" class="link" onClick={() => page.form.showSent(name, sent)}>
            {isOwn ? 'Discard my changes' : 'Show those answers'}
          </button>
        )}
      </p>
      {competing.length > 0 && (
        <p>
          Other feedback on this review is in {series(competing, 'and')}.{' '}
          <button type="button" class="link" onClick={() => navigateTo(page, { side: 'copies' })}>
            Compare them
          </button>
        </p>
      )}
    </Notice>
  );
}

function describe({ name, value, draft, isElsewhere }: FeedbackView, isOwn: boolean, unsent: boolean): string {
  const when = value?.respondedAt ? ` on ${localTime(value.respondedAt)}` : '';
  if (isOwn) return `Answered${when}, in ${name}.${unsent ? ' You have changes that are not sent.' : ''}`;
  if (!draft) return `${name} answers this review, but cannot be read.`;
  if (isElsewhere) return `${name}, in another folder, holds answers to a review with the same id.`;
  return `${name} holds other answers than those shown here, which are not sent.`;
}

export function Offers() {
  const { form } = usePage();
  const offers = useForm((state) => state.offers);
  const hasOwn = useForm(({ draft }) => isUnsent(draft));
  return offers.map((offer) => (
    <Notice key={offer.id} tone="caution" icon="history">
      <p>
        You gave {count(answerKeysIn(offer.draft.answers).length, 'answer')} to {offer.from}, a review with the same id.
        Is this the same review?{hasOwn && ' They would replace the answers that are here now.'}
      </p>
      <div class="row">
        <button type="button" class="button" onClick={() => form.answerOffer(offer, true)}>
          Use those answers
        </button>
        <button type="button" class="button" onClick={() => form.answerOffer(offer, false)}>
          No, it is another
        </button>
      </div>
    </Notice>
  ));
}
