// Assigns rows: pinned boxes first, then each box near its predecessors, then swaps that reduce crossings.
import { groupBy } from '../../base/collections.ts';
import { type Constraint, rank } from './columns.ts';
import { at, clamp, largest, type Point, sum } from './geometry.ts';
import type { Cell, Link } from './types.ts';

/** `x` and `y` count the columns and rows in use, so a huge pin costs no more than a small one. */
export interface GridCell extends Cell, Point {}

export interface Placement {
  cells: GridCell[];
  /** The first row of each lane, and then the number of rows. */
  laneStarts: number[];
}

interface GridNode extends GridCell {
  pinned: boolean;
  reach: number;
  edges: Edge[];
}

interface Edge {
  from: GridNode;
  to: GridNode;
  /** What it costs for each row that it climbs or drops. */
  weight: number;
  /** The edges that span the same columns. Only those can cross it. */
  overlapping: Edge[];
}

const CROSSING = 4;
const MOST_PASSES = 4;
/** How many pairs of arrows the swapping may compare, so that a dense diagram is still quick. */
const EFFORT = 100_000;
/** Pins are capped, so that adding to one stays within exact integers. */
const LARGEST_PIN = 2 ** 50;

const ascending = (values: Iterable<number>) => [...new Set(values)].sort((a, b) => a - b);

export function placeOnGrid(asked: readonly Constraint[], links: readonly Link[], laneCount: number): Placement {
  const capped = (pin?: number) => pin && Math.min(pin, LARGEST_PIN);
  const constraints = asked.map((constraint) => ({
    ...constraint,
    col: capped(constraint.col),
    row: capped(constraint.row),
  }));
  const { cols, reach } = rank(constraints, links);
  const usedCols = ascending(cols);
  const claimed = new Set<string>();
  const nodes = constraints.map(({ lane, row }, box): GridNode => {
    const col = at(cols, box);
    const pinned = row !== undefined && !claimed.has(`${lane} ${col} ${row}`);
    claimed.add(`${lane} ${col} ${row}`);
    return { lane, col, row: row ?? 0, x: usedCols.indexOf(col), y: 0, pinned, reach: at(reach, box), edges: [] };
  });

  const laneRows = Array.from({ length: laneCount }, (_, lane) => rowsFor(nodes.filter((one) => one.lane === lane)));
  const laneStarts = [0];
  for (const rows of laneRows) laneStarts.push(at(laneStarts, -1) + rows.length);
  const rowOfY = laneRows.flat();
  for (const one of nodes) one.y = at(laneStarts, one.lane) + Math.max(0, at(laneRows, one.lane).indexOf(one.row));

  connect(nodes, links);
  const columns = usedCols.map((col) => nodes.filter((one) => one.col === col));
  for (const column of columns) {
    for (const [lane, group] of groupBy(column, (one) => one.lane)) {
      placeNearPredecessors(group, at(laneStarts, lane), at(laneStarts, lane + 1));
    }
  }
  reduceCrossings(columns, laneStarts);
  return { cells: nodes.map(({ lane, col, x, y }) => ({ lane, col, row: at(rowOfY, y), x, y })), laneStarts };
}

/** The rows of a lane: those that are pinned, and as many as its fullest column needs. */
function rowsFor(nodes: GridNode[]): number[] {
  const columnSizes = [...groupBy(nodes, (one) => one.x).values()].map((column) => column.length);
  const fullest = largest(columnSizes, 1);
  return ascending([...Array(fullest).keys(), ...nodes.filter((one) => one.pinned).map((one) => one.row)]);
}

function connect(nodes: GridNode[], links: readonly Link[]): void {
  const edges: Edge[] = [];
  const span = ({ from, to }: Edge) => [Math.min(from.x, to.x), Math.max(from.x, to.x)] as const;
  for (const link of links) {
    const [from, to] = [at(nodes, link.from), at(nodes, link.to)];
    if (from === to) continue;
    const isMainLine = to.x === from.x + 1 && to.reach === from.reach - 1;
    const weight = isMainLine ? 1.5 : to.x === from.x + 1 ? 1 : 0.3;
    const made: Edge = { from, to, weight, overlapping: [] };
    const [left, right] = span(made);
    for (const other of edges) {
      if (Math.max(other.from.x, other.to.x) <= left || Math.min(other.from.x, other.to.x) >= right) continue;
      other.overlapping.push(made);
      made.overlapping.push(other);
    }
    edges.push(made);
    from.edges.push(made);
    to.edges.push(made);
  }
}

/** Places one lane of one column, each box as near as can be to the boxes before it. */
function placeNearPredecessors(group: GridNode[], first: number, end: number): void {
  const taken = new Set(group.filter((one) => one.pinned).map((one) => one.y));
  const free = Array.from({ length: end - first }, (_, row) => first + row).filter((y) => !taken.has(y));
  const unpinned = group
    .filter((one) => !one.pinned)
    .map((one) => {
      const earlier = one.edges.filter(({ from }) => from.x < one.x).map(({ from }) => from.y);
      return { one, wanted: earlier.length ? sum(earlier) / earlier.length : one.x ? end : first };
    })
    .sort((a, b) => a.wanted - b.wanted || b.one.reach - a.one.reach);
  let least = 0;
  unpinned.forEach(({ one, wanted }, place) => {
    const nearest = free.findLastIndex((y) => y <= wanted);
    const chosen = clamp(nearest, least, free.length - (unpinned.length - place));
    one.y = at(free, chosen);
    least = chosen + 1;
  });
}

const sideOf = ({ from, to }: Edge, { x, y }: Point) => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
const cross = (a: Edge, b: Edge) => sideOf(a, b.from) * sideOf(a, b.to) < 0 && sideOf(b, a.from) * sideOf(b, a.to) < 0;

function reduceCrossings(columns: GridNode[][], laneStarts: number[]): void {
  let effort = EFFORT;
  const costOf = (edges: Edge[]) => {
    let cost = 0;
    for (const one of edges) {
      const drop = Math.abs(one.from.y - one.to.y);
      cost += one.weight * (drop + Math.sign(drop));
      const top = Math.min(one.from.y, one.to.y);
      const bottom = top + drop;
      for (const other of one.overlapping) {
        const isClear = (other.from.y <= top && other.to.y <= top) || (other.from.y >= bottom && other.to.y >= bottom);
        if (!isClear && cross(one, other)) cost += CROSSING;
      }
      effort -= one.overlapping.length + 1;
    }
    return cost;
  };
  const tryRow = (one: GridNode, y: number, other: GridNode | undefined) => {
    const edges = other ? [...one.edges, ...other.edges] : one.edges;
    const [home, before] = [one.y, costOf(edges)];
    const put = (mine: number, theirs: number) => {
      one.y = mine;
      if (other) other.y = theirs;
    };
    put(y, home);
    const isBetter = costOf(edges) < before - 1e-6;
    if (!isBetter) put(home, y);
    return isBetter;
  };

  for (let pass = 0, improved = true; improved && pass < MOST_PASSES; pass++) {
    improved = false;
    for (const column of pass % 2 ? columns : columns.toReversed()) {
      for (const one of column.filter(({ pinned }) => !pinned)) {
        for (const step of [-1, 1, -2, 2]) {
          const y = one.y + step;
          if (effort < 0) return;
          if (y < at(laneStarts, one.lane) || y >= at(laneStarts, one.lane + 1)) continue;
          const other = column.find((neighbour) => neighbour.y === y);
          if (!other?.pinned && tryRow(one, y, other)) improved = true;
        }
      }
    }
  }
}
