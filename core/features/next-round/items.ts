// Which items the next round has, and the sections that they stand in.

import { groupBy } from '../../base/collections.ts';
import { freeName } from '../../base/text/free-name.ts';
import {
  type DiagramRemark,
  diagramRemarksIn,
  itemsUnder,
  targetKeyOf,
} from '../../meaning/answers/diagram-remarks.ts';
import type { AnsweredRound, StatementOf } from '../../meaning/answers/statements.ts';
import { ofKind, statementsIn } from '../../meaning/answers/statements.ts';
import { openPoints } from '../../meaning/chains/open-points.ts';
import { SCREEN_PREFIX } from '../../meaning/diagrams/user-flow.ts';
import { itemsById, stepItems } from '../../meaning/review.ts';
import type { Item, Review, Section } from '../../schema/types.ts';
import { answeringItem, carriedItem } from './carry.ts';
import { isOnUserFlow } from './diagrams.ts';

export interface Entry {
  item: Item;
  /** The comments and proposals that it answers. */
  remarks: DiagramRemark[];
}

const RAISED = { id: 'raised', label: 'Raised by you' };

/** `isTaken` knows the item ids of every round so far. */
export function entriesFor(round: AnsweredRound, isTaken: (id: string) => boolean): Entry[] {
  const { review, feedback } = round;
  const carried = carriedIds(round);
  const homeOf = (remark: DiagramRemark) => itemsUnder(review, remark).find((id) => carried.has(id));
  const byHome = groupBy(diagramRemarksIn(feedback), homeOf);

  const entries = [...review.items, ...(feedback.addedItems ?? [])].flatMap(({ id }): Entry[] => {
    const remarks = byHome.get(id) ?? [];
    const item = carried.has(id) && carriedItem(round, id, remarks);
    return item ? [{ item, remarks }] : [];
  });
  for (const remarks of groupBy(byHome.get(undefined) ?? [], targetKeyOf).values()) {
    const [first, ...others] = remarks as [DiagramRemark, ...DiagramRemark[]];
    const id = freeName(`on-${first.id}`, (name) => isTaken(name) || entries.some(({ item }) => item.id === name));
    entries.push({ item: answeringItem(feedback, first, id, others), remarks });
  }
  return entries;
}

function carriedIds(round: AnsweredRound): Set<string> {
  const { review } = round;
  const ids = openPoints(round).flatMap((point) => {
    if ('itemId' in point) return point.itemId;
    // A choice is asked again whole, even where some of its options have a verdict.
    if (point.kind === 'choice') {
      return review.items.filter(({ sectionId }) => sectionId === point.said.sectionId).map(({ id }) => id);
    }
    // The user flow changes only through its steps, so a proposal on it opens them again.
    return point.kind === 'proposal' && isOnUserFlow(review, point.said) ? stepsUnder(review, point) : [];
  });
  return new Set(ids);
}

/** A screen that no step leaves gets an arrow to the end, so without its steps a proposed one would seem drawn. */
function stepsUnder(review: Review, proposal: StatementOf<'proposal'>): string[] {
  const { op, from, to } = proposal.said;
  const leadsToEnd = op === 'add-edge' && to === 'end';
  const leaving = leadsToEnd ? stepItems(review).filter(({ step }) => SCREEN_PREFIX + step.from === from) : [];
  return [...itemsUnder(review, proposal), ...leaving.map(({ id }) => id)];
}

/** The sections that still hold an item. What the reviewer raised outside any gets one, so `items` may change. */
export function sectionsFor(round: AnsweredRound, items: Item[]): { sections?: Section[]; items: Item[] } {
  const { review } = round;
  const choices = ofKind(statementsIn(round), 'choice');
  const isDecided = (section: Section) =>
    choices.some(({ id, standing }) => id === section.id && standing === 'settled');
  const sections = (review.sections ?? [])
    .filter(({ id }) => items.some(({ sectionId }) => sectionId === id))
    .map((section) => (isDecided(section) ? { ...section, mode: undefined, recommended: undefined } : section));
  const isHomeless = ({ id, sectionId }: Item) => sectionId === undefined && !itemsById(review).has(id);
  if (sections.length === 0) return { items };
  if (!items.some(isHomeless)) return { sections, items };

  let home = sections.find(({ label, mode, kind }) => label === RAISED.label && !mode && !kind);
  if (!home) {
    home = { ...RAISED, id: freeName(RAISED.id, (name) => sections.some(({ id }) => id === name)) };
    sections.push(home);
  }
  const sectionId = home.id;
  const housed = ({ id, ...rest }: Item): Item => ({ id, sectionId, ...rest });
  return { sections, items: items.map((item) => (isHomeless(item) ? housed(item) : item)) };
}
