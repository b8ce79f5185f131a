import { useState } from 'preact/hooks';
import { count } from '../../core/base/text/words.ts';
import { type Obstacle, obstaclesIn } from '../../core/features/form/obstacles.ts';
import {
  decided,
  hasNoteOrPicture,
  pointsIn,
  type Unmarked,
  unmarkedIn,
} from '../../core/features/form/plan-answers.ts';
import { sendable } from '../../core/features/form/sendable.ts';
import { AGREE, CHANGE } from '../../core/meaning/plan.ts';
import { NoteField } from '../form/ItemForm.tsx';
import { PictureZone } from '../form/Pictures.tsx';
import { Sending, useIsBlocked } from '../form/Send.tsx';
import { goToAnswer } from '../state/navigation.ts';
import { useForm, usePage } from '../state/page.ts';
import { Icon } from '../ui/Icon.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Title } from '../ui/Title.tsx';
import { useNow } from '../ui/time.ts';
import { CopyForAgent } from './CopyForAgent.tsx';
import type { ShownPart } from './shown-plan.ts';
import type { Edits } from './use-edits.ts';
import { usePlan } from './use-plan.ts';

const STALE = 'This has changed since you answered. Keep your answer, or discard it.';

/** The overall comment, and the two buttons that send. */
export function Decision({ edits }: { edits: Edits }) {
  const { review, form, lastGoodView } = usePage();
  const { decision } = usePlan();
  const { draft, stale } = useForm(({ draft, stale }) => ({ draft, stale }));
  const [agreesWithRest, setAgreesWithRest] = useState(false);
  const { answers } = sendable(draft, review);
  const unmarked = unmarkedIn(review, answers, lastGoodView.earlier);
  const points = pointsIn(review, answers);
  const hasAsked = points + unmarked.held > 0 || hasNoteOrPicture([decision], answers);

  // An objection that waits to be confirmed would otherwise count as no mark, and be agreed with.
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
          placeholder="On the plan as a whole (optional)"
          answerKey={`item:${decision.id}`}
        />
      </PictureZone>
      <EditNotice edits={edits} unmarked={unmarked} />
      <Sending obstacles={obstacles}>
        <div class="pair ways">
          <div class="stack way">
            <button
              type="button"
              class={hasAsked ? 'button' : 'button primary'}
              aria-describedby="going-ahead"
              aria-disabled={isBlocked}
              onClick={isBlocked ? undefined : goAhead}
            >
              <Icon name="check" /> Go ahead
            </button>
            <p id="going-ahead" class="muted">
              {aboutGoingAhead(unmarked, points)}
            </p>
          </div>
          <div class="stack way">
            <button
              type="button"
              class={hasAsked ? 'button primary' : 'button'}
              aria-describedby="asking"
              aria-disabled={isBlocked || !hasAsked}
              onClick={isBlocked || !hasAsked ? undefined : askForChanges}
            >
              <Icon name="commentDiscussion" /> Ask for changes
            </button>
            <p id="asking" class="muted">
              {hasAsked
                ? 'The agent revises the plan, and you see it again.'
                : 'First mark a part, or write a comment.'}
            </p>
            {unmarked.items.length > 0 && (
              <label class="follow-up">
                <input type="checkbox" checked={agreesWithRest} onChange={() => setAgreesWithRest(!agreesWithRest)} />
                Also agree with {nameOf(unmarked)}
              </label>
            )}
          </div>
        </div>
      </Sending>
      <CopyForAgent />
    </article>
  );
}

function nameOf({ parts, comments }: Unmarked): string {
  const names = [
    parts > 0 && `the ${count(parts, 'unmarked part')}`,
    comments > 0 && `how ${count(comments, 'comment')} ${comments === 1 ? 'was' : 'were'} taken up`,
  ];
  return names.filter(Boolean).join(', and with ');
}

function aboutGoingAhead(unmarked: Unmarked, points: number): string {
  const { items, held } = unmarked;
  const sentences = [
    items.length > 0 ? `Agrees with ${nameOf(unmarked)}.` : 'Nothing is left to agree with.',
    points > 0 && `The agent starts work, and gets your ${count(points, 'point')} as notes.`,
    held > 0 && `What was not taken up stays open: ${count(held, 'point')}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** A marked part says by itself that it was edited. Its mark does not notice a move. */
function EditNotice({ edits: { edited, moved, removed }, unmarked }: { edits: Edits; unmarked: Unmarked }) {
  const page = usePage();
  const unnoticed = edited.filter(({ items }) => items.some((item) => unmarked.items.includes(item)));
  const link = ({ id, title }: ShownPart) => (
    <button type="button" class="link" onClick={() => goToAnswer(page, `item:${id}`)}>
      <Title text={title} />
    </button>
  );
  const rows = Object.entries({
    Edited: unnoticed.map(link),
    Moved: moved.map(link),
    Removed: removed.map(({ id, title }) => <Title key={id} text={title} />),
  }).filter(([, names]) => names.length > 0);
  if (rows.length === 0) return null;
  return (
    <Notice tone="neutral" icon="history">
      {rows.map(([what, names]) => (
        <p key={what}>
          {what} while this page was open: {names.map((name, index) => [index > 0 && ', ', name])}
        </p>
      ))}
    </Notice>
  );
}
