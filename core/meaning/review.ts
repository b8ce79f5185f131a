// Questions about a review that rules, answers and the page all ask.
import { byId, groupBy, memoize } from '../base/collections.ts';
import type { Action, Block, DataEntry, Item, Outcome, Review, Section, Step, SystemEntry } from '../schema/types.ts';

export type StepItem = Item & { step: Step };

export const itemsById = memoize((review: Review) => byId(review.items));
const sectionsById = memoize((review: Review) => byId(review.sections));
const itemsBySection = memoize((review: Review) => groupBy(review.items, (item) => item.sectionId));

export function sectionOf(review: Review, item: Item): Section | undefined {
  return item.sectionId === undefined ? undefined : sectionsById(review).get(item.sectionId);
}

export function itemsIn(review: Review, section: Pick<Section, 'id'>): Item[] {
  return itemsBySection(review).get(section.id) ?? [];
}

export const choiceSections = memoize((review: Review): Section[] =>
  [...sectionsById(review).values()].filter((section) => section.mode === 'choose-one'),
);

export const stepItems = memoize((review: Review) => review.items.filter((item): item is StepItem => !!item.step));

/** The steps of several rounds, oldest round first. A later step replaces an earlier one of its id. */
export function latestSteps(rounds: readonly Review[]): StepItem[] {
  const latest = new Map<string, StepItem>();
  for (const round of rounds) for (const item of stepItems(round)) latest.set(item.id, item);
  return [...latest.values()];
}

export type LayerEntry = { outcome: Outcome } & (
  | { layer: 'system'; entry: SystemEntry }
  | { layer: 'data'; entry: DataEntry }
);

export function entriesOf(step: Step): LayerEntry[] {
  const entries: LayerEntry[] = [];
  for (const outcome of step.outcomes) {
    if (outcome.system) for (const entry of outcome.system) entries.push({ layer: 'system', entry, outcome });
    if (outcome.data) for (const entry of outcome.data) entries.push({ layer: 'data', entry, outcome });
  }
  return entries;
}

/** Every `ref`, as it is written. Some are free text, and name no file. */
export function refsOf(review: Review): string[] {
  const steps = stepItems(review).map(({ step }) => step);
  const holders = [
    ...review.items,
    ...[...(review.flow?.parts ?? []), ...steps].flatMap(({ basis }) => basis ?? []),
    ...steps.flatMap(entriesOf).map(({ entry }) => entry),
  ];
  return holders.flatMap(({ ref }) => ref ?? []);
}

export interface Element {
  holder: { id?: string };
  label: string;
}

/** Everything in a block that a step can start from. */
export function elementsOf(block: Block): Element[] {
  const parts: Partial<Record<'label' | 'title', string>> & {
    id?: string;
    back?: { id: string };
    action?: Action;
  } & Partial<Record<'actions' | 'items' | 'options', (Action | string)[]>> = block as object;
  const elements: Element[] = [];
  if (parts.id !== undefined) elements.push({ holder: parts, label: parts.label ?? parts.title ?? block.type });
  if (parts.back) elements.push({ holder: parts.back, label: 'Back' });
  const add = (action: Action | string) => {
    if (typeof action !== 'string') elements.push({ holder: action, label: action.label });
  };
  if (parts.action) add(parts.action);
  parts.actions?.forEach(add);
  parts.items?.forEach(add);
  parts.options?.forEach(add);
  return elements;
}

/** The id of a comment or proposal in an item's `answers`. */
export function answeredId(answer: NonNullable<Item['answers']>[number]): string {
  return typeof answer === 'string' ? answer : answer.id;
}

/** By the id that a verdict on it has: `<step>/<entry>`. */
export function findEntry(review: Review, id: string): LayerEntry | undefined {
  const [stepId = '', entryId] = id.split('/');
  const step = itemsById(review).get(stepId)?.step;
  return step && entriesOf(step).find(({ entry }) => entry.id === entryId);
}
