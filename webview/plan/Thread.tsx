import { indexBy, memoize } from '../../core/base/collections.ts';
import { buttonWordsFor } from '../../core/features/form/button-words.ts';
import { recapOf } from '../../core/meaning/answers/recap.ts';
import type { Turn } from '../../core/meaning/chains/thread.ts';
import type { Feedback } from '../../core/schema/types.ts';
import { RecapDetails } from '../form/Recap.tsx';
import { usePage } from '../state/page.ts';
import { Markdown } from '../text/Markdown.tsx';
import { Badge } from '../ui/Badge.tsx';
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
        const { said } = turn;
        const { review, feedback } = earlier[round - 1] ?? {};
        const line = feedback && linesOf(feedback).get(said.answerKey);
        const pressed = review && said.kind === 'item' && buttonWordsFor(review, said.itemId, said.said.verdict);
        return (
          <div key={index} class="stack message">
            <p class="speaker">
              <Icon name="person" /> You, in round {round}
              {line?.answer && !line.passage && <Badge tone={line.answer.tone}>{pressed || line.answer.label}</Badge>}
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
