import { indexBy } from '../../core/base/collections.ts';
import { GO_AHEAD } from '../../core/base/protocol.ts';
import { detailOf } from '../../core/meaning/answers/item-wording.ts';
import { recapOf } from '../../core/meaning/answers/recap.ts';
import type { RoundView } from '../../core/meaning/chains/round.ts';
import { madeFrom } from '../../core/meaning/plan.ts';
import type { Feedback, Item, Review } from '../../core/schema/types.ts';
import { SideHeading } from '../common/SideHeading.tsx';
import { AnswerBadge, picturesOn, RecapDetails, RecapEntry } from '../form/Recap.tsx';
import { usePage } from '../state/page.ts';
import { Markdown } from '../text/Markdown.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Title } from '../ui/Title.tsx';
import { localTime } from '../ui/time.ts';

/** Every round of the chain, oldest first, with the answers that were sent. */
export function History() {
  const { review, lastGoodView } = usePage();
  const rounds = [...lastGoodView.earlier, { review, feedback: lastGoodView.feedback?.value }, ...lastGoodView.later];
  return (
    <div class="stack finish">
      <SideHeading title="History" />
      {rounds.map((round, index) => (
        <Round key={index} number={index + 1} isCurrent={round.review === review} {...round} />
      ))}
    </div>
  );
}

export function whoAndWhen({ respondent, respondedAt }: Feedback): string {
  const who = [respondent?.name, respondent?.role].filter(Boolean).join(', ');
  return ['Answered', who && `by ${who}`, respondedAt && `on ${localTime(respondedAt)}`].filter(Boolean).join(' ');
}

function Round({ number, isCurrent, review, feedback }: RoundView & { number: number; isCurrent: boolean }) {
  const lines = feedback ? recapOf(feedback) : [];
  const linesByKey = indexBy(lines, ({ answerKey }) => answerKey);
  const pickOf = ({ id }: Item) => {
    const choice = feedback?.choices?.find(({ itemId }) => itemId === id);
    return choice && linesByKey.get(`choice:${choice.sectionId}`);
  };
  const ofItems = new Set(review.items.flatMap((item) => [linesByKey.get(`item:${item.id}`), pickOf(item)]));
  // Of a plan's or a change's many parts, those that were simply agreed would bury the rest.
  const isQuiet = ({ id, reply }: Item) => {
    const line = linesByKey.get(`item:${id}`);
    return (
      id !== GO_AHEAD &&
      !reply &&
      line?.answer?.tone === 'positive' &&
      line.words.length + picturesOn({ line, feedback }).length === 0
    );
  };
  const quiet = new Set(madeFrom(review) ? review.items.filter(isQuiet) : []);
  return (
    <section class="stack group round" aria-label={`Round ${number}`}>
      <h2 dir="auto">
        Round {number}: <Title text={review.title} />{' '}
        {isCurrent && (
          <Badge tone="highlight" icon="eye">
            This round
          </Badge>
        )}
      </h2>
      <p class="muted small">{feedback ? whoAndWhen(feedback) : 'No answers have been sent'}</p>
      <ul class="panel recap">
        {review.items.map((item, index) => {
          if (quiet.has(item)) return null;
          const line = linesByKey.get(`item:${item.id}`);
          const pick = pickOf(item);
          const verdict = pick && !line?.answer ? undefined : line;
          return (
            <li key={index} class="stack">
              <div class="recap-line">
                <ItemWording review={review} item={item} />
                {pick && <AnswerBadge line={pick} />}
                {verdict && <AnswerBadge line={verdict} />}
              </div>
              {item.reply && (
                <div class="stack message">
                  <p class="speaker">
                    <Icon name="reply" /> The agent replied
                  </p>
                  <Markdown text={item.reply} under={2} />
                </div>
              )}
              {line && <RecapDetails line={line} feedback={feedback} />}
            </li>
          );
        })}
        {lines
          .filter((line) => !ofItems.has(line))
          .map((line) => (
            <li key={line.answerKey} class="stack">
              <RecapEntry line={line} feedback={feedback} />
            </li>
          ))}
      </ul>
      {quiet.size > 0 && (
        <Fold label={`${quiet.size} more agreed`}>
          {[...quiet].map((item) => (
            <ItemWording key={item.id} review={review} item={item} />
          ))}
        </Fold>
      )}
    </section>
  );
}

/** An item's title, which unfolds to its wording in that round. */
function ItemWording({ review, item }: { review: Review; item: Item }) {
  const detail = detailOf(review, item);
  if (!detail)
    return (
      <p dir="auto">
        <Title text={item.title} />
      </p>
    );
  return (
    <Fold
      label={
        <span>
          <Title text={item.title} />
        </span>
      }
    >
      <p class="lines" dir="auto">
        {detail}
      </p>
    </Fold>
  );
}
