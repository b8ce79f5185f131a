import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { memoize } from '../../core/base/collections.ts';
import type { ReviewView } from '../../core/features/view/view.ts';
import type { Answers } from '../../core/meaning/answers/answers.ts';
import { answerTo } from '../../core/meaning/answers/questions.ts';
import { itemsById, latestSteps, type StepItem } from '../../core/meaning/review.ts';
import type { Item, Review } from '../../core/schema/types.ts';
import type { PageHost } from '../host.ts';
import type { Position } from '../position.ts';
import type { CardState, Form, FormState } from './form.ts';
import { type Store, useSlice } from './store.ts';

/** One review on the page. A new view of it makes a new `Page` with the same form and position. */
export interface Page {
  host: PageHost;
  uri: string;
  /** The latest view, which has no review while the JSON is broken. */
  view: ReviewView;
  /** The last view that had a review. */
  lastGoodView: ReviewView;
  review: Review;
  form: Form;
  position: Store<Position>;
}

export const PageContext = createContext<Page>(undefined as never);

export function usePage(): Page {
  return useContext(PageContext);
}

/** `select` runs for every key that is typed, so a part of every card should use one of the narrower hooks below. */
export function useForm<Slice>(select: (state: FormState) => Slice): Slice {
  return useSlice(usePage().form, select);
}

export function useCardState<Slice>(select: (cardState: CardState) => Slice): Slice {
  return useSlice(usePage().form.cardState, select);
}

/** One kind of the draft's answers, with the stale ones. */
export function useDrafted<Kind extends keyof Answers, Slice>(kind: Kind, select: (answers: Answers[Kind]) => Slice) {
  return useSlice(usePage().form.drafted.at(kind), ({ member }) => select(member));
}

/** The draft's note on an item, even if it is stale. */
export function useNote<Slice>(itemId: string, select: (note: string | undefined) => Slice): Slice {
  return useSlice(usePage().form.notes.at(itemId), ({ member }) => select(member));
}

/** The answer that an item has now, as a badge would show it. */
export function useAnswerTo(item: Item) {
  const { review } = usePage();
  return useCardState((cardState) => answerTo(review, cardState, item));
}

export function usePosition<Slice>(select: (position: Position) => Slice): Slice {
  return useSlice(usePage().position, select);
}

/** Every step that plays: this round's, and those that earlier rounds settled. */
export const stepsOf = memoize(({ review, lastGoodView }: Page): StepItem[] => {
  const screens = new Set(review.flow?.screens.map(({ id }) => id));
  const isCurrent = ({ id }: StepItem) => itemsById(review).has(id);
  return latestSteps([...lastGoodView.earlier.map((round) => round.review), review]).flatMap((item) => {
    if (isCurrent(item)) return itemsById(review).get(item.id)?.step ? [item] : [];
    const outcomes = item.step.outcomes.filter(({ to }) => screens.has(to));
    return screens.has(item.step.from) && outcomes.length > 0 ? [{ ...item, step: { ...item.step, outcomes } }] : [];
  });
});

const pointers = memoize((review: Review) => {
  const lists: [string, readonly object[] | undefined][] = [
    ['/items', review.items],
    ['/sections', review.sections],
    ['/diagrams', review.diagrams],
    ['/flow/screens', review.flow?.screens],
  ];
  return new Map(lists.flatMap(([base, list = []]) => list.map((entry, index) => [entry, `${base}/${index}`])));
});

/** The JSON pointer of an item, section, diagram or screen. One from an earlier round has none. */
export function pointerTo(review: Review, entry: object | undefined): string | undefined {
  return entry && pointers(review).get(entry);
}

export function isWithin(pointer: string, outer: string): boolean {
  return `${pointer}/`.startsWith(`${outer}/`);
}
