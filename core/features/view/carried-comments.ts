// The items of a round that carry a comment on a passage, and where each of them stands.
import { byId, groupBy } from '../../base/collections.ts';
import { passageCommentsIn } from '../../meaning/answers/passages.ts';
import { placeInMarkdown, type Subject, subjectIn, subjectKeyOf, type Target } from '../../meaning/answers/places.ts';
import { sectionOf } from '../../meaning/review.ts';
import type { Feedback, Item, Review } from '../../schema/types.ts';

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

/** `feedback` answered the round before. It still knows the place where the agent has rewritten the item's body. */
export function carriedCommentsIn(review: Review, feedback: Feedback | undefined): CarriedComments {
  const given = byId(passageCommentsIn(feedback?.addedItems ?? []));
  const all = review.items.flatMap((item): CarriedComment | [] => {
    const place = placeInMarkdown(item.body) ?? given.get(item.id)?.place;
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
