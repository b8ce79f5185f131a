// Rows: pins first, then each box near what leads to it, then swaps that cut crossings.
import { groupBy } from '../../base/collections.ts';
import { rank, type Wish } from './columns.ts';
import { at, clamp, largest, type Point, sum } from './geometry.ts';
import type { Cell, Link } from './types.ts';

/** `x` and `y` count the columns and rows in use, so a huge pin costs no more than a small one. */
export interface Seat extends Cell, Point {}

export interface Seating {
  seats: Seat[];
  /** The first row of each lane, and then the number of rows. */
  laneStarts: number[];
}

interface Sitter extends Seat {
  pinned: boolean;
  reach: number;
  ties: Tie[];
}

interface Tie {
  from: Sitter;
  to: Sitter;
  /** What it costs for each row that it climbs or drops. */
  weight: number;
  /** The ties over the same columns: only those can cross it. */
  rivals: Tie[];
}

const CROSSING = 4;
const MOST_PASSES = 4;
/** How many pairs of arrows the swapping may compare, so that a dense diagram is still quick. */
const EFFORT = 100_000;
/** Counting on from a pin must stay exact. */
const LARGEST_PIN = 2 ** 50;

const ascending = (values: Iterable<number>) => [...new Set(values)].sort((a, b) => a - b);

export function seat(asked: readonly Wish[], links: readonly Link[], laneCount: number): Seating {
  const tame = (pin?: number) => pin && Math.min(pin, LARGEST_PIN);
  const wishes = asked.map((wish) => ({ ...wish, col: tame(wish.col), row: tame(wish.row) }));
  const { cols, reach } = rank(wishes, links);
  const usedCols = ascending(cols);
  const claimed = new Set<string>();
  const sitters = wishes.map(({ lane, row }, box): Sitter => {
    const col = at(cols, box);
    const pinned = row !== undefined && !claimed.has(`${lane} ${col} ${row}`);
    claimed.add(`${lane} ${col} ${row}`);
    return { lane, col, row: row ?? 0, x: usedCols.indexOf(col), y: 0, pinned, reach: at(reach, box), ties: [] };
  });

  const laneRows = Array.from({ length: laneCount }, (_, lane) => rowsFor(sitters.filter((one) => one.lane === lane)));
  const laneStarts = [0];
  for (const rows of laneRows) laneStarts.push(at(laneStarts, -1) + rows.length);
  const rowOfY = laneRows.flat();
  for (const one of sitters) one.y = at(laneStarts, one.lane) + Math.max(0, at(laneRows, one.lane).indexOf(one.row));

  tie(sitters, links);
  const columns = usedCols.map((col) => sitters.filter((one) => one.col === col));
  for (const column of columns) {
    for (const [lane, group] of groupBy(column, (one) => one.lane)) {
      follow(group, at(laneStarts, lane), at(laneStarts, lane + 1));
    }
  }
  untangle(columns, laneStarts);
  return { seats: sitters.map(({ lane, col, x, y }) => ({ lane, col, row: at(rowOfY, y), x, y })), laneStarts };
}

/** The rows of a lane: those that are pinned, and as many as its fullest column needs. */
function rowsFor(sitters: Sitter[]): number[] {
  const fullest = largest(
    [...groupBy(sitters, (one) => one.x).values()].map((column) => column.length),
    1,
  );
  return ascending([...Array(fullest).keys(), ...sitters.filter((one) => one.pinned).map((one) => one.row)]);
}

function tie(sitters: Sitter[], links: readonly Link[]): void {
  const ties: Tie[] = [];
  const span = ({ from, to }: Tie) => [Math.min(from.x, to.x), Math.max(from.x, to.x)] as const;
  for (const link of links) {
    const [from, to] = [at(sitters, link.from), at(sitters, link.to)];
    if (from === to) continue;
    const isMainLine = to.x === from.x + 1 && to.reach === from.reach - 1;
    const weight = isMainLine ? 1.5 : to.x === from.x + 1 ? 1 : 0.3;
    const made: Tie = { from, to, weight, rivals: [] };
    const [left, right] = span(made);
    for (const other of ties) {
      if (Math.max(other.from.x, other.to.x) <= left || Math.min(other.from.x, other.to.x) >= right) continue;
      other.rivals.push(made);
      made.rivals.push(other);
    }
    ties.push(made);
    from.ties.push(made);
    to.ties.push(made);
  }
}

/** Seats one lane of one column, each box as near as can be to the boxes before it. */
function follow(group: Sitter[], first: number, end: number): void {
  const taken = new Set(group.filter((one) => one.pinned).map((one) => one.y));
  const free = Array.from({ length: end - first }, (_, row) => first + row).filter((y) => !taken.has(y));
  const wanting = group
    .filter((one) => !one.pinned)
    .map((one) => {
      const earlier = one.ties.filter(({ from }) => from.x < one.x).map(({ from }) => from.y);
      return { one, wanted: earlier.length ? sum(earlier) / earlier.length : one.x ? end : first };
    })
    .sort((a, b) => a.wanted - b.wanted || b.one.reach - a.one.reach);
  let least = 0;
  wanting.forEach(({ one, wanted }, place) => {
    const nearest = free.findLastIndex((y) => y <= wanted);
    const chosen = clamp(nearest, least, free.length - (wanting.length - place));
    one.y = at(free, chosen);
    least = chosen + 1;
  });
}

const sideOf = ({ from, to }: Tie, { x, y }: Point) => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
const cross = (a: Tie, b: Tie) => sideOf(a, b.from) * sideOf(a, b.to) < 0 && sideOf(b, a.from) * sideOf(b, a.to) < 0;

function untangle(columns: Sitter[][], laneStarts: number[]): void {
  let effort = EFFORT;
  const costOf = (ties: Tie[]) => {
    let cost = 0;
    for (const one of ties) {
      const drop = Math.abs(one.from.y - one.to.y);
      cost += one.weight * (drop + Math.sign(drop));
      const top = Math.min(one.from.y, one.to.y);
      const bottom = top + drop;
      for (const rival of one.rivals) {
        const isClear = (rival.from.y <= top && rival.to.y <= top) || (rival.from.y >= bottom && rival.to.y >= bottom);
        if (!isClear && cross(one, rival)) cost += CROSSING;
      }
      effort -= one.rivals.length + 1;
    }
    return cost;
  };
  const tryRow = (one: Sitter, y: number, other: Sitter | undefined) => {
    const ties = other ? [...one.ties, ...other.ties] : one.ties;
    const [home, before] = [one.y, costOf(ties)];
    const put = (mine: number, theirs: number) => {
      one.y = mine;
      if (other) other.y = theirs;
    };
    put(y, home);
    const isBetter = costOf(ties) < before - 1e-6;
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
