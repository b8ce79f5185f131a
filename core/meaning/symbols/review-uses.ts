import { gather } from '../../base/collections.ts';
import { USER_FLOW } from '../../base/protocol.ts';
import { quote } from '../../base/text/words.ts';
import { at, keyAt } from '../../document/place.ts';
import { isSound, isWhole } from '../../document/refusals.ts';
import type { Action, Block, BlockOf, Column, Item, Review, Screen, Table } from '../../schema/types.ts';
import { edgesOf, nodesOf } from '../diagrams/targets.ts';
import { diagramsOf, SCREEN_PREFIX, STEP_PREFIX } from '../diagrams/user-flow.ts';
import { itemsIn, stepItems } from '../review.ts';
import { isLaterRound, type ReviewContext } from './context.ts';
import { scopesOf } from './review-scopes.ts';
import { ROUND_USES } from './round-uses.ts';
import {
  among,
  builtIn,
  holderOf,
  narrowed,
  prefixed,
  type Scope,
  UNKNOWN_SCOPE,
  type UnknownNameProblem,
  type Use,
  union,
} from './scope.ts';

/** Without a flow, a step gets one warning from `checkSteps`, and its references go unchecked. */
const steps = (review: Review) => (review.flow ? stepItems(review).map((item) => item.step) : []);
const written = (review: Review) => review.diagrams ?? [];
const boxes = (review: Review) =>
  gather(written(review), (diagram) => (diagram.kind === 'database' ? [] : diagram.nodes));
const databases = (review: Review) => written(review).filter((diagram) => diagram.kind === 'database');

