import { type Static, Type } from '@sinclair/typebox';
import { LIMITS } from '../base/limits.ts';
import { Block } from './blocks.ts';
import { BOX_KINDS } from './box-kinds.ts';
import {
  choice,
  constant,
  dictionary,
  flag,
  id,
  list,
  optional,
  reference,
  shape,
  text,
  trimmed,
  variants,
  whole,
  words,
} from './builders.ts';

const Icon = choice('icon', 'A small picture in the box.', {
  envelope: 'Mail.',
  phone: 'A phone or a call.',
  lock: 'Security.',
  clock: 'Time.',
  warning: 'A danger.',
  person: 'A person.',
  database: 'Stored data.',
  cloud: 'A remote service.',
  gear: 'Machinery or settings.',
  card: 'A payment.',
  calendar: 'A date.',
  bell: 'An alert.',
  document: 'A document.',
  search: 'A search.',
  check: 'Success.',
  cross: 'Failure.',
  chat: 'A conversation.',
  cart: 'A purchase.',
  key: 'Access.',
  globe: 'The web.',
});

const step = optional(
  reference(id('The item that this stands for. In a review with a flow, it must be an item with a "step".')),
);

const Box = shape('box', 'One box of the diagram.', {
  id: id('The name that arrows use for this box.'),
  kind: choice('box kind', 'What the box stands for. It sets the shape.', BOX_KINDS),
  label: optional(text('The words in the box.', LIMITS.boxLabel)),
  lane: optional(reference(id('The lane that the box is drawn in.'))),
  step,
  part: optional(reference(id('The part of the flow that the box belongs to.'))),
  subflow: optional(reference(id('The diagram, or the part of the flow, that this box opens.'))),
  icon: optional(Icon),
  stop: optional(
    shape('stop', 'In an agent flow: why the agent stops here.', {
      reason: trimmed('Why it stops.', 300),
      next: trimmed('What happens then.', 300),
    }),
  ),
  component: optional(Block),
  col: optional(whole('Pins the box to a column, from 0.', 0)),
  row: optional(whole('Pins the box to a row of its lane, from 0.', 0)),
});

const Arrow = shape('arrow', 'An arrow between two boxes.', {
  from: reference(id('The box that it leaves.')),
  to: reference(id('The box that it points at.')),
  kind: optional(
    choice('arrow kind', 'What the arrow means.', {
      sequence: 'Then. This is the default.',
      conditional: 'Taken when its label holds.',
      default: 'Taken when no other way is.',
      message: 'A message to another lane.',
      association: 'Ties a remark to a box. Nothing flows along it.',
      async: 'A call that does not wait.',
      return: 'The answer to an earlier call.',
    }),
  ),
  label: optional(text('The words on the arrow.', LIMITS.arrowLabel)),
});

const Lane = shape('lane', 'A band for the boxes of one actor.', {
  id: id('The name that boxes use for this lane.'),
  title: words('Who or what acts in it.', 80),
});

const tokens = (description: string) => whole(description, 0, 1e9);

const TokenPart = shape('token part', 'One share of the tokens.', {
  id: id('A name for this share.'),
  label: trimmed('What the tokens went to.', 80),
  tokens: tokens('How many.'),
});

const TokenUsage = shape('token chart', 'Where the tokens of one run go, as the author gives it.', {
  basis: choice('basis', 'Where the numbers come from.', {
    estimated: "The author's estimate.",
    reported: 'A report, which nobody here has verified.',
  }),
  total: tokens('The sum of the parts.'),
  parts: list('Shares that do not overlap.', TokenPart, { minItems: 1, maxItems: 30 }),
});

const Column = shape('column', 'One column of a table.', {
  id: id('The name that relationships and sample rows use for this column.'),
  label: trimmed('The name that is shown.', 80),
  type: trimmed('What it holds, in plain words.', 80),
  key: flag("True for the table's one key."),
});

const Cell = Type.Unsafe<string | number | boolean | null>({
  description: 'An invented value for this column.',
  type: ['string', 'number', 'boolean', 'null'],
  maxLength: 500,
});

const SampleRow = dictionary('One value for each column, by column id.', Cell, {
  title: 'sample row',
  propertyNames: id('A column id.'),
  maxProperties: LIMITS.columns,
});

const Table = shape('table', 'One table of the database.', {
  id: id('The name that relationships use for this table.'),
  kind: constant('A database holds only tables.', 'table'),
  label: trimmed('The name that is shown.', LIMITS.boxLabel),
  step,
  columns: list('Its columns, of which exactly one is the key.', Column, { minItems: 1, maxItems: LIMITS.columns }),
  sampleRows: optional(list('Invented rows that show what it holds.', SampleRow, { maxItems: 10 })),
});

const Relationship = shape('relationship', 'Many rows of one table point at one row of another.', {
  from: reference(id('The table with the many rows.')),
  to: reference(id('The table that they point at.')),
  fromColumn: reference(id('The column of "from" that does the pointing.')),
  toColumn: reference(id('The key of "to".')),
  cardinality: constant('The only kind of relationship.', 'many-to-one'),
  label: optional(trimmed('The words on the line.', LIMITS.arrowLabel)),
});

const diagramId = id('The name that "focus", subflows and comments use for this diagram.');
const tokenUsage = optional(TokenUsage);

function boxesAndArrows<const K extends string>(kind: K, description: string) {
  return {
    id: diagramId,
    kind: constant(description, kind),
    title: words('What the diagram shows.', 160),
    lanes: optional(list('Bands that say who acts.', Lane)),
    nodes: list('The boxes.', Box, { minItems: 1 }),
    edges: optional(list('The arrows.', Arrow)),
  };
}

const Flowchart = shape('flowchart', 'What happens, step by step.', {
  ...boxesAndArrows('flowchart', 'What happens, step by step.'),
  agent: optional(constant("Marks an AI agent's flow, in which every path ends at a stop with a reason.", true)),
  tokenUsage,
});

const System = shape('system diagram', 'What runs, and what talks to what.', {
  ...boxesAndArrows('system', 'What runs, and what talks to what.'),
  tokenUsage,
});

const Sequence = shape('sequence diagram', 'Messages in order.', boxesAndArrows('sequence', 'Messages in order.'));

const Database = shape('database diagram', 'Tables and how they relate.', {
  id: diagramId,
  kind: constant('Tables and how they relate.', 'database'),
  title: trimmed('What the diagram shows.', 160),
  nodes: list('The tables.', Table, { minItems: 1, maxItems: 30 }),
  edges: optional(list('The relationships.', Relationship, { maxItems: 160 })),
});

export const Diagram = variants('diagram', 'A drawn diagram.', 'kind', [Flowchart, System, Sequence, Database]);

export type Icon = Static<typeof Icon>;
export type Box = Static<typeof Box>;
export type Arrow = Static<typeof Arrow>;
export type TokenUsage = Static<typeof TokenUsage>;
export type Column = Static<typeof Column>;
export type Table = Static<typeof Table>;
export type Relationship = Static<typeof Relationship>;
export type Flowchart = Static<typeof Flowchart>;
export type System = Static<typeof System>;
export type Sequence = Static<typeof Sequence>;
export type Database = Static<typeof Database>;
export type Diagram = Static<typeof Diagram>;
export type BoxDiagram = Exclude<Diagram, Database>;
export type DiagramNode = Box | Table;
export type DiagramEdge = Arrow | Relationship;
