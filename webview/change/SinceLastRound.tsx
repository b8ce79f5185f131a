import { reasonOf } from '../../core/meaning/plan.ts';
import { goToPlace } from '../plan/moves.ts';
import { AgentSays, Thread } from '../plan/Thread.tsx';
import { hasWords, turnsOn } from '../plan/turns.ts';
import { usePage } from '../state/page.ts';
import { selectorOf } from '../state/place.ts';
import { Notice } from '../ui/Notice.tsx';
import { Title } from '../ui/Title.tsx';
import { useChange } from './shown-change.ts';

/** What the agent passed over, and what both sides have said about the change as a whole. */
export function SinceLastRound() {
  const page = usePage();
  const { kept, parts, looseRemarks, decision } = useChange();
  const overall = turnsOn(page, decision.id).filter(hasWords);
  const passedOver = [
    ...parts.filter(({ standing }) => standing === 'not-taken-up'),
    ...looseRemarks.filter((item) => reasonOf(item) === 'not-taken-up'),
  ];
  const isOverallPassedOver = reasonOf(decision) === 'not-taken-up';
  return (
    <>
      {(passedOver.length > 0 || isOverallPassedOver) && (
        <Notice tone="negative">
          <p>
            <strong>Not taken up.</strong> The agent neither changed these nor replied:
          </p>
          <ul>
            {isOverallPassedOver && <li>Your overall comment</li>}
            {passedOver.map(({ id, title }) => (
              <li key={id}>
                <button type="button" class="link" onClick={() => goToPlace(page, selectorOf(`item:${id}`))}>
                  <Title text={title} />
                </button>
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {overall.length > 0 && (
        <section class="stack" aria-label="Your overall comment">
          <p class="eyebrow">Your overall comment</p>
          <Thread turns={overall} />
        </section>
      )}
      {kept.otherReplies.length > 0 && (
        <div class="stack thread">
          {kept.otherReplies.map(({ ids, words }, index) => (
            <AgentSays key={index} lead={ids[0] ? `The agent, on ${ids.join(', ')}` : 'The agent adds'} text={words} />
          ))}
        </div>
      )}
    </>
  );
}
