import { placeInMarkdown, type Target } from '../../core/meaning/answers/places.ts';
import type { Item } from '../../core/schema/types.ts';
import { QuotedPassage } from '../form/QuotedPassage.tsx';
import { ItemText } from '../item/ItemText.tsx';
import { usePast } from '../rounds/Earlier.tsx';

/** What an item that carries a comment says. The passage is quoted once, and not again as the item's body. */
export function CarriedText({ item, target }: { item: Item; target: Target }) {
  const past = usePast(item);
  const isQuoted = (past?.turns[0] ?? past)?.said.some(({ passage }) => passage);
  return (
    <>
      {!isQuoted && <QuotedPassage target={target} />}
      <ItemText item={item} withoutBody={!!placeInMarkdown(item.body)} />
    </>
  );
}
