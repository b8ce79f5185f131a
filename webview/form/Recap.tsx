// The answers in a feedback file, read-only.

import { splitAnswerKey } from '../../core/meaning/answers/answer-keys.ts';
import type { RecapLine } from '../../core/meaning/answers/recap.ts';
import type { Feedback } from '../../core/schema/types.ts';
import { Badge } from '../ui/Badge.tsx';
import { Title } from '../ui/Title.tsx';
import { Enlargeable } from './Pictures.tsx';
import { QuotedPassage } from './QuotedPassage.tsx';

interface RecapEntryProps {
  line: RecapLine;
  feedback: Feedback | undefined;
}

export function picturesOn({ line, feedback }: RecapEntryProps) {
  return feedback?.pictures?.filter(({ on }) => on === splitAnswerKey(line.answerKey)[1]) ?? [];
}

export function AnswerBadge({ line: { answer } }: { line: RecapLine }) {
  return <Badge tone={answer?.tone}>{answer?.label ?? 'No verdict'}</Badge>;
}

export function AddedByYou({ line }: { line: RecapLine }) {
  return line.answerKey.startsWith('added:') && !line.passage ? <span class="muted small"> · Added by you</span> : null;
}

/** All of an answer but its title and verdict. */
export function RecapDetails(props: RecapEntryProps) {
  const { words, extras, passage } = props.line;
  const target = passage?.place.target;
  const pictures = picturesOn(props);
  return (
    <>
      {target && <QuotedPassage target={target} suggestion={passage.suggestion} />}
      {words.map((text, index) => (
        <p key={index} class="said lines" dir="auto">
          {text}
        </p>
      ))}
      {extras.map((request, index) => (
        <p key={index} class="muted small lines" dir="auto">
          Asked: <q>{request}</q>
        </p>
      ))}
      {pictures.length > 0 && (
        <div class="row pictures">
          {pictures.map((picture, index) => (
            <Enlargeable key={picture.id} picture={picture} number={index + 1} />
          ))}
        </div>
      )}
    </>
  );
}

export function RecapEntry(props: RecapEntryProps) {
  return (
    <>
      <div class="recap-line">
        <p dir="auto">
          <Title text={props.line.title} />
          <AddedByYou line={props.line} />
        </p>
        <AnswerBadge line={props.line} />
      </div>
      <RecapDetails {...props} />
    </>
  );
}

export function RecapList({ lines, feedback }: { lines: RecapLine[]; feedback: Feedback | undefined }) {
  return (
    <ul class="panel recap">
      {lines.map((line) => (
        <li key={line.answerKey} class="stack">
          <RecapEntry line={line} feedback={feedback} />
        </li>
      ))}
    </ul>
  );
}
