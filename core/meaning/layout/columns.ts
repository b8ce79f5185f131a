// Assigns columns, so that every box comes after its predecessors, except in a loop.
import { at, largest } from './geometry.ts';
import type { Link } from './types.ts';

/** Where the diagram wants one box: its lane, and its column and row if they are pinned. */
export interface Constraint {
  lane: number;
  col?: number;
  row?: number;
  isStart?: boolean;
}

export interface Ranking {
  cols: number[];
  /** The length of the longest path that goes on from each box. The main line has the longest. */
  reach: number[];
}

/** The boxes in an order in which every arrow points ahead, except those that close a loop. */
function flowOrder(constraints: readonly Constraint[], next: number[][], previous: number[][]): number[] {
  const seen = new Set<number>();
  const finished: number[] = [];
  const visit = (box: number) => {
    if (seen.has(box)) return;
    seen.add(box);
    at(next, box).forEach(visit);
    finished.push(box);
  };
  const boxes = [...constraints.keys()];
  boxes.filter((box) => at(constraints, box).isStart).forEach(visit);
  boxes.filter((box) => !at(previous, box).length).forEach(visit);
  boxes.forEach(visit);
  return finished.reverse();
}

export function rank(constraints: readonly Constraint[], links: readonly Link[]): Ranking {
  const next = constraints.map((): number[] => []);
  const previous = constraints.map((): number[] => []);
  for (const { from, to } of links) {
    at(next, from).push(to);
    at(previous, to).push(from);
  }
  const order = flowOrder(constraints, next, previous);
  const orderOf = constraints.map((_, box) => order.indexOf(box));
  const before = (box: number) => at(previous, box).filter((other) => at(orderOf, other) < at(orderOf, box));
  const after = (box: number) => at(next, box).filter((other) => at(orderOf, other) > at(orderOf, box));

  const cols = constraints.map(() => 0);
  const pinned = new Set(constraints.map(({ lane, col, row }) => `${lane} ${col} ${row}`));
  for (const box of order) {
    const { lane, col, row } = at(constraints, box);
    let free = largest(before(box).map((other) => at(cols, other) + 1));
    if (col === undefined && row !== undefined) {
      while (pinned.has(`${lane} ${free} ${row}`)) free++;
      pinned.add(`${lane} ${free} ${row}`);
    }
    cols[box] = col ?? free;
  }

  const reach = constraints.map(() => 0);
  const isFree = ({ col, row, isStart }: Constraint) => col === undefined && row === undefined && !isStart;
  for (const box of order.toReversed()) {
    const following = after(box);
    reach[box] = largest(following.map((other) => at(reach, other) + 1));
    // A box that nothing leads to, such as a note, stands just before what it points at.
    if (isFree(at(constraints, box)) && following.length && !before(box).length) {
      cols[box] = Math.max(0, Math.min(...following.map((other) => at(cols, other))) - 1);
    }
  }

  const loose = [...constraints.keys()].filter(
    (box) => isFree(at(constraints, box)) && !at(next, box).length && !at(previous, box).length,
  );
  spread(loose, constraints, cols);
  return { cols, reach };
}

/** Boxes without arrows go to the emptiest columns of their lanes. */
function spread(loose: number[], constraints: readonly Constraint[], cols: number[]): void {
  const choices = [...new Set([...Array(Math.ceil(Math.sqrt(loose.length))).keys(), ...cols])].sort((a, b) => a - b);
  for (const box of loose) cols[box] = -1;
  for (const box of loose) {
    const taken = cols.filter((_, other) => at(constraints, other).lane === at(constraints, box).lane);
    const crowds = choices.map((choice) => taken.filter((col) => col === choice).length);
    cols[box] = at(choices, crowds.indexOf(Math.min(...crowds)));
  }
}
