// Diagrams for property tests: any that the schema allows, with the loose ends of one that is being typed.
import fc from 'fast-check';
import { BOX_KINDS } from '../../core/schema/box-kinds.ts';

const ARROW_KINDS = ['sequence', 'conditional', 'default', 'message', 'association', 'async', 'return'];
const WORDS = [
  'a',
  'Pay',
  'the',
  'order',
  'WWW',
  'confirmation',
  '€20.00',
  '予約を確認する',
  'שלום',
  '👩‍🌾',
  'é',
  '\n',
];
const LONG_WORD = 'src/orders/refunds_and_returns/AnUnbreakablyLongNameOfSomeClass';

const maybe = (arbitrary, freq = 2) => fc.option(arbitrary, { nil: undefined, freq });
const seldom = (arbitrary) => fc.oneof({ weight: 6, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
const word = fc.oneof({ weight: 20, arbitrary: fc.constantFrom(...WORDS) }, fc.constant(LONG_WORD));
const text = (most) => fc.array(word, { maxLength: most }).map((words) => words.join(' '));
const list = (entry, minLength, maxLength) => fc.array(entry, { minLength, maxLength, size: 'max' });
const named = (prefix, entries) => entries.map((entry, place) => ({ id: `${prefix}${place}`, ...entry }));

function anyBox(isPinned) {
  const pin = isPinned ? maybe(fc.nat(6)) : fc.constant(undefined);
  return fc.record({
    kind: fc.constantFrom(...Object.keys(BOX_KINDS)),
    label: maybe(text(8), 8),
    lane: maybe(fc.constantFrom('lane0', 'lane1', 'lane2', 'lane3'), 10),
    icon: seldom(fc.constant('bell')),
    subflow: seldom(fc.constant('other')),
    stop: seldom(fc.record({ reason: text(20), next: text(20) })),
    component: seldom(fc.record({ type: fc.constant('text'), text: text(10) })),
    col: pin,
    row: pin,
  });
}

/** One end in a while names no box. */
const endAmong = (nodes, pick) => nodes[pick % nodes.length]?.id.concat(pick === 99 ? '?' : '');
const ends = { from: fc.nat(99), to: fc.nat(99) };
const anyArrow = fc.record({ ...ends, kind: maybe(fc.constantFrom(...ARROW_KINDS)), label: maybe(text(5)) });

export function anyBoxDiagram(kind) {
  const lanes = maybe(list(fc.record({ title: text(5) }), 1, 4));
  const boxes = fc.boolean().chain((isPinned) => list(anyBox(isPinned), 1, 18));
  return fc.tuple(lanes, boxes, list(anyArrow, 0, 30)).map(([lanes, boxes, arrows]) => {
    const nodes = named('box', boxes);
    const edges = arrows.map((edge) => ({ ...edge, from: endAmong(nodes, edge.from), to: endAmong(nodes, edge.to) }));
    return { id: 'any', kind, title: 'Any', lanes: lanes && named('lane', lanes), nodes, edges };
  });
}

export function anyDatabase() {
  const columns = list(fc.record({ label: text(3), type: text(3) }), 0, 6);
  const column = fc.nat(3).map((place) => `column${place}`);
  const relationship = fc.record({ ...ends, fromColumn: column, toColumn: column, label: maybe(text(4)) });
  return fc
    .tuple(list(fc.record({ label: text(5), columns }), 1, 9), list(relationship, 0, 14))
    .map(([tables, links]) => {
      const nodes = named('table', tables).map((table) => ({
        ...table,
        kind: 'table',
        columns: named('column', table.columns).map((one, place) => ({ ...one, key: place === 0 })),
      }));
      const edges = links.map((edge) => ({
        ...edge,
        from: endAmong(nodes, edge.from),
        to: endAmong(nodes, edge.to),
        cardinality: 'many-to-one',
      }));
      return { id: 'any', kind: 'database', title: 'Any', nodes, edges };
    });
}
