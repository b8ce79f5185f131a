import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { own } from '../../core/base/collections.ts';
import type { Obstacle } from '../../core/features/form/obstacles.ts';
import type { AnswerKey } from '../../core/meaning/answers/answer-keys.ts';
import { wordingOf } from '../../core/meaning/answers/wording.ts';
import { FaultLink } from '../common/Faults.tsx';
import { goToAnswer } from '../state/navigation.ts';
import { useForm, usePage } from '../state/page.ts';
import { Icon } from '../ui/Icon.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Title } from '../ui/Title.tsx';
import { SentNotice } from './SentNotice.tsx';

export function useIsBlocked(obstacles: Obstacle[]): boolean {
  const { view } = usePage();
  const isSending = useForm(({ sending }) => !!sending);
  return obstacles.length > 0 || view.blockers.length > 0 || isSending;
}

export function Send({ obstacles }: { obstacles: Obstacle[] }) {
  const { host, view, form } = usePage();
  const isBlocked = useIsBlocked(obstacles);
  const send = (asPage: boolean) => (isBlocked ? undefined : () => form.send(asPage));
  const { writeFeedback } = host.can;
  return (
    <Sending hasPrompt obstacles={obstacles}>
      <div class="row">
        <button type="button" class="button primary" aria-disabled={isBlocked} onClick={send(false)}>
          <Icon name={writeFeedback ? 'send' : 'download'} />
          {writeFeedback ? 'Send' : 'Download feedback'}
        </button>
        {!writeFeedback && (
          <button type="button" class="button" aria-disabled={isBlocked} onClick={send(true)}>
            Download the answered page
          </button>
        )}
        <span class="muted small">
          {writeFeedback ? `Writes the feedback file beside ${view.name}.` : 'Either file holds all your answers.'}
        </span>
      </div>
    </Sending>
  );
}

interface SendingProps {
  obstacles: Obstacle[];
  hasPrompt?: boolean;
  /** The buttons that send. */
  children: ComponentChildren;
}

/** What stands in the way of sending, and what came of it. */
export function Sending({ obstacles, hasPrompt = false, children }: SendingProps) {
  const { host, uri, view } = usePage();
  const outcome = useForm((state) => state.outcome);
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (outcome) result.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);

  return (
    <div class="stack">
      {view.blockers.length > 0 && (
        <Notice tone="negative">
          <p>Feedback on this review could not be valid until this is mended. Your answers are kept.</p>
          {view.blockers.map((fault, index) => (
            <FaultLink key={index} host={host} uri={uri} fault={fault} />
          ))}
        </Notice>
      )}
      {obstacles.length > 0 && (
        <Notice tone="negative">
          <p>Before you send:</p>
          {obstacles.map(({ answerKey, message }, index) => (
            <p key={index}>
              {answerKey && <AnswerLink answerKey={answerKey} />} {message}
            </p>
          ))}
        </Notice>
      )}
      {children}
      <div class="send-result" ref={result}>
        {outcome === 'cancelled' && (
          <Notice tone="neutral" role="status">
            Nothing was written. Your answers are kept.
          </Notice>
        )}
        {typeof outcome === 'object' && 'reasons' in outcome && (
          <Notice tone="negative" role="alert">
            <p>Nothing was written. Your answers are kept.</p>
            {outcome.reasons.map((reason, index) => (
              <p key={index}>{reason}</p>
            ))}
          </Notice>
        )}
        {typeof outcome === 'object' && 'sent' in outcome && <SentNotice sent={outcome.sent} hasPrompt={hasPrompt} />}
      </div>
    </div>
  );
}

function AnswerLink({ answerKey }: { answerKey: AnswerKey }) {
  const page = usePage();
  const { answers, asked } = page.form.state.draft;
  const title = (wordingOf(page.review, answers, answerKey) ?? own(asked, answerKey))?.title;
  return (
    <button type="button" class="link" onClick={() => goToAnswer(page, answerKey)}>
      <Title text={title || 'Untitled'} />:
    </button>
  );
}
