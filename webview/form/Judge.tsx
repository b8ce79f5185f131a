import { judgementOn, withJudgement } from '../../core/answers/edits.ts';
import type { Topic } from '../../core/answers/topics.ts';
import { DOUBT } from '../../core/answers/wording.ts';
import { sectionOf } from '../../core/review.ts';
import type { Item } from '../../core/schema/types.ts';
import { useForm, usePage } from '../state/page.ts';
import { PictureZone } from './Pictures.tsx';
import { RequestNotes, RequestTools } from './Requests.tsx';
import { StaleNotice } from './Stale.tsx';
import { TextField } from './TextField.tsx';
import { ApproveOrDecline, Verdicts } from './Verdicts.tsx';

export function Note({ topic }: { topic: Topic }) {
  const { form } = usePage();
  const note = useForm(({ draft }) => judgementOn(draft.answers, topic).note);
  const write = (text: string) => form.edit((answers) => withJudgement(answers, topic, { note: text }));
  return <TextField label="Note" placeholder="Add a note" value={note} onInput={write} />;
}

/** All that can be said about an item. It may stand in several places at once: its card, the player, a diagram. */
export function Judge({ item }: { item: Item }) {
  const { review } = usePage();
  const topic: Topic = `item:${item.id}`;
  const isDoubt = sectionOf(review, item)?.kind === 'challenge';
  return (
    <PictureZone on={item.id} tools={<RequestTools itemId={item.id} />} below={<RequestNotes itemId={item.id} />}>
      <StaleNotice topic={topic} />
      {isDoubt && <p class="muted small">{DOUBT}</p>}
      {item.approval ? (
        <ApproveOrDecline topic={topic} approval={item.approval} />
      ) : (
        <Verdicts topic={topic} isDoubt={isDoubt} />
      )}
      <Note topic={topic} />
    </PictureZone>
  );
}
