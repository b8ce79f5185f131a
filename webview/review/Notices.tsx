// What the page says about the files, rather than what the review says.
import type { ComponentChildren } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { count, series } from '../../core/base/text/words.ts';
import type { Fault, ReviewView } from '../../core/features/view/view.ts';
import { StaleCard } from '../form/Stale.tsx';
import type { PageHost } from '../host.ts';
import { goToAnswer, turnTo } from '../state/go.ts';
import { isWithin, useForm, usePage } from '../state/page.ts';
import { Fold } from '../ui/Fold.tsx';
import { Notice } from '../ui/Notice.tsx';
import { localTime } from '../ui/time.ts';

const MOST_FAULTS = 20;

export function FaultLink({ host, uri, fault }: { host: PageHost; uri: string; fault: Fault }) {
  const { pointer, line, message } = fault;
  return (
    <p>
      <button type="button" class="link" onClick={() => host.post({ type: 'showSource', uri, pointer, line })}>
        Line {line + 1}
      </button>
      : {message}
    </p>
  );
}

export function BrokenNotice({
  host,
  uri,
  view,
  isOld,
}: {
  host: PageHost;
  uri: string;
  view: ReviewView;
  isOld?: boolean;
}) {
  const [fault] = view.faults;
  return (
    <Notice tone="caution" role="status">
      <p>{isOld ? 'This is the last view that could be read.' : `${view.name} cannot be shown yet.`}</p>
      {fault && <FaultLink host={host} uri={uri} fault={fault} />}
    </Notice>
  );
}

/** The errors in one item, screen or diagram. */
export function FaultsIn({ pointer }: { pointer: string | undefined }) {
  const { host, uri, shown } = usePage();
  const faults = pointer === undefined ? [] : shown.faults.filter((fault) => isWithin(fault.pointer, pointer));
  if (faults.length === 0) return null;
  return (
    <Notice tone="negative">
      {faults.slice(0, 3).map((fault, index) => (
        <FaultLink key={index} host={host} uri={uri} fault={fault} />
      ))}
      {faults.length > 3 && <p>And {count(faults.length - 3, 'more error')}.</p>}
    </Notice>
  );
}

/** Keeps a part that fails to draw from taking the page, and the form, with it. */
export function Guarded({ noun, children }: { noun: string; children: ComponentChildren }) {
  const { review } = usePage();
  const [failure, retry] = useErrorBoundary();
  // Only new text is a reason to try again.
  useEffect(() => (failure ? retry() : undefined), [review]);
  return failure ? (
    <Notice tone="negative">
      This {noun} cannot be drawn: {String(failure)}
    </Notice>
  ) : (
    children
  );
}

export function FileNotices() {
  const page = usePage();
  const { host, uri, shown } = page;
  const { faults, feedback, later } = shown;
  const { basedOn, unsent } = useForm(({ draft }) => ({ basedOn: draft.basedOn, unsent: draft.unsent }));
  const isOwn = feedback?.hashes.includes(basedOn ?? '');
  const when = feedback?.value?.respondedAt ? ` on ${localTime(feedback.value.respondedAt)}` : '';
  return (
    <>
      {faults.length > 0 && (
        <Notice tone="negative">
          <Fold label={`This review has ${count(faults.length, 'error')}`}>
            {faults.slice(0, MOST_FAULTS).map((fault, index) => (
              <FaultLink key={index} host={host} uri={uri} fault={fault} />
            ))}
            {faults.length > MOST_FAULTS && <p>The Problems view has the rest.</p>}
          </Fold>
        </Notice>
      )}
      {feedback && (
        <Notice tone={isOwn && !feedback.hasErrors && feedback.competing.length === 0 ? 'neutral' : 'caution'}>
          <p>
            {isOwn && `Answered${when}, in ${feedback.name}.${unsent ? ' You have changes that are not sent.' : ''}`}
            {!isOwn &&
              feedback.draft &&
              `${feedback.name} holds other answers than those shown here, which are not sent.`}
            {!feedback.draft && `${feedback.name} answers this review, but cannot be read.`}
            {feedback.draft && feedback.hasErrors && ' That file has errors.'}
          </p>
          {feedback.competing.length > 0 && (
            <p>
              Other feedback on this review is in{' '}
              {series(
                feedback.competing.map(({ name }) => name),
                'and',
              )}
              .{' '}
              <button type="button" class="link" onClick={() => turnTo(page, { side: 'copies' })}>
                Compare them
              </button>
            </p>
          )}
        </Notice>
      )}
      {later.length > 0 && (
        <Notice tone="caution" icon="history">
          <p>
            The agent has already gone on from this round.{' '}
            <button type="button" class="link" onClick={() => host.post({ type: 'showLatest', uri })}>
              Open the latest round
            </button>
          </p>
        </Notice>
      )}
      <StaleAnswers />
    </>
  );
}

function StaleAnswers() {
  const page = usePage();
  const stale = [...useForm((state) => state.stale).values()];
  const reworded = stale.filter(({ now }) => now);
  return (
    <>
      {reworded.length > 0 && (
        <Notice tone="caution" icon="history">
          <p>
            The review has changed under {count(reworded.length, 'answer')}. Look again at{' '}
            {reworded.map(({ answerKey, now }, index) => (
              <span key={answerKey}>
                {index > 0 && ', '}
                <button type="button" class="link" onClick={() => goToAnswer(page, answerKey)}>
                  {now?.title || 'Untitled'}
                </button>
              </span>
            ))}
          </p>
        </Notice>
      )}
      {stale.map((answer) => !answer.now && <StaleCard key={answer.answerKey} stale={answer} />)}
    </>
  );
}

/** Passing news floats over the page, so that it moves nothing. */
export function Toasts() {
  const { host, uri, view, form } = usePage();
  const { undo, keepFailure } = useForm(({ undo, keepFailure }) => ({ undo, keepFailure }));
  return (
    <aside class="toasts stack" aria-label="Notices">
      {!view.review && <BrokenNotice isOld host={host} uri={uri} view={view} />}
      {keepFailure && (
        <Notice tone="negative" role="alert">
          <p>
            Your answers cannot be stored: {keepFailure} They last only while this page is open, so{' '}
            {host.kind === 'editor' ? 'send' : 'download'} them before you close it.
          </p>
        </Notice>
      )}
      {undo && (
        <Notice tone="neutral" role="status">
          <div class="row">
            {undo.notice}
            <button type="button" class="link" onClick={() => form.undo()}>
              Undo
            </button>
            <button type="button" class="link" onClick={() => form.set({ undo: undefined })}>
              Dismiss
            </button>
          </div>
        </Notice>
      )}
    </aside>
  );
}
