// The comments that stand in one scope.
import { groupBy, memoize } from '../../core/base/collections.ts';
import type { Answers } from '../../core/meaning/answers/answers.ts';
import { type PassageComment, passageCommentsIn } from '../../core/meaning/answers/passages.ts';
import {
  describePlace,
  type Subject,
  subjectIn,
  subjectKeyOf,
  targetsInNote,
} from '../../core/meaning/answers/places.ts';
import type { Item, Review } from '../../core/schema/types.ts';
import { carriedComments } from '../state/carried.ts';
import { useDrafted, useNote, usePage } from '../state/page.ts';
import type { Pinned } from './use-spots.ts';

/** With neither a comment nor an item, it is a quote in a note, which only marks its words. */
export interface Thread extends Pinned {
  /** A comment of this round. */
  comment?: PassageComment;
  /** The item that carries a comment of an earlier round. */
  item?: Item;
}

const commentsBySubject = memoize((review: Review) =>
  memoize((added: Answers['added']) =>
    groupBy(passageCommentsIn(added), ({ place }) => {
      const subject = place.target && subjectIn(review, place.subject);
      return subject && subjectKeyOf(subject);
    }),
  ),
);

/** A comment is known by its place. Its id changes when another window has given the same one to another comment. */
export function keyOfComment(comments: readonly PassageComment[], id: string): string | undefined {
  const comment = comments.find((one) => one.id === id);
  if (!comment) return undefined;
  const place = describePlace(comment.place);
  const { quote } = comment.place.target ?? {};
  const same = comments.filter((one) => one.place.target?.quote === quote && describePlace(one.place) === place);
  return `${same.indexOf(comment)} ${place}`;
}

export function useThreads(subject: Subject): Thread[] {
  const page = usePage();
  const { review } = page;
  const key = subjectKeyOf(subject);
  const comments = useDrafted('added', (added) => commentsBySubject(review)(added).get(key)) ?? [];
  const quotesInNote = review.allowAddedItems === false && subject.on === 'item';
  const note = useNote(quotesInNote ? subject.id : '', (note) => (quotesInNote && note) || '');
  const carried = carriedComments(page).bySubject.get(key) ?? [];
  return [
    ...carried.map(({ item, target }) => ({ key: `item:${item.id}`, target, item })),
    ...comments.flatMap((comment) => {
      const { target } = comment.place;
      const key = keyOfComment(comments, comment.id);
      return target && key ? { key, target, comment } : [];
    }),
    ...targetsInNote(note).map((target, index) => ({ key: `quote:${index}`, target })),
  ];
}
