// The order in which a review is read and answered.
import type { Answers } from '../answers/answers.ts';
import type { Topic } from '../answers/topics.ts';
import { byId, groupBy, memoize, own } from '../collections.ts';
import { sectionOf } from '../review.ts';
import type { Item, Review, Section } from '../schema/types.ts';

export interface Group {
  /** Absent for the items that are in no section. */
  section?: Section;
  items: Item[];
}

export const groupsOf = memoize((review: Review): Group[] => {
  const members = groupBy(review.items, (item) => sectionOf(review, item));
  const sections = [...byId(review.sections).values()];
  const loose = members.get(undefined);
  return [
    ...sections.map((section) => ({ section, items: members.get(section) ?? [] })),
    ...(loose ? [{ items: loose }] : []),
  ];
});

/** One thing to answer: an item, or a choice with all its options. */
export interface Question extends Group {
  topic: Topic;
  title: string;
}

export function isChoice(group: Group): group is Required<Group> {
  return group.section?.mode === 'choose-one';
}

export const questionsOf = memoize((review: Review): Question[] =>
  groupsOf(review).flatMap((group): Question[] => {
    if (isChoice(group)) return [{ ...group, topic: `choice:${group.section.id}`, title: group.section.label }];
    return group.items.map((item) => ({ ...group, items: [item], topic: `item:${item.id}`, title: item.title }));
  }),
);

export function questionOn(review: Review, itemId: string): Question | undefined {
  return questionsOf(review).find(({ items }) => items.some(({ id }) => id === itemId));
}

export function isAnswered(question: Question, answers: Answers): boolean {
  if (isChoice(question)) return own(answers.choices, question.section.id) !== undefined;
  return question.items.every(({ id }) => own(answers.verdicts, id) !== undefined);
}
