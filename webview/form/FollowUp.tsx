import { own } from '../../core/base/collections.ts';
import { isBlank } from '../../core/base/text/words.ts';
import type { Answers } from '../../core/meaning/answers/answers.ts';
import { freeId } from '../../core/meaning/answers/edits.ts';
import { followUpOn, withPassageComment } from '../../core/meaning/answers/passages.ts';
import { placeAsNamedIn, subjectOf } from '../../core/meaning/answers/places.ts';
import type { Item } from '../../core/schema/types.ts';
import { useAnswerTo, useDrafted, useNote, usePage } from '../state/page.ts';

/** A note on an agreed item is read once and then settled, unless it is marked to follow up. */
export function FollowUp({ item }: { item: Item }) {
  const { review, form } = usePage();
  const isAgreed = useAnswerTo(item)?.tone === 'positive';
  const hasNote = useNote(item.id, (note) => !isBlank(note));
  const followUp = useDrafted('added', (added) => followUpOn(review, { added }, item.id)?.id);
  if (!followUp && (!isAgreed || !hasNote || review.allowAddedItems === false)) return null;

  function toggled(answers: Answers): Answers {
    if (followUp) return { ...answers, added: answers.added.filter(({ id }) => id !== followUp) };
    const comment = own(answers.notes, item.id) ?? '';
    const place = placeAsNamedIn(review, { subject: subjectOf(item) });
    return withPassageComment(answers, freeId(review, answers, 'added'), place, { comment });
  }

  return (
    <label class="follow-up small">
      <input type="checkbox" checked={!!followUp} onChange={() => form.edit(toggled)} />
      Follow up: the next round must reply to this note
    </label>
  );
}
