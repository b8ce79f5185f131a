import { useEffect, useRef, useState } from 'preact/hooks';
import type { Obstacle } from '../../core/features/form/obstacles.ts';
import type { AnswerKey } from '../../core/meaning/answers/answer-keys.ts';
import { wordingOf } from '../../core/meaning/answers/wording.ts';
import type { Sent as SentAnswers } from '../../core/messages.ts';
import { FaultLink } from '../common/Faults.tsx';
import { goToAnswer } from '../state/navigation.ts';
import { useForm, usePage } from '../state/page.ts';
import { Icon } from '../ui/Icon.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Title } from '../ui/Title.tsx';

export function Send({ obstacles }: { obstacles: Obstacle[] }) {
  const { host, uri, view, form } = usePage();
  const { sending, outcome } = useForm(({ sending, outcome }) => ({ sending, outcome }));
  const isBlocked = obstacles.length > 0 || view.blockers.length > 0 || !!sending;
  const send = (asPage: boolean) => (isBlocked ? undefined : () => form.send(asPage));
  const { writeFeedback } = host.can;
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
      <div ref={result}>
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
        {typeof outcome === 'object' && 'sent' in outcome && <Sent {...outcome.sent} />}
      </div>
    </div>
  );
}

function AnswerLink({ answerKey }: { answerKey: AnswerKey }) {
  const page = usePage();
  const title = wordingOf(page.review, page.form.state.draft.answers, answerKey)?.title;
  return (
    <button type="button" class="link" onClick={() => goToAnswer(page, answerKey)}>
      <Title text={title || 'Untitled'} />:
    </button>
  );
}

function Sent({ name, path, holdUps = [], isTaken }: SentAnswers) {
  const { host } = usePage();
  const [isCopied, setCopied] = useState(false);
  const command = useForm((state) => (isTaken ? 'answered' : state.command));
  if (command === 'waiting' && holdUps.length > 0) {
    return (
      <Notice tone="caution" role="alert">
        <p>Your answers are in {name}, but the agent gets them only once this is mended:</p>
        {holdUps.map((holdUp, index) => (
          <p key={index}>{holdUp}</p>
        ))}
      </Notice>
    );
  }
  if (command === 'answered' || command === 'waiting') {
    return (
      <Notice tone="positive" role="status">
        <p>
          Sent. Your answers are in {name}.
          {command === 'answered' && ' The agent has them, so you can close this page.'}
        </p>
      </Notice>
    );
  }
  if (!host.can.writeFeedback) {
    return (
      <Notice tone="positive" role="status">
        <p>Your browser is saving {name}. Send that file to whoever asked for this review.</p>
      </Notice>
    );
  }
  const prompt = `I have answered your review. Read my feedback in ${JSON.stringify(path)}, gaps first, and carry every open point into the next round.`;
  return (
    <Notice tone="positive" role="status">
      <p>Your answers are in {name}. To tell the agent:</p>
      <pre>{prompt}</pre>
      <div>
        <button
          type="button"
          class="button"
          onClick={() => navigator.clipboard.writeText(prompt).then(() => setCopied(true))}
        >
          <Icon name={isCopied ? 'check' : 'copy'} />
          {isCopied ? 'Copied' : 'Copy prompt'}
        </button>
      </div>
    </Notice>
  );
}