/** Every reference that a review can make. Checks, completion, navigation and rename all read this. */
export const REVIEW_USES: Record<string, Use<ReviewContext>> = {
  'item.sectionId': {
    noun: 'section',
    unknown: 'sections-resolve',
    find: ({ review, scopes }) => review.items.map((item) => [at(item, 'sectionId'), scopes.sections]),
  },
  'item.fields': {
    noun: 'declared field',
    unknown: 'item-fields-declared',
    *find({ review, scopes }) {
      for (const { fields = {} } of review.items) {
        for (const key of Object.keys(fields)) yield [keyAt(fields, key), scopes.fields];
      }
    },
  },
  'recommended.itemId': {
    noun: 'option',
    unknown: 'choices-well-formed',
    *find({ review, scopes }) {
      // An item with an unknown section is reported elsewhere, and may be meant for any section.
      const isInDoubt = (item: Item) =>
        !isSound(item, 'sectionId') || (item.sectionId !== undefined && !scopes.sections.names.has(item.sectionId));
      const inDoubt = review.items.filter(isInDoubt);
      for (const section of review.sections ?? []) {
        if (!section.recommended) continue;
        const members = isSound(section, 'id') ? [...itemsIn(review, section), ...inDoubt] : review.items;
        const ids = members.map(({ id }) => id);
        // A recommendation outside a choice is reported by `checkSections`, so its name goes unchecked.
        const isChoice = section.mode === 'choose-one';
        const options = among(scopes.items, ids, `is not in the section ${quote(section.id)}`, isChoice);
        yield [at(section.recommended, 'itemId'), options, 'in this section'];
      }
    },
  },
  focus: {
    noun: 'diagram',
    unknown: ({ review }) =>
      review.focus === USER_FLOW
        ? {
            severity: 'warning',
            code: 'focus-resolves',
            advice: 'That one is drawn from "flow", which this review lacks.',
          }
        : { severity: 'error', code: 'focus-resolves' },
    find: ({ review, scopes }) => [[at(review, 'focus'), scopes.drawn]],
  },
  'highlights.screens': {
    noun: 'screen',
    unknown: 'brief-highlights-resolve',
    find: ({ review, scopes }) =>
      review.brief?.highlights?.screens?.map((_, index, list) => [at(list, index), scopes.screens]) ?? [],
  },
  'highlights.nodes': {
    noun: 'box, screen or step',
    unknown: 'brief-highlights-resolve',
    find({ review, scopes }) {
      const highlights = review.brief?.highlights?.nodes;
      if (!highlights) return [];
      const scope = union(
        ...diagramsOf(review).toReversed().map(scopes.boxesIn),
        prefixed(SCREEN_PREFIX, scopes.screens),
        prefixed(STEP_PREFIX, scopes.linkable),
        isWhole(review, 'diagrams') ? builtIn('box', {}) : UNKNOWN_SCOPE,
      );
      return highlights.map((_, index) => [at(highlights, index), scope]);
    },
  },

  'flow.start': {
    noun: 'screen',
    unknown: 'flow-resolves',
    find: ({ review, scopes }) => (review.flow ? [[at(review.flow, 'start'), scopes.screens]] : []),
  },
  'step.from': {
    noun: 'screen',
    unknown: 'flow-resolves',
    find: ({ review, scopes }) => steps(review).map((step) => [at(step, 'from'), scopes.screens]),
  },
  'step.on': {
    noun: 'element',
    unknown: 'flow-resolves',
    find: ({ review, scopes }) =>
      steps(review).map((step) => {
        const screen = holderOf<Screen>(scopes.screens, step.from);
        return [at(step, 'on'), screen ? scopes.elementsOn(screen) : UNKNOWN_SCOPE, `on the screen "${step.from}"`];
      }),
  },
  'outcome.to': {
    noun: 'screen',
    unknown: 'flow-resolves',
    find: ({ review, scopes }) =>
      gather(steps(review), (step) => step.outcomes.map((o) => [at(o, 'to'), scopes.screens] as const)),
  },
  'step.part': {
    noun: 'part',
    unknown: ({ review }) =>
      review.flow?.parts?.length ? { severity: 'error', code: 'flow-parts-resolve' } : undefined,
    find: ({ review, scopes }) => steps(review).map((step) => [at(step, 'part'), scopes.parts]),
  },
  'part.parent': {
    noun: 'part',
    unknown: 'flow-parts-resolve',
    find: ({ review, scopes }) => review.flow?.parts?.map((part) => [at(part, 'parent'), scopes.parts]) ?? [],
  },
  'block.active': {
    noun: 'choice',
    unknown: 'components-are-consistent',
    *find({ review, scopes }) {
      for (const screen of review.flow?.screens ?? []) {
        for (const block of screen.blocks?.filter(hasChoices) ?? [])
          yield currentChoice(block, scopes.elementsOn(screen));
      }
    },
  },

  'component.active': {
    noun: 'choice',
    unknown: 'diagrams-resolve',
    *find({ review, scopes }) {
      for (const { component } of boxes(review)) {
        if (component && hasChoices(component)) yield currentChoice(component, scopes.elementsIn(component));
      }
    },
  },
  'arrow.from': arrowEnd('from'),
  'arrow.to': arrowEnd('to'),
  'box.lane': {
    noun: 'lane',
    unknown: 'diagrams-resolve',
    *find({ review, scopes }) {
      for (const diagram of written(review)) {
        if (diagram.kind === 'database') continue;
        for (const box of diagram.nodes) yield [at(box, 'lane'), scopes.lanesIn(diagram), 'in this diagram'];
      }
    },
  },
  'box.step': {
    noun: 'item',
    unknown: unknownBoxStep,
    find(context) {
      const nodes = gather(written(context.review), nodesOf);
      const scope = nodes.some((node) => node.step !== undefined || !isSound(node, 'step'))
        ? boxSteps(context)
        : UNKNOWN_SCOPE;
      return nodes.map((node) => [at(node, 'step'), scope]);
    },
  },
  'box.part': {
    noun: 'part of the flow',
    unknown: 'diagrams-resolve',
    find: ({ review, scopes }) => boxes(review).map((box) => [at(box, 'part'), scopes.parts]),
  },
  'box.subflow': {
    noun: 'diagram or part',
    unknown: 'diagrams-resolve',
    find({ review, scopes }) {
      const scope = union(scopes.drawn, scopes.parts);
      return boxes(review).map((box) => [at(box, 'subflow'), scope]);
    },
  },
  'relationship.fromColumn': relationshipColumn('from'),
  'relationship.toColumn': relationshipColumn('to'),
  'table.sampleRows': {
    noun: 'column',
    unknown: 'diagrams-resolve',
    *find({ review, scopes }) {
      for (const table of databases(review).flatMap((diagram) => diagram.nodes)) {
        for (const row of table.sampleRows ?? []) {
          for (const key of Object.keys(row)) yield [keyAt(row, key), scopes.columnsIn(table), 'in this table'];
        }
      }
    },
  },

  ...ROUND_USES,
};

