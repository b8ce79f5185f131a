// The items of a round that carry a comment on a passage, and where each of them stands.
import { groupBy } from '../../base/collections.ts';
import { passageCommentIn } from '../../meaning/answers/passages.ts';
import { placeInMarkdown, type Subject, subjectIn, subjectKeyOf, type Target } from '../../meaning/answers/places.ts';
import type { RoundView } from '../../meaning/chains/round.ts';
import { sectionOf } from '../../meaning/review.ts';
import type { Item, Review } from '../../schema/types.ts';
import { roundThatAdded } from './added-in.ts';

export interface CarriedComment {
  item: Item;
  subject: Subject;
  target: Target;
}

export interface CarriedComments {
  bySubject: Map<string, CarriedComment[]>;
  byItem: Map<Item, CarriedComment>;
  /** The items that stand in the brief or in another item, and so need no card of their own. */
  hosted: Set<Item>;
}

export function carriedCommentsIn(review: Review, earlier: readonly RoundView[]): CarriedComments {
  const all = review.items.flatMap((item): CarriedComment | [] => {
    const place = placeInMarkdown(item.body) ?? placeAsGiven(earlier, item.id);
    const subject = place && subjectIn(review, place.subject);
    const isPlain = !item.approval && !item.step && sectionOf(review, item)?.mode !== 'choose-one';
    return subject && place.target && isPlain ? { item, subject, target: place.target } : [];
  });
  // A comment is shown inside a card, never inside another comment.
  const ids = new Set(all.map(({ item }) => item.id));
  const placed = all.filter(({ subject }) => subject.on !== 'item' || !ids.has(subject.id));
  return {
    bySubject: groupBy(placed, ({ subject }) => subjectKeyOf(subject)),
    byItem: new Map(placed.map((comment) => [comment.item, comment])),
    hosted: new Set(placed.filter(({ subject }) => subject.on !== 'screen').map(({ item }) => item)),
  };
}

/** The feedback still knows the place where the agent has rewritten the item's body. */
function placeAsGiven(earlier: readonly RoundView[], id: string) {
  const added = earlier[roundThatAdded(earlier, id)]?.feedback?.addedItems?.find((one) => one.id === id);
  return added && passageCommentIn(added)?.place;
}
