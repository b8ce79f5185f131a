import './decision.css';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { own } from '../../core/base/collections.ts';
import { count } from '../../core/base/text/words.ts';
import { BUTTON_WORDS } from '../../core/features/form/button-words.ts';
import { type Obstacle, obstaclesIn } from '../../core/features/form/obstacles.ts';
import {
  decided,
  hasNoteOrPicture,
  pointsIn,
  type Unmarked,
  unmarkedIn,
} from '../../core/features/form/plan-answers.ts';
import { sendable } from '../../core/features/form/sendable.ts';
import { AGREE, CHANGE, madeFrom, type Plan } from '../../core/meaning/plan.ts';
import { NoteField } from '../form/ItemForm.tsx';
import { PictureZone } from '../form/Pictures.tsx';
import { Sending, useIsBlocked } from '../form/Send.tsx';
import { useForm, usePage } from '../state/page.ts';
import { Icon } from '../ui/Icon.tsx';
import { useNow } from '../ui/time.ts';
import { CopyForAgent } from './CopyForAgent.tsx';

const STALE = 'This has changed since you answered. Keep your answer, or discard it.';

const WORDS = {
  plan: { ...BUTTON_WORDS.plan, afterYes: 'The agent starts work, and', afterNo: 'The agent revises the plan' },
  change: { ...BUTTON_WORDS.change, afterYes: 'The agent', afterNo: 'The agent mends the code' },
};

interface DecisionProps {
  /** What a part is called. */
  noun?: string;
  /** What the reviewer should know before agreeing with these. */
  notice?(unmarked: Unmarked): ComponentChildren;
}

/** The overall comment on a plan or a change, and the two buttons that send. */
export function Decision({ noun = 'part', notice }: DecisionProps) {
  const { review, form, lastGoodView } = usePage();
  const { kind, decision } = madeFrom(review) as Plan;
  const words = WORDS[kind];
  const { draft, stale } = useForm(({ draft, stale }) => ({ draft, stale }));
  const [agreesWithRest, setAgreesWithRest] = useState(false);
  const { answers } = sendable(draft, review);
  // An answer that waits to be confirmed is a mark all the same.
  const { verdicts, notes } = draft.answers;
  const unmarked = unmarkedIn(review, { ...answers, verdicts, notes }, lastGoodView.earlier);
  const points = pointsIn(review, answers);
  const hasAsked = points + unmarked.held > 0 || hasNoteOrPicture([decision], answers);
  const isSent = !draft.unsent && !!own(verdicts, decision.id);
  const classFor = (isLikely: boolean) => (isLikely && !isSent ? 'button primary' : 'button');

  // An objection that waits to be confirmed would otherwise be left out.
  const unconfirmed = [...stale.keys()].map((answerKey): Obstacle => ({ answerKey, message: STALE }));
  const obstacles = [...unconfirmed, ...obstaclesIn(review, answers, useNow())];
  const isBlocked = useIsBlocked(obstacles);
  const goAhead = () => form.send(false, decided(draft, review, AGREE, unmarked.items));
  const askForChanges = () => form.send(false, decided(draft, review, CHANGE, agreesWithRest ? unmarked.items : []));

  return (
    <article
      class="stack decision"
      aria-label="Your decision"
      tabIndex={-1}
      data-home
      data-answer={`item:${decision.id}`}
    >
      <h2>Your decision</h2>
      <PictureZone on={decision.id}>
        <NoteField
          labelled
          label="Overall comment"
          placeholder={`On the ${kind} as a whole (optional)`}
          answerKey={`item:${decision.id}`}
        />
      </PictureZone>
      {notice?.(unmarked)}
      <Sending obstacles={obstacles}>
        <div class="pair ways">
          <div class="stack way">
            <button
              type="button"
              class={classFor(!hasAsked)}
              aria-describedby="going-ahead"
              aria-disabled={isBlocked}
              onClick={isBlocked ? undefined : goAhead}
            >
              <Icon name="check" /> {words.yes}
            </button>
            <p id="going-ahead" class="muted">
              {aboutAgreeing(unmarked, points, noun, words.afterYes)}
            </p>
          </div>
          <div class="stack way">
            <button
              type="button"
              class={classFor(hasAsked)}
              aria-describedby="asking"
              aria-disabled={isBlocked || !hasAsked}
              onClick={isBlocked || !hasAsked ? undefined : askForChanges}
            >
              <Icon name="commentDiscussion" /> {words.no}
            </button>
            <p id="asking" class="muted">
              {hasAsked ? `${words.afterNo}, and you see it again.` : `First mark a ${noun}, or write a comment.`}
            </p>
            {unmarked.items.length > 0 && (
              <label class="follow-up">
                <input type="checkbox" checked={agreesWithRest} onChange={() => setAgreesWithRest(!agreesWithRest)} />
                Also agree with the rest: {restOf(unmarked, noun)}
              </label>
            )}
          </div>
        </div>
      </Sending>
      <CopyForAgent />
    </article>
  );
}

function restOf({ parts, comments }: Unmarked, noun: string): string {
  return [parts > 0 && count(parts, noun), comments > 0 && count(comments, 'earlier comment')]
    .filter(Boolean)
    .join(', ');
}

function aboutAgreeing({ items, parts, comments, held }: Unmarked, points: number, noun: string, lead: string): string {
  const sentences = [
    items.length === 0 && 'Nothing is left to agree with.',
    parts > 0 && `Agrees with the ${count(parts, `unmarked ${noun}`)}.`,
    comments > 0 && `Resolves ${count(comments, 'earlier comment')}.`,
    points > 0 && `${lead} gets your ${count(points, 'point')} as ${points === 1 ? 'a note' : 'notes'}.`,
    held > 0 && `What was not taken up stays open: ${count(held, 'point')}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