function arrowEnd(end: 'from' | 'to'): Use<ReviewContext> {
  return {
    noun: 'box',
    unknown: 'diagrams-resolve',
    *find({ review, scopes }) {
      for (const diagram of written(review)) {
        for (const edge of edgesOf(diagram)) yield [at(edge, end), scopes.boxesIn(diagram), 'in this diagram'];
      }
    },
  };
}

function relationshipColumn(end: 'from' | 'to'): Use<ReviewContext> {
  return {
    noun: end === 'to' ? 'key column' : 'column',
    unknown: 'diagrams-resolve',
    *find({ review, scopes }) {
      for (const diagram of databases(review)) {
        for (const edge of diagram.edges ?? []) {
          const table = holderOf<Table>(scopes.boxesIn(diagram), edge[end]);
          let scope: Scope = table ? scopes.columnsIn(table) : UNKNOWN_SCOPE;
          if (table && end === 'to' && table.columns.filter((column) => column.key).length === 1) {
            const why = `is not the key of ${quote(table.id)}, and a relationship points at the key`;
            scope = narrowed(scope, (column: Column) => column.key, why, isWhole(table, 'columns', 'key'));
          }
          yield [at(edge, `${end}Column`), scope, `in the table "${edge[end]}"`];
        }
      }
    },
  };
}

type BlockWithChoices = BlockOf<'tabs' | 'tab-bar' | 'side-menu' | 'radio-group'>;

function hasChoices(block: Block): block is BlockWithChoices {
  return (
    block.type === 'tabs' || block.type === 'tab-bar' || block.type === 'side-menu' || block.type === 'radio-group'
  );
}

/** The `active` or `selected` of a block, which names one of the block's own choices. */
function currentChoice(block: BlockWithChoices, all: Scope) {
  const isTabs = block.type !== 'radio-group';
  const choices: Action[] = isTabs ? block.items : block.options;
  const names = new Map([...all.names].filter(([id]) => choices.some((choice) => choice.id === id)));
  const listIsWhole = isTabs ? isWhole(block, 'items', 'id') : isWhole(block, 'options', 'id');
  const isTooShort = block.type !== 'side-menu' && choices.length < 2;
  const scope = { names, whole: listIsWhole && !isTooShort };
  return [isTabs ? at(block, 'active') : at(block, 'selected'), scope, `in this ${block.type}`] as const;
}

function boxSteps(context: ReviewContext): Scope {
  const { scopes, past } = context;
  if (!isLaterRound(context)) return scopes.linkable;
  const earlier = past.rounds.toReversed().map((round) => scopesOf(round.review).items);
  return union(past.reach === 'whole' ? scopes.items : scopes.linkable, ...earlier);
}

function unknownBoxStep(context: ReviewContext): UnknownNameProblem | undefined {
  if (!isLaterRound(context)) return { severity: 'error', code: 'diagrams-resolve' };
  if (context.past.reach === 'broken') return undefined;
  if (context.past.reach === 'whole') return { severity: 'error', code: 'diagrams-resolve-across-the-rounds' };
  const advice = 'That is fine if an earlier round has it: check the rounds together to be sure.';
  return { severity: 'warning', code: 'diagrams-point-at-earlier-rounds', advice };
}
