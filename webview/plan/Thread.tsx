import { indexBy, memoize } from '../../core/base/collections.ts';
import { recapOf } from '../../core/meaning/answers/recap.ts';
import type { Turn } from '../../core/meaning/chains/thread.ts';
import type { Feedback } from '../../core/schema/types.ts';
import { AnswerBadge, RecapDetails } from '../form/Recap.tsx';
import { usePage } from '../state/page.ts';
import { Markdown } from '../text/Markdown.tsx';
import { Icon } from '../ui/Icon.tsx';

const linesOf = memoize((feedback: Feedback) => indexBy(recapOf(feedback), ({ answerKey }) => answerKey));

export function Thread({ turns }: { turns: Turn[] }) {
  const { earlier } = usePage().lastGoodView;
  if (turns.length === 0) return null;
  return (
    <div class="stack thread">
      {turns.map((turn, index) => {
        const { round } = turn;
        if ('reply' in turn) {
          const lead = round > earlier.length ? 'The agent replies' : `The agent, in round ${round}`;
          return <AgentSays key={index} lead={lead} text={turn.reply} />;
        }
        const feedback = earlier[round - 1]?.feedback;
        const line = feedback && linesOf(feedback).get(turn.said.answerKey);
        return (
          <div key={index} class="stack message">
            <p class="speaker">
              <Icon name="person" /> You, in round {round}
              {line?.answer && !line.passage && <AnswerBadge line={line} />}
            </p>
            {line && <RecapDetails line={line} feedback={feedback} />}
          </div>
        );
      })}
    </div>
  );
}

export function AgentSays({ lead, text }: { lead: string; text: string }) {
  return (
    <div class="stack message">
      <p class="speaker">
        <Icon name="reply" /> {lead}
      </p>
      <Markdown text={text} />
    </div>
  );
}
