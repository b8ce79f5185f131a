// Tables, with each relationship attached to the rows of its two columns.
import type { Database, Table } from '../../schema/types.ts';
import { at, clamp, largest, moved, sum } from './geometry.ts';
import { buildGrid, type Connector } from './grid.ts';
import { arrowLabel, centredAt, linksOf, padded, placeBox } from './parts.ts';
import { type Placement, placeOnGrid } from './rows.ts';
import { widthOf, wrap } from './text.ts';
import type { BoxContent, Direction, Layout } from './types.ts';

/** Room for a crow's foot. */
const MARGIN = 20;
const PADDING = 10;
const INDENT = PADDING + 22;
const PORT = 16;

/** A place on the side of a table. Its `y` is set when the table is measured. */
interface Port {
  table: number;
  /** -1 is the heading, for a column that does not exist. */
  column: number;
  height: number;
  y: number;
}

export function layoutDatabase(diagram: Database, direction: Direction): Layout {
  const links = linksOf(diagram);
  const edges = links.map(({ index }) => at(diagram.edges ?? [], index));
  const labels = edges.map(({ label }) => arrowLabel(label));

  const ports: Port[] = [];
  const keyPorts = new Map<string, Port>();
  const addPort = (table: number, columnId: string, height: number) => {
    const column = at(diagram.nodes, table).columns.findIndex(({ id }) => id === columnId);
    ports.push({ table, column, height, y: 0 });
    return at(ports, -1);
  };
  const ends = links.map(({ from, to }, place) => {
    const [{ fromColumn, toColumn }, label] = [at(edges, place), labels[place]];
    // All relationships to one key end in one place.
    const key = `${to} ${toColumn}`;
    const one = keyPorts.get(key) ?? addPort(to, toColumn, PORT);
    keyPorts.set(key, one);
    return { many: addPort(from, fromColumn, label ? padded(label).height + 4 : PORT), one };
  });
  const portsOf = (table: number) => ports.filter((port) => port.table === table);
  const contents = diagram.nodes.map((table, index) => tableContent(table, portsOf(index)));
  const unpinned = contents.map(() => ({ lane: 0 }));
  const placement = direction === 'down' ? stacked(contents.length) : placeOnGrid(unpinned, links, 1);
  const connectors = links.map((link, place): Connector => {
    const [{ many, one }, label] = [at(ends, place), labels[place]];
    return { ...link, label: label && padded(label), ports: [many.y, one.y] };
  });
  const widest = (x: number) =>
    largest(contents.filter((_, table) => at(placement.cells, table).x === x).map(({ width }) => width));
  const aligned = contents.map((content, table) => widened(content, widest(at(placement.cells, table).x)));
  const grid = buildGrid({ ...placement, sizes: aligned, connectors, margin: MARGIN, hanging: true, headers: [] });

  const boxes = grid.rects.map((rect, table) => placeBox(table, at(aligned, table), rect, at(placement.cells, table)));
  const arrows = links.map(({ index }, place) => {
    const [connector, label] = [at(grid.connectors, place), labels[place]];
    return { index, points: connector.points, label: label && connector.label && centredAt(label, connector.label) };
  });
  return { width: grid.width, height: grid.height, direction, boxes, arrows, lanes: [], lifelines: [] };
}

function stacked(tables: number): Placement {
  const cells = Array.from({ length: tables }, (_, row) => ({ lane: 0, col: 0, row, x: 0, y: row }));
  return { cells, laneStarts: [0, Math.max(1, tables)] };
}

function widened(content: BoxContent, width: number): BoxContent {
  const texts = content.texts.map((text) =>
    text.align === 'end' ? moved(text, { x: width - content.width, y: 0 }) : text,
  );
  return { ...content, width, texts };
}

function tableContent(table: Table, ports: Port[]): BoxContent {
  const names = table.columns.map(({ label }) => wrap(label, 'label', 150));
  const types = table.columns.map(({ type }) => wrap(type, 'caption', 110, 'end'));
  const rowWidth = largest(names.map(({ width }, row) => width + 14 + at(types, row).width));
  const inner = Math.ceil(Math.max(rowWidth, clamp(widthOf(table.label, 'heading'), 120, 200)));
  const content: BoxContent = {
    shape: 'table',
    width: INDENT + inner + PADDING,
    height: 0,
    texts: [],
    keys: [],
    rules: [],
  };

  /** Adds a row that is tall enough for its words and its ports, and gives its middle. */
  const addRow = (column: number, least: number) => {
    const own = ports.filter((port) => port.column === column);
    const portsHeight = sum(own.map(({ height }) => height));
    const height = Math.max(least, portsHeight);
    const middle = content.height + height / 2;
    let y = middle - portsHeight / 2;
    for (const port of own) {
      port.y = y + port.height / 2;
      y += port.height;
    }
    content.height += height;
    return middle;
  };

  const title = wrap(table.label, 'heading', inner);
  const headingMiddle = addRow(-1, Math.max(16, title.height) + 16);
  content.texts.push(moved(title, { x: INDENT, y: headingMiddle - title.height / 2 }));
  content.icon = { x: PADDING, y: headingMiddle - 8, width: 16, height: 16 };
  table.columns.forEach(({ key }, column) => {
    const [name, type] = [at(names, column), at(types, column)];
    content.rules.push(content.height);
    const middle = addRow(column, Math.max(16, name.height, type.height) + 10);
    content.texts.push(moved(name, { x: INDENT, y: middle - name.height / 2 }));
    content.texts.push(moved(type, { x: INDENT + inner - type.width, y: middle - type.height / 2 }));
    if (key) content.keys.push({ x: PADDING + 1, y: middle - 7, width: 14, height: 14 });
  });
  return content;
}
