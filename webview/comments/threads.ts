// The comments that stand in one scope.
import { groupBy, memoize, own } from '../../core/base/collections.ts';
import { carriedCommentsIn } from '../../core/features/view/carried-comments.ts';
import type { Answers } from '../../core/meaning/answers/answers.ts';
import { type PassageComment, passageCommentsIn } from '../../core/meaning/answers/passages.ts';
import { type Subject, subjectIn, subjectKeyOf, targetsInNote } from '../../core/meaning/answers/places.ts';
import type { Item, Review } from '../../core/schema/types.ts';
import { type Page, useForm, usePage } from '../state/page.ts';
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

export const carriedComments = memoize(({ review, lastGoodView }: Page) =>
  carriedCommentsIn(review, lastGoodView.earlier.at(-1)?.feedback),
);

export function useThreads(subject: Subject): Thread[] {
  const page = usePage();
  const { review } = page;
  const key = subjectKeyOf(subject);
  const comments = useForm(({ draft }) => commentsBySubject(review)(draft.answers.added).get(key)) ?? [];
  const quotesInNote = review.allowAddedItems === false && subject.on === 'item';
  const note = useForm(({ draft }) => (quotesInNote && own(draft.answers.notes, subject.id)) || '');
  const carried = carriedComments(page).bySubject.get(key) ?? [];
  return [
    ...carried.map(({ item, target }) => ({ key: `item:${item.id}`, target, item })),
    ...comments.flatMap((comment) => {
      const { target } = comment.place;
      return target ? { key: `added:${comment.id}`, target, comment } : [];
    }),
    ...targetsInNote(note).map((target, index) => ({ key: `quote:${index}`, target })),
  ];
}
