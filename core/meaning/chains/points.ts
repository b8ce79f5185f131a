// What a round is about, point by point. Every count that a user reads is a count of these.

import { indexBy } from '../../base/collections.ts';
import type { Choice, Item, Review, Section } from '../../schema/types.ts';
import { type DiagramRemark, itemsUnder, targetKeyOf } from '../answers/diagram-remarks.ts';
import { placeInMarkdown, quotedItemOf } from '../answers/places.ts';
import { isChoice, type Question, questionsOf } from '../answers/questions.ts';
import { ofKind, type Statement, type StatementOf, statementsIn } from '../answers/statements.ts';
import { findDiagram, isOnUserFlow, SCREEN_PREFIX } from '../diagrams/user-flow.ts';
import { itemsById, itemsIn, stepItems } from '../review.ts';
import type { RoundView } from './round.ts';

/**
 * A question, or something that the reviewer raised beside the questions: an added item, the remarks on one box, or
 * an open answer on an option that was not picked. Each open point is one question of the next round.
 */
export interface Point {
  title: string;
  /** None, if the reviewer added it or remarked on a diagram. */
  items: Item[];
  /** The choice that it is. */
  choice?: Section;
  /** The pick among its items, or the one that passed its item over. */
  pick?: Choice;
  /** All that the reviewer said on it. */
  statements: Statement[];
  isOpen: boolean;
}

export function pointsOf({ review, feedback, changed = [] }: RoundView): Point[] {
  const statements = feedback ? statementsIn({ review, feedback, changed }) : [];
  const carried = carriedIds(review, statements);
  const decided = ofKind(statements, 'choice').filter(({ standing }) => standing === 'settled');
  const picks = indexBy(decided, ({ id }) => id);
  const points = questionsOf(review).flatMap((question) =>
    pointsOfQuestion(question, picks.get(question.section?.id ?? '')?.said, carried),
  );

  const byKey = new Map(points.flatMap((point) => keysOf(point).map((key) => [key, point])));
  for (const statement of statements) {
    const key = keyOf(statement, review, carried);
    let point = byKey.get(key);
    if (!point) {
      point = { title: titleOf(statement, review), items: [], statements: [], isOpen: false };
      points.push(point);
      byKey.set(key, point);
    }
    point.statements.push(statement);
    point.isOpen ||= statement.standing !== 'settled';
    if (statement.kind === 'comment') byKey.set(`item:${statement.id}`, point);
  }
  for (const point of points) point.isOpen ||= point.statements.length === 0;
  return points;
}

function pointsOfQuestion(question: Question, pick: Choice | undefined, carried: ReadonlySet<string>): Point[] {
  const pointOn = (title: string, items: Item[]): Point => {
    return { title, items, statements: [], isOpen: items.some(({ id }) => carried.has(id)) };
  };
  if (!isChoice(question)) return [pointOn(question.title, question.items)];
  const apart = pick ? question.items.filter(({ id }) => id !== pick.itemId && carried.has(id)) : [];
  const isApart = new Set(apart);
  const options = question.items.filter((item) => !isApart.has(item));
  return [
    { ...pointOn(question.title, options), choice: question.section, pick },
    ...apart.map((item) => ({ ...pointOn(item.title, [item]), pick })),
  ];
}

function keysOf({ choice, items }: Point): string[] {
  return [...(choice ? [`choice:${choice.id}`] : []), ...items.map(({ id }) => `item:${id}`)];
}

function keyOf(statement: Statement, review: Review, carried: ReadonlySet<string>): string {
  if (statement.kind === 'choice') return statement.answerKey;
  if (statement.kind === 'picture') return `item:${statement.id}`;
  if ('itemId' in statement) return `item:${statement.itemId}`;
  const home = homeOf(review, statement, carried);
  return home === undefined ? `box:${targetKeyOf(statement)}` : `item:${home}`;
}

function titleOf(statement: Statement, review: Review): string {
  const isRemark = statement.kind === 'comment' || statement.kind === 'proposal';
  const diagram = isRemark ? findDiagram(review, statement.said.diagram) : undefined;
  return diagram ? `${diagram.title}: ${statement.title}` : statement.title;
}

/** The item that a remark's box stands for, if the next round asks that again. */
export function homeOf(review: Review, remark: DiagramRemark, carried: ReadonlySet<string>): string | undefined {
  return itemsUnder(review, remark).find((id) => carried.has(id));
}

/** The items, added ones included, that the next round asks again. */
export function carriedIds(review: Review, statements: readonly Statement[]): Set<string> {
  const open = statements.filter(({ standing }) => standing !== 'settled');
  return new Set([...open.flatMap((statement) => itemsToCarry(review, statement)), ...quotedIds(review, statements)]);
}

/** The items in whose words an open comment stands, of this round or an earlier one. They are carried with it. */
export function quotedIds(review: Review, statements: readonly Statement[]): Set<string> {
  const open = statements.filter(({ standing }) => standing !== 'settled');
  const places = open.flatMap((statement) => {
    if (statement.kind === 'passage') return statement.passage.place;
    return ('itemId' in statement && placeInMarkdown(itemsById(review).get(statement.itemId)?.body)) || [];
  });
  return new Set(places.flatMap((place) => quotedItemOf(review, place) ?? []));
}

function itemsToCarry(review: Review, statement: Statement): string[] {
  switch (statement.kind) {
    case 'item':
    case 'added':
    case 'passage':
    case 'layer':
    case 'request':
      return [statement.itemId];
    case 'choice':
      // A choice is asked again whole, even where some of its options have a verdict.
      return itemsIn(review, statement).map(({ id }) => id);
    case 'proposal':
      // The user flow changes only through its steps, so a proposal on it opens them again.
      return isOnUserFlow(review, statement.said) ? stepsUnder(review, statement) : [];
    case 'comment':
    case 'picture':
      return [];
  }
}

/**
 * For an arrow proposed from a screen to the end, the screen's steps are asked again too. Without them the user flow
 * would draw that arrow by itself, and the proposal would look accepted.
 */
function stepsUnder(review: Review, proposal: StatementOf<'proposal'>): string[] {
  const { op, from, to } = proposal.said;
  const leadsToEnd = op === 'add-edge' && to === 'end';
  const leaving = leadsToEnd ? stepItems(review).filter(({ step }) => SCREEN_PREFIX + step.from === from) : [];
  return [...itemsUnder(review, proposal), ...leaving.map(({ id }) => id)];
}

/** Whether the item is an option of this point, and another was picked. */
export function isPassedOver({ pick, items }: Point, itemId: string): boolean {
  return !!pick && pick.itemId !== itemId && items.some(({ id }) => id === itemId);
}

export function answerOn({ statements }: Point, itemId: string) {
  return ofKind(statements, 'item').find(({ id }) => id === itemId)?.said;
}

/** Whether something that was answered now reads otherwise. */
export function hasChanged({ statements }: Pick<Point, 'statements'>): boolean {
  return statements.some(({ isChanged }) => isChanged);
}
