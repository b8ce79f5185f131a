// The order in which a review is read and answered.

import { byId, groupBy, memoize, own } from '../../base/collections.ts';
import type { Item, Review, Section } from '../../schema/types.ts';
import { sectionOf } from '../review.ts';
import type { AnswerKey } from './answer-keys.ts';
import type { Answers } from './answers.ts';
import { answerOf, type RecapLine } from './recap.ts';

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
  answerKey: AnswerKey;
  title: string;
}

export function isChoice(group: Group): group is Required<Group> {
  return group.section?.mode === 'choose-one';
}

export const questionsOf = memoize((review: Review): Question[] =>
  groupsOf(review).flatMap((group): Question[] => {
    if (isChoice(group)) return [{ ...group, answerKey: `choice:${group.section.id}`, title: group.section.label }];
    return group.items.map((item) => ({ ...group, items: [item], answerKey: `item:${item.id}`, title: item.title }));
  }),
);

export function questionOn(review: Review, itemId: string): Question | undefined {
  return questionsOf(review).find(({ items }) => items.some(({ id }) => id === itemId));
}

/** What an item's answer comes to. For an option, the pick comes before its own verdict. */
export function answerTo(
  review: Review,
  { verdicts, choices }: Pick<Answers, 'verdicts' | 'choices'>,
  item: Item,
): RecapLine['answer'] {
  const section = sectionOf(review, item);
  const picked = section && own(choices, section.id);
  if (picked === item.id) return { label: 'Picked', tone: 'positive' };
  const verdict = own(verdicts, item.id);
  if (verdict === undefined) return picked === undefined ? undefined : { label: 'Not picked' };
  return answerOf(review.verdictSet, { verdict, sectionKind: section?.kind, approval: item.approval });
}

export function isAnswered(question: Question, answers: Pick<Answers, 'verdicts' | 'choices'>): boolean {
  if (isChoice(question)) return own(answers.choices, question.section.id) !== undefined;
  return question.items.every(({ id }) => own(answers.verdicts, id) !== undefined);
}
