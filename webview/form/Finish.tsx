import type { ComponentChildren } from 'preact';
import { LIMITS } from '../../core/base/limits.ts';
import { obstaclesIn } from '../../core/features/form/obstacles.ts';
import { sendable } from '../../core/features/form/sendable.ts';
import { type RecapLine, recapOf } from '../../core/meaning/answers/recap.ts';
import { toFeedback } from '../../core/meaning/answers/to-feedback.ts';
import type { Feedback } from '../../core/schema/types.ts';
import { SideHeading } from '../common/SideHeading.tsx';
import { goToAnswer } from '../state/navigation.ts';
import { useForm, usePage, usePosition } from '../state/page.ts';
import { Badge } from '../ui/Badge.tsx';
import { Title } from '../ui/Title.tsx';
import { useNow } from '../ui/time.ts';
import { AddedItems } from './AddedItems.tsx';
import { AgreeWithRest } from './AgreeWithRest.tsx';
import { AddedByYou, RecapDetails } from './Recap.tsx';
import { Send } from './Send.tsx';
import { StaleCard } from './Stale.tsx';
import { TextField } from './TextField.tsx';

const GROUPS = [
  { group: 'gap', title: 'Gaps', about: 'The next round must take these up.' },
  { group: 'unanswered', title: 'Unanswered', about: 'These are sent as unanswered, never as agreement.' },
  { group: 'open', title: 'Also open', about: 'These come back in the next round.' },
  { group: 'other', title: 'Everything else' },
];

/** All that would be sent, to read over before sending. */
export function Finish() {
  const { review } = usePage();
  const { draft, stale } = useForm(({ draft, stale }) => ({ draft, stale }));
  const { answers } = sendable(draft, review);
  const mode = usePosition((position) => position.mode);
  const now = useNow();
  const feedback = toFeedback(review, answers, { at: now, via: 'page' });
  const lines = recapOf(feedback);

  return (
    <div class="stack finish">
      <SideHeading title="Your answers" />
      {GROUPS.map(({ group, ...heading }) => (
        <RecapGroup key={group} {...heading} feedback={feedback} lines={lines.filter((line) => line.group === group)}>
          {group === 'unanswered' && <AgreeWithRest />}
        </RecapGroup>
      ))}
      {stale.size > 0 && (
        <section class="stack group" aria-label="Not sent">
          <h2>
            Not sent <span class="count">{stale.size}</span>
          </h2>
          {[...stale.values()].map((answer) => (
            <StaleCard key={answer.answerKey} stale={answer} />
          ))}
        </section>
      )}
      {mode === 'steps' && <AddedItems />}
      <Respondent />
      <Send obstacles={obstaclesIn(review, answers, now)} />
    </div>
  );
}

interface RecapGroupProps {
  title: string;
  about?: string;
  lines: RecapLine[];
  feedback: Feedback;
  children: ComponentChildren;
}

function RecapGroup({ title, about, lines, feedback, children }: RecapGroupProps) {
  const page = usePage();
  if (lines.length === 0) return null;
  return (
    <section class="stack group" aria-label={title}>
      <h2>
        {title} <span class="count">{lines.length}</span>
      </h2>
      {about && <p class="muted">{about}</p>}
      {children}
      <ul class="panel recap">
        {lines.map((line, index) => (
          <li key={index} class="stack">
            <div class="recap-line">
              <button type="button" class="recap-title" onClick={() => goToAnswer(page, line.answerKey)}>
                <Title text={line.title || 'Untitled'} />
                <AddedByYou line={line} />
              </button>
              {line.answer && <Badge tone={line.answer.tone}>{line.answer.label}</Badge>}
            </div>
            <RecapDetails line={line} feedback={feedback} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Respondent() {
  const { form } = usePage();
  const respondent = useForm(({ draft }) => draft.answers.respondent);
  return (
    <div class="pair">
      {(['name', 'role'] as const).map((key) => (
        <TextField
          key={key}
          labelled
          oneLine
          label={`Your ${key} (optional)`}
          limit={LIMITS.name}
          value={respondent[key]}
          onInput={(value) =>
            form.edit((answers) => ({ ...answers, respondent: { ...answers.respondent, [key]: value || undefined } }))
          }
        />
      ))}
    </div>
  );
}
