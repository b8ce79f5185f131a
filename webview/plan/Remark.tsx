// What the reviewer said in an earlier round that is still open, to settle or to keep open.
import { own } from '../../core/base/collections.ts';
import { withoutBackticks } from '../../core/base/text/code-spans.ts';
import { BUTTON_WORDS } from '../../core/features/form/button-words.ts';
import { withMark } from '../../core/features/form/plan-answers.ts';
import type { AnswerKey } from '../../core/meaning/answers/answer-keys.ts';
import { AGREE, CHANGE, reasonOf } from '../../core/meaning/plan.ts';
import type { Item } from '../../core/schema/types.ts';
import { CommentFrame, type Framed } from '../comments/CommentFrame.tsx';
import { StaleNotice } from '../form/Stale.tsx';
import { AnswerButton } from '../form/Verdicts.tsx';
import { useAnswerTo, useCardState, usePage } from '../state/page.ts';
import { Badge } from '../ui/Badge.tsx';
import { Title } from '../ui/Title.tsx';
import { Notes } from './Notes.tsx';
import { Thread } from './Thread.tsx';
import { turnsOn } from './turns.ts';

export function PlacedRemark({ item, ...frame }: Framed & { item: Item }) {
  const attributes = {
    'aria-label': item.title,
    'data-answer': `item:${item.id}`,
    'data-tone': useAnswerTo(item)?.tone,
  };
  return (
    <CommentFrame {...frame} attributes={attributes}>
      <Exchange item={item} />
    </CommentFrame>
  );
}

/** A point of the reviewer's own, or a comment whose part is gone. */
export function LooseRemark({ item }: { item: Item }) {
  return (
    <article
      class="stack comment"
      aria-label={withoutBackticks(item.title)}
      tabIndex={-1}
      data-home
      data-answer={`item:${item.id}`}
      data-tone={useAnswerTo(item)?.tone}
    >
      <p dir="auto">
        <strong>
          <Title text={item.title} />
        </strong>
      </p>
      {item.summary && <p class="muted small">{item.summary}</p>}
      <Exchange item={item} />
    </article>
  );
}

function Exchange({ item }: { item: Item }) {
  const page = usePage();
  const answerKey: AnswerKey = `item:${item.id}`;
  const mark = useCardState(({ verdicts }) => own(verdicts, item.id));
  const isOpen = mark !== undefined && mark !== AGREE;
  const give = (verdict: string | undefined) =>
    page.form.edit((answers) => withMark(answers, [item], verdict), answerKey);
  return (
    <>
      <Thread turns={turnsOn(page, item.id)} />
      <StaleNotice answerKey={answerKey} />
      <fieldset class="row verdicts" aria-label="Is this settled?">
        <AnswerButton
          label={BUTTON_WORDS.remark.yes}
          icon="check"
          tone="positive"
          shortcut={1}
          pressed={mark === AGREE}
          onClick={() => give(mark === AGREE ? undefined : AGREE)}
        />
        <AnswerButton
          label={BUTTON_WORDS.remark.no}
          icon="comment"
          tone="caution"
          shortcut={2}
          pressed={isOpen}
          onClick={() => give(isOpen ? undefined : CHANGE)}
        />
        {reasonOf(item) === 'not-taken-up' && <Badge tone="negative">Not taken up</Badge>}
      </fieldset>
      <Notes items={[item]} isOffered={isOpen} placeholder="What is still wrong?" />
    </>
  );
}
