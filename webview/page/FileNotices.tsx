import { countAmong } from '../../core/base/problem.ts';
import { count } from '../../core/base/text/words.ts';
import { FaultLink } from '../common/Faults.tsx';
import { StaleCard } from '../form/Stale.tsx';
import { goToAnswer } from '../state/navigation.ts';
import { useForm, usePage } from '../state/page.ts';
import { Fold } from '../ui/Fold.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Title } from '../ui/Title.tsx';
import { FeedbackNotice, Offers } from './OtherAnswers.tsx';

const MOST_FAULTS = 20;

export function FileNotices() {
  const page = usePage();
  const { host, uri, lastGoodView } = page;
  const { faults, feedback, later, plan, change } = lastGoodView;
  const source = plan ?? change;
  return (
    <>
      {faults.length > 0 && (
        <Notice tone="negative">
          <Fold label={`This review has ${countAmong(faults, faults, 'error')}`}>
            {faults.slice(0, MOST_FAULTS).map((fault, index) => (
              <FaultLink key={index} host={host} uri={uri} fault={fault} />
            ))}
            {faults.length > MOST_FAULTS && (
              <p>{host.can.showSource ? 'The Problems view has' : '“verdict check” lists'} the rest.</p>
            )}
          </Fold>
        </Notice>
      )}
      {source && 'fault' in source && (
        <Notice tone="caution">
          <p>{source.fault}</p>
        </Notice>
      )}
      {feedback && <FeedbackNotice feedback={feedback} />}
      <Offers />
      {later.length > 0 && (
        <Notice tone="caution" icon="history">
          <p>
            The agent has already gone on from this round.{' '}
            {host.can.openLatestRound && (
              <button type="button" class="link" onClick={() => host.post({ type: 'showLatest', uri })}>
                Open the latest round
              </button>
            )}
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
                  <Title text={now?.title || 'Untitled'} />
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
