import { gather, memoize } from '../../base/collections.ts';
import { UNSET, USER_FLOW } from '../../base/protocol.ts';
import type { ReviewDocument } from '../../document/document.ts';
import { at } from '../../document/place.ts';
import { isIntact, isSound, isWhole, refusalOf } from '../../document/refusals.ts';
import type { Block, BoxDiagram, Diagram, Item, Screen, Step, Table } from '../../schema/types.ts';
import { nodesOf } from '../diagrams/targets.ts';
import { diagramsOf, SCREEN_PREFIX, STEP_PREFIX } from '../diagrams/user-flow.ts';
import { elementsOf, entriesOf, stepItems } from '../review.ts';
import { builtIn, type Declarations, declare, listsIn, narrowed, prefixed, type Scope, union } from './scope.ts';

export type ReviewScopes = ReturnType<typeof scopesOf>;

/** Where a review defines ids. */
export const scopesOf = memoize((document: ReviewDocument) => {
  const review = document.value;
  const { flow } = review;
  const flowIsSound = isSound(review, 'flow');
  const list = listsIn(document);
  const inFlow = (kind: 'screen' | 'part') =>
    flow ? list(kind, flow, `${kind}s`, 'id', 'title') : declare(document, kind, flowIsSound, []);

  const outermost = {
    self: declare(document, 'review', true, [[at(review, 'id'), review.title]]),
    items: list('item', review, 'items', 'id', 'title'),
    sections: list('section', review, 'sections', 'id', 'label'),
    fields: list('field', review, 'fields', 'key', 'label'),
    verdicts: list('verdict', review.verdictSet, 'options', 'value', 'label'),
    screens: inFlow('screen'),
    parts: inFlow('part'),
    diagrams: list('diagram', review, 'diagrams', 'id', 'title'),
  };

  const whyNot = 'has no "step", and in a review with a flow only steps can be linked';
  /** The items that a box or a highlight may stand for. */
  const linkable = flow ? narrowed(outermost.items, mayBeStep, whyNot) : outermost.items;
  const computed = builtIn('diagram', flow || !flowIsSound ? { [USER_FLOW]: 'The chart drawn from the flow' } : {});
  /** The written diagrams and, with a flow, the computed one. */
  const drawn = union(computed, outermost.diagrams);

  const elementsOn = memoize((screen: Screen) => {
    const blocks = screen.blocks ?? [];
    const whole = isWhole(screen, 'blocks') && isWhole(screen, 'hotspots', 'id') && blocks.every(hasWholeElements);
    const hotspots = (screen.hotspots ?? []).map((hotspot) => [at(hotspot, 'id'), 'Hotspot'] as const);
    return declare(document, 'element', whole, [...gather(blocks, elementPlaces), ...hotspots]);
  });

  const elementsIn = memoize((component: Block): Declarations => {
    const elements = declare(document, 'element', hasWholeElements(component), elementPlaces(component));
    return { ...elements, repeated: 'diagrams-resolve' };
  });

  const entriesIn = memoize((step: Step) => {
    const whole =
      isWhole(step, 'outcomes') && step.outcomes.every((o) => isWhole(o, 'system', 'id') && isWhole(o, 'data', 'id'));
    const places = entriesOf(step).map(
      ({ entry }) => [at(entry, 'id'), 'name' in entry ? entry.name : entry.entity] as const,
    );
    return declare(document, 'entry', whole, places);
  });

  const lanesIn = memoize((diagram: BoxDiagram) => list('lane', diagram, 'lanes', 'id', 'title'));
  const columnsIn = memoize((table: Table) => list('column', table, 'columns', 'id', 'label'));
  const writtenBoxesIn = memoize((diagram: Diagram) =>
    list(diagram.kind === 'database' ? 'table' : 'box', diagram, 'nodes', 'id', 'label'),
  );

  const boxesIn = memoize((diagram: Diagram): Scope => {
    const isComputed = flow && diagram.id === USER_FLOW && diagram === diagramsOf(review)[0];
    if (!isComputed) return writtenBoxesIn(diagram);
    const ends = nodesOf(diagram).filter((node) => node.kind === 'start' || node.kind === 'end');
    return union(
      builtIn('box', Object.fromEntries(ends.map((node) => [node.id, node.label ?? '']))),
      prefixed(SCREEN_PREFIX, outermost.screens),
      prefixed(STEP_PREFIX, linkable),
    );
  });

  /** Every list of definitions in the review. */
  function* all(): Iterable<Declarations> {
    yield* Object.values(outermost);
    for (const screen of flow?.screens ?? []) yield elementsOn(screen);
    for (const { step } of stepItems(review)) if (entriesOf(step).length > 0) yield entriesIn(step);
    for (const diagram of review.diagrams ?? []) {
      yield writtenBoxesIn(diagram);
      if (diagram.kind === 'database') {
        yield* diagram.nodes.map(columnsIn);
        continue;
      }
      yield lanesIn(diagram);
      for (const { component } of diagram.nodes) if (component) yield elementsIn(component);
      if ('tokenUsage' in diagram && diagram.tokenUsage)
        yield list('token part', diagram.tokenUsage, 'parts', 'id', 'label');
    }
  }

  return { ...outermost, linkable, drawn, elementsOn, elementsIn, entriesIn, lanesIn, columnsIn, boxesIn, all };
});

export const mayBeStep = (item: Item) => !!item.step || !isSound(item, 'step');

export const NO_ANSWER = builtIn('verdict', { [UNSET]: 'Not answered' });

function elementPlaces(block: Block) {
  return elementsOf(block).map(({ holder, label }) => [at(holder, 'id'), label] as const);
}

function hasWholeElements(block: Block): boolean {
  if (isIntact(block)) return true;
  const keys = ['id', 'back', 'action', 'actions', 'items', 'options'];
  return keys.every((key) => !refusalOf(block, key)) && elementsOf(block).every(({ holder }) => isSound(holder, 'id'));
}
