import { memoize } from '../../base/collections.ts';
import { UNSET, USER_FLOW } from '../../base/protocol.ts';
import type { ReviewDocument } from '../../document/document.ts';
import { at } from '../../document/place.ts';
import { isIntact, isSound, isWhole, refusalOf } from '../../document/refusals.ts';
import type { Block, BoxDiagram, Diagram, Item, Screen, Step, Table, TokenUsage } from '../../schema/types.ts';
import { nodesOf } from '../diagrams/targets.ts';
import { diagramsOf, SCREEN_PREFIX, STEP_PREFIX } from '../diagrams/user-flow.ts';
import { elementsOf, entriesOf, stepItems } from '../review.ts';
import {
  builtIn,
  type Declarations,
  declare,
  narrowed,
  prefixed,
  type Scope,
  type SymbolKind,
  union,
} from './scope.ts';

/** Where a review defines ids. */
export const scopesOf = memoize((document: ReviewDocument) => new ReviewScopes(document));

export class ReviewScopes {
  readonly self: Declarations;
  readonly items: Declarations;
  readonly sections: Declarations;
  readonly fields: Declarations;
  readonly verdicts: Declarations;
  readonly screens: Declarations;
  readonly parts: Declarations;
  readonly diagrams: Declarations;
  /** The items that a box or a highlight may stand for. */
  readonly linkable: Scope;
  /** The written diagrams and, with a flow, the computed one. */
  readonly drawn: Scope;

  constructor(private readonly document: ReviewDocument) {
    const review = document.value;
    const { flow, verdictSet } = review;
    const flowIsSound = isSound(review, 'flow');
    this.self = declare(document, 'review', true, [[at(review, 'id'), review.title]]);
    this.items = this.list('item', review, 'items', 'id', 'title');
    this.sections = this.list('section', review, 'sections', 'id', 'label');
    this.fields = this.list('field', review, 'fields', 'key', 'label');
    this.verdicts = this.list('verdict', verdictSet, 'options', 'value', 'label');
    this.screens = flow
      ? this.list('screen', flow, 'screens', 'id', 'title')
      : declare(document, 'screen', flowIsSound, []);
    this.parts = flow ? this.list('part', flow, 'parts', 'id', 'title') : declare(document, 'part', flowIsSound, []);
    this.diagrams = this.list('diagram', review, 'diagrams', 'id', 'title');

    const mayBeStep = (item: Item) => !!item.step || !isSound(item, 'step');
    const whyNot = 'has no "step", and in a review with a flow only steps can be linked';
    this.linkable = flow ? narrowed(this.items, mayBeStep, whyNot) : this.items;
    const computed = builtIn('diagram', flow || !flowIsSound ? { [USER_FLOW]: 'The chart drawn from the flow' } : {});
    this.drawn = union(computed, this.diagrams);
  }

  readonly elementsOn = memoize((screen: Screen) => {
    const blocks = screen.blocks ?? [];
    const whole = isWhole(screen, 'blocks') && isWhole(screen, 'hotspots', 'id') && blocks.every(hasWholeElements);
    const hotspots = (screen.hotspots ?? []).map((hotspot) => [at(hotspot, 'id'), 'Hotspot'] as const);
    return declare(this.document, 'element', whole, [...blocks.flatMap(elementPlaces), ...hotspots]);
  });

  readonly elementsIn = memoize((component: Block): Declarations => {
    const elements = declare(this.document, 'element', hasWholeElements(component), elementPlaces(component));
    return { ...elements, repeated: 'diagrams-resolve' };
  });

  readonly entriesIn = memoize((step: Step) => {
    const whole =
      isWhole(step, 'outcomes') && step.outcomes.every((o) => isWhole(o, 'system', 'id') && isWhole(o, 'data', 'id'));
    const places = entriesOf(step).map(
      ({ entry }) => [at(entry, 'id'), 'name' in entry ? entry.name : entry.entity] as const,
    );
    return declare(this.document, 'entry', whole, places);
  });

  readonly lanesIn = memoize((diagram: BoxDiagram) => this.list('lane', diagram, 'lanes', 'id', 'title'));
  readonly columnsIn = memoize((table: Table) => this.list('column', table, 'columns', 'id', 'label'));
  private readonly tokenPartsIn = (usage: TokenUsage) => this.list('token part', usage, 'parts', 'id', 'label');
  private readonly writtenBoxesIn = memoize((diagram: Diagram) =>
    this.list(diagram.kind === 'database' ? 'table' : 'box', diagram, 'nodes', 'id', 'label'),
  );

  readonly boxesIn = memoize((diagram: Diagram): Scope => {
    const review = this.document.value;
    const isComputed = review.flow && diagram.id === USER_FLOW && diagram === diagramsOf(review)[0];
    if (!isComputed) return this.writtenBoxesIn(diagram);
    const ends = nodesOf(diagram).filter((node) => node.kind === 'start' || node.kind === 'end');
    return union(
      builtIn('box', Object.fromEntries(ends.map((node) => [node.id, node.label ?? '']))),
      prefixed(SCREEN_PREFIX, this.screens),
      prefixed(STEP_PREFIX, this.linkable),
    );
  });

  /** Every list of definitions in the review. */
  *all(): Iterable<Declarations> {
    const review = this.document.value;
    yield* [this.self, this.items, this.sections, this.fields, this.verdicts, this.screens, this.parts, this.diagrams];
    for (const screen of review.flow?.screens ?? []) yield this.elementsOn(screen);
    for (const { step } of stepItems(review)) if (entriesOf(step).length > 0) yield this.entriesIn(step);
    for (const diagram of review.diagrams ?? []) {
      yield this.writtenBoxesIn(diagram);
      if (diagram.kind === 'database') {
        yield* diagram.nodes.map(this.columnsIn);
        continue;
      }
      yield this.lanesIn(diagram);
      for (const { component } of diagram.nodes) if (component) yield this.elementsIn(component);
      if ('tokenUsage' in diagram && diagram.tokenUsage) yield this.tokenPartsIn(diagram.tokenUsage);
    }
  }

  private list<T extends object>(kind: SymbolKind, owner: T, key: keyof T & string, idKey: string, titleKey: string) {
    const entries = (owner[key] ?? []) as Record<string, string | undefined>[];
    const places = entries.map((entry) => [at(entry, idKey), entry[titleKey]] as const);
    return declare(this.document, kind, isWhole(owner, key, idKey as never), places);
  }
}

export const NO_ANSWER = builtIn('verdict', { [UNSET]: 'Not answered' });

function elementPlaces(block: Block) {
  return elementsOf(block).map(({ holder, label }) => [at(holder, 'id'), label] as const);
}

function hasWholeElements(block: Block): boolean {
  if (isIntact(block)) return true;
  const keys = ['id', 'back', 'action', 'actions', 'items', 'options'];
  return keys.every((key) => !refusalOf(block, key)) && elementsOf(block).every(({ holder }) => isSound(holder, 'id'));
}
