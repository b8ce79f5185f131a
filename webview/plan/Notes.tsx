import { useState } from 'preact/hooks';
import { own } from '../../core/base/collections.ts';
import type { Item } from '../../core/schema/types.ts';
import { NoteField } from '../form/ItemForm.tsx';
import { PictureZone } from '../form/Pictures.tsx';
import { useForm } from '../state/page.ts';

interface NotesProps {
  items: readonly Item[];
  /** Shows the first item's field though it is empty. */
  isOffered: boolean;
  placeholder: string;
}

/** The fields of the items that have a note or a picture. */
export function Notes({ items, isOffered, placeholder }: NotesProps) {
  // A field must not vanish when its last letter is deleted.
  const [entered, setEntered] = useState<string>();
  const filled = useForm(({ draft: { answers } }) =>
    items.filter(({ id }) => own(answers.notes, id) || answers.pictures.some(({ on }) => on === id)),
  );
  const shown = items.filter(
    (item, index) => filled.includes(item) || item.id === entered || (isOffered && index === 0),
  );
  return shown.map(({ id }) => (
    <div key={id} class="item-note" onFocusIn={() => setEntered(id)}>
      <PictureZone on={id}>
        <NoteField answerKey={`item:${id}`} placeholder={placeholder} />
      </PictureZone>
    </div>
  ));
}
