// The sections that the next round's items stand in.

import { findById, memoize } from '../../base/collections.ts';
import { freeName } from '../../base/text/free-name.ts';
import { sanitize } from '../../base/text/placeholder.ts';
import type { AnsweredRound } from '../../meaning/answers/statements.ts';
import { ofKind, statementsIn } from '../../meaning/answers/statements.ts';
import { itemsById } from '../../meaning/review.ts';
import type { Item, Review, Section } from '../../schema/types.ts';

const RAISED = { id: 'raised', label: 'Raised by you' };
const REAL_DOUBTS = {
  id: 'real-doubts',
  label: 'Doubts that you found real',
  description: 'Each is now a statement. Agreeing settles it.',
};

export interface Contents {
  sections?: Section[];
  items: Item[];
}

/** The plain section of this label, or else a new one. */
function plainSection(sections: readonly Section[], wanted: Section): Section {
  const present = sections.find(({ label, mode, kind }) => label === wanted.label && !mode && !kind);
  return present ?? { ...wanted, id: freeName(wanted.id, (name) => sections.some(({ id }) => id === name)) };
}

export const realDoubtsSection = memoize(({ sections = [] }: Review) => plainSection(sections, REAL_DOUBTS));

/** Every section that an item carried from `round` may name. A choice that is decided asks for no pick. */
export function carriedSections(round: AnsweredRound): Section[] {
  const picks = ofKind(statementsIn(round), 'choice').filter(({ standing }) => standing === 'settled');
  const sections = [...new Set([...(round.review.sections ?? []), realDoubtsSection(round.review)])];
  return sections.map((section) => {
    const pick = findById(picks, section.id)?.said;
    if (!pick) return section;
    return { id: section.id, label: section.label, description: `You picked “${sanitize(pick.title ?? '')}”.` };
  });
}

/** The sections that still hold an item. What the reviewer raised outside any gets one, so `items` may change. */
export function sectionsFor(round: AnsweredRound, items: Item[]): Contents {
  const used = new Set(items.map(({ sectionId }) => sectionId));
  const sections = carriedSections(round).filter(({ id }) => used.has(id));
  const isRaised = ({ id }: Item) => !itemsById(round.review).has(id);
  return sections.length > 0 ? housed({ sections, items }, RAISED, isRaised) : { items };
}

/** Puts those of the items that are in no section, and that `belongs` picks, into a plain one. */
export function housed({ sections = [], items }: Contents, wanted: Section, belongs: (item: Item) => boolean) {
  const isHomeless = (item: Item) => item.sectionId === undefined && belongs(item);
  if (!items.some(isHomeless)) return { sections, items };
  const home = plainSection(sections, wanted);
  const moved = ({ id, ...rest }: Item): Item => ({ id, sectionId: home.id, ...rest });
  return {
    sections: [...new Set([...sections, home])],
    items: items.map((item) => (isHomeless(item) ? moved(item) : item)),
  };
}
