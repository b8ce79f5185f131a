import { own } from '../../core/base/collections.ts';
import { GO_AHEAD } from '../../core/base/protocol.ts';
import { sendable } from '../../core/features/form/sendable.ts';
import { planMessageOf } from '../../core/features/status/plan-text.ts';
import { toFeedback } from '../../core/meaning/answers/to-feedback.ts';
import { AGREE, planOf } from '../../core/meaning/plan.ts';
import { useForm, usePage } from '../state/page.ts';
import { Badge } from '../ui/Badge.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useCopy } from '../ui/use-copy.ts';

/** Once the form's answers have been sent: which way they went, and their text for any chat. */
export function CopyForAgent() {
  const { review, form, host, lastGoodView } = usePage();
  const { verdict, unsent, isUntold } = useForm(({ draft, valid, command, outcome }) => ({
    verdict: own(valid.verdicts, GO_AHEAD),
    unsent: draft.unsent,
    isUntold:
      host.can.writeFeedback && !command && typeof outcome === 'object' && 'sent' in outcome && !outcome.sent.isTaken,
  }));
  const { isCopied, status, copy } = useCopy();
  if (!verdict || lastGoodView.feedback?.hasErrors) return null;
  if (unsent)
    return <p class="muted">You have changed your answers since you sent them. Decide again to send these.</p>;

  function copyAnswers() {
    const { answers } = sendable(form.state.draft, review);
    const feedback = toFeedback(review, answers, { at: Date.now(), via: 'page' });
    copy(planMessageOf({ review, feedback, changed: [] }, lastGoodView.earlier));
  }

  return (
    <div class="row">
      {verdict === AGREE ? (
        <Badge tone="positive">{planOf(review) ? 'You said to go ahead' : 'You accepted it'}</Badge>
      ) : (
        <Badge tone="caution">You asked for changes</Badge>
      )}
      <button type="button" class={isUntold ? 'button primary' : 'button'} onClick={copyAnswers}>
        <Icon name={isCopied ? 'check' : 'copy'} /> Copy for the agent
      </button>
      <span class="muted small" aria-live="polite">
        {status ?? (isUntold && 'No agent was waiting. Paste this into its chat.')}
      </span>
    </div>
  );
}
