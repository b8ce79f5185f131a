// Carries dropped points into a round, with whatever their items lean on and this round lacks.
import { byId } from '../../base/collections.ts';
import { freeName } from '../../base/text/free-name.ts';
import { placeholder } from '../../base/text/placeholder.ts';
import { quote } from '../../base/text/words.ts';
import type { ReviewDocument } from '../../document/document.ts';
import { isIntact, isSound } from '../../document/refusals.ts';
import type { OpenPoint } from '../../meaning/chains/open-points.ts';
import { itemsById, itemsIn } from '../../meaning/review.ts';
import { scopesOf } from '../../meaning/symbols/review-scopes.ts';
import { holderOf } from '../../meaning/symbols/scope.ts';
import type { Item, Review, Screen, Section, Step } from '../../schema/types.ts';
import { answeringItem, carriedItem } from '../next-round/carry.ts';
import { fieldsFor } from '../next-round/fields.ts';
import { carriedSections } from '../next-round/sections.ts';
import type { Change, Fix, FixOf } from './fix.ts';

type Dropped = FixOf<'dropped'>;

export function carry(document: ReviewDocument, dropped: Dropped): Fix[] {
  const { point, all, review } = dropped;
  // A list that is written wrongly cannot be added to.
  if (!isSound(document.value, 'sections', 'fields', 'flow')) return [];
  const choice = choiceOf(review, point);
  const own = itemsFor(
    document.value,
    dropped,
    choice ? all.filter((one) => choiceOf(review, one) === choice) : [point],
  );
  const every = itemsFor(document.value, dropped, all);
  const [first] = own;
  if (!first) return [];

  const asked = itemsById(review).get(first.id) ?? first;
  const subject = choice && own.length > 1 ? `the options of ${quote(choice.label, 60)}` : quote(asked.title, 60);
  const title =
    'itemId' in point ? `Carry ${subject} into this round` : `Add an item that answers ${first.id.replace(/^on-/, '')}`;
  const earlier = { ...review, sections: carriedSections(dropped) };
  const mends: Fix[] = [{ title, changes: changesFor(document, earlier, own) }];
  if (every.length > own.length) {
    const changes = changesFor(document, earlier, every);
    mends.push({ title: `Carry all ${every.length} dropped points into this round`, changes, doubtful: true });
  }
  return mends;
}

/** The options of a choice are carried together, since one alone is no choice. */
function choiceOf(review: Review, point: OpenPoint): Section | undefined {
  const sectionId = 'itemId' in point ? itemsById(review).get(point.itemId ?? '')?.sectionId : undefined;
  return review.sections?.find(({ id, mode }) => id === sectionId && mode === 'choose-one');
}

function itemsFor(next: Review, round: Dropped, points: readonly OpenPoint[]): Item[] {
  const { review, feedback } = round;
  const isTaken = (id: string) => itemsById(next).has(id) || itemsById(review).has(id);
  const items = points.flatMap((point) => {
    if ('itemId' in point) {
      // The copy of an item with a fault of shape would silently lack what was refused.
      const earlier = itemsById(review).get(point.itemId);
      return earlier && !isIntact(earlier) ? [] : (carriedItem(round, point.itemId) ?? []);
    }
    if (point.kind === 'choice') return [];
    return answeringItem(feedback, point, freeName(`on-${point.id}`, isTaken));
  });
  return [...byId(items).values()];
}

/** `items` are fresh copies, and are fitted to this round in place. */
function changesFor(document: ReviewDocument, earlier: Review, items: Item[]): Change[] {
  const next = document.value;
  const steps = items.flatMap(({ step }) => step ?? []);
  const needsFlow = steps.length > 0 && !next.flow && earlier.flow;
  if (next.flow) for (const step of steps) fitStep(document, step);
  return [
    { op: 'append', path: ['fields'], values: fieldsFor(next, earlier, items) },
    { op: 'append', path: ['sections'], values: sectionsFor(next, earlier, items) },
    ...(needsFlow ? [{ op: 'set', path: ['flow'], value: earlier.flow } as const] : []),
    { op: 'append', path: ['items'], values: items },
  ];
}

function sectionsFor(next: Review, earlier: Review, items: Item[]): Section[] {
  const present = byId(next.sections);
  const lacking = [...byId(earlier.sections).values()].filter(({ id }) => !present.has(id));
  return lacking.flatMap((section) => {
    const carried = items.filter(({ sectionId }) => sectionId === section.id);
    const members = [...itemsIn(next, section), ...carried];
    const { mode, recommended, ...plain } = section;
    const isChoice = mode === 'choose-one' && members.length > 1;
    if (carried.length === 0) return [];
    // A round without sections gets none, unless the section changes what an answer means.
    if (present.size === 0 && !isChoice && !section.kind) {
      for (const item of carried) delete item.sectionId;
      return [];
    }
    if (!isChoice) return [plain];
    return [members.some(({ id }) => id === recommended?.itemId) ? section : { ...plain, mode }];
  });
}

/** What this round has removed from the flow is not brought back: the author says what takes its place. */
function fitStep(document: ReviewDocument, step: Step): void {
  const scopes = scopesOf(document);
  const inPlaceOf = (noun: string, id: string) => placeholder(`the ${noun} that takes the place of ${id}`);
  const screen = holderOf<Screen>(scopes.screens, step.from);
  if (!screen) step.from = inPlaceOf('screen', step.from);
  else if (!scopes.elementsOn(screen).names.has(step.on)) step.on = inPlaceOf('element', step.on);
  for (const outcome of step.outcomes) {
    if (!scopes.screens.names.has(outcome.to)) outcome.to = inPlaceOf('screen', outcome.to);
  }
  if (scopes.parts.names.size === 0) delete step.part;
  else if (!scopes.parts.names.has(step.part ?? '')) step.part = placeholder('the part that this step belongs to');
}
