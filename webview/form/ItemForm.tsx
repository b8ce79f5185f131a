import { type AnswerKey, splitAnswerKey } from '../../core/meaning/answers/answer-keys.ts';
import { judgementOn, withJudgement } from '../../core/meaning/answers/edits.ts';
import { withFollowedNote } from '../../core/meaning/answers/passages.ts';
import { DOUBT } from '../../core/meaning/answers/wording.ts';
import { sectionOf } from '../../core/meaning/review.ts';
import type { Item } from '../../core/schema/types.ts';
import type { Form } from '../state/form.ts';
import { usePage } from '../state/page.ts';
import { useSlice, type Watchable } from '../state/store.ts';
import { FollowUp } from './FollowUp.tsx';
import { PictureZone } from './Pictures.tsx';
import { RequestButtons, RequestNotes } from './Requests.tsx';
import { StaleNotice } from './Stale.tsx';
import { TextField, type TextFieldProps } from './TextField.tsx';
import { ApproveOrDecline, Verdicts } from './Verdicts.tsx';

interface NoteFieldProps extends Partial<Pick<TextFieldProps, 'label' | 'labelled' | 'placeholder' | 'takesFocus'>> {
  answerKey: AnswerKey;
}

function homeOfNote({ notes, drafted }: Form, answerKey: AnswerKey): Watchable<unknown> {
  const [kind, id] = splitAnswerKey(answerKey);
  return kind === 'item' ? notes.at(id) : drafted.at(kind === 'layer' ? 'layerVerdicts' : 'added');
}

export function NoteField({ answerKey, ...field }: NoteFieldProps) {
  const { form, review } = usePage();
  const note = useSlice(homeOfNote(form, answerKey), () => judgementOn(form.state.draft.answers, answerKey).note);
  const write = (text: string) =>
    form.edit((answers) => withFollowedNote(review, withJudgement(answers, answerKey, { note: text }), answerKey));
  return <TextField label="Note" placeholder="Add a note" {...field} value={note} onInput={write} />;
}

/** An item's verdict, note, requests and pictures. Its card and the flow player may both show it at once. */
export function ItemForm({ item }: { item: Item }) {
  const { review } = usePage();
  const answerKey: AnswerKey = `item:${item.id}`;
  const isDoubt = sectionOf(review, item)?.kind === 'challenge';
  return (
    <PictureZone on={item.id} tools={<RequestButtons itemId={item.id} />} below={<RequestNotes itemId={item.id} />}>
      <StaleNotice answerKey={answerKey} />
      {isDoubt && <p class="muted small">{DOUBT}</p>}
      {item.approval ? (
        <ApproveOrDecline answerKey={answerKey} approval={item.approval} />
      ) : (
        <Verdicts answerKey={answerKey} isDoubt={isDoubt} />
      )}
      <div class="item-note">
        <NoteField answerKey={answerKey} />
      </div>
      <FollowUp item={item} />
    </PictureZone>
  );
}
