import { Fragment } from 'preact';
import { CHANGE_LABELS } from '../../core/meaning/answers/recap.ts';
import { answeredId } from '../../core/meaning/review.ts';
import type { Item } from '../../core/schema/types.ts';
import { Changes, EarlierAnswers, usePast } from '../rounds/Earlier.tsx';
import { pointerTo, usePage } from '../state/page.ts';
import { Chrome } from '../text/Block.tsx';
import { Markdown } from '../text/Markdown.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Icon } from '../ui/Icon.tsx';

const OUTCOMES = {
  drawn: { label: 'Drawn', tone: 'positive' },
  'drawn-differently': { label: 'Drawn differently', tone: 'caution' },
  'not-drawn': { label: 'Not drawn', tone: 'negative' },
  question: { label: 'The agent has a question', tone: 'neutral' },
} as const;

/** The exchange so far: what the reviewer said last time, what the agent replies, and what it changed. */
export function Replies({ item, under }: { item: Item; under?: number }) {
  const { review } = usePage();
  const pointer = pointerTo(review, item);
  const past = usePast(item);
  const hasPast = !!past && past.turns.length + past.said.length + past.changes.length > 0;
  if (!item.reply && !item.answers?.length && !hasPast) return null;
  return (
    <Chrome class="stack thread">
      {past?.turns.map((turn) => (
        <Fragment key={turn.round}>
          <EarlierAnswers item={item} past={turn} />
          {turn.reply && <Reply lead={`The agent, in round ${turn.round + 1}`} text={turn.reply} under={under} />}
        </Fragment>
      ))}
      {past && <EarlierAnswers item={item} past={past} />}
      {item.answers?.map((answer, index) => (
        <ReplyToRemark key={index} answer={answer} pointer={`${pointer}/answers/${index}`} />
      ))}
      {item.reply && <Reply lead="The agent replies" text={item.reply} pointer={`${pointer}/reply`} under={under} />}
      {past && <Changes past={past} under={under} />}
    </Chrome>
  );
}

function Reply({ lead, text, pointer, under }: { lead: string; text: string; pointer?: string; under?: number }) {
  return (
    <div class="stack message" data-pointer={pointer}>
      <p class="speaker">
        <Icon name="reply" /> {lead}
      </p>
      <Markdown text={text} under={under} />
    </div>
  );
}

function ReplyToRemark({ answer, pointer }: { answer: NonNullable<Item['answers']>[number]; pointer: string }) {
  const feedback = usePage().lastGoodView.earlier.at(-1)?.feedback;
  const id = answeredId(answer);
  const comment = feedback?.comments?.find((entry) => entry.id === id);
  const proposal = feedback?.proposals?.find((entry) => entry.id === id);
  const words = comment?.note ?? proposal?.why;
  const outcome = typeof answer === 'object' ? answer : undefined;
  return (
    <div class="stack message" data-pointer={pointer}>
      <p class="speaker">
        <Icon name={id.startsWith('comment') ? 'comment' : 'edit'} />
        {comment && `You commented on “${comment.label}”`}
        {proposal && `You proposed for “${proposal.label}”`}
        {!comment && !proposal && `Answers your ${id.replace('-', ' ')}`}
        {outcome && <Badge tone={OUTCOMES[outcome.outcome].tone}>{OUTCOMES[outcome.outcome].label}</Badge>}
      </p>
      {proposal && <p>{[CHANGE_LABELS[proposal.op], proposal.text].filter(Boolean).join(': ')}</p>}
      {words && <p class="said lines">{words}</p>}
      {outcome?.why && <p class="lines">{outcome.why}</p>}
    </div>
  );
}
