import type { Item } from '../../core/schema/types.ts';
import { FaultsIn } from '../common/Faults.tsx';
import { ItemForm } from '../form/ItemForm.tsx';
import { pointerTo, useAnswerTo, usePage } from '../state/page.ts';
import { CarriedText } from './CarriedText.tsx';
import { CommentFrame, type Framed } from './CommentFrame.tsx';

/** A comment of an earlier round with the agent's reply, to settle or to answer again. */
export function CarriedComment({ item, ...frame }: Framed & { item: Item }) {
  const { review, position } = usePage();
  const pointer = pointerTo(review, item);
  const attributes = {
    'aria-label': item.title,
    'data-answer': `item:${item.id}`,
    'data-pointer': pointer,
    'data-tone': useAnswerTo(item)?.tone,
  };
  function select(event: FocusEvent) {
    // The card around it would take the place as its own.
    event.stopPropagation();
    if (position.state.mode === 'page') position.set({ item: item.id, question: `item:${item.id}` });
  }
  return (
    <CommentFrame {...frame} attributes={attributes} onEnter={select}>
      <FaultsIn pointer={pointer} />
      <CarriedText item={item} target={frame.target} />
      <ItemForm item={item} />
    </CommentFrame>
  );
}
