// Columns: every box comes after all that lead to it, loops aside.
import { at, largest } from './geometry.ts';
import type { Link } from './types.ts';

/** What the diagram asks for one box. */
export interface Wish {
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
function flowOrder(wishes: readonly Wish[], next: number[][], previous: number[][]): number[] {
  const seen = new Set<number>();
  const finished: number[] = [];
  const visit = (box: number) => {
    if (seen.has(box)) return;
    seen.add(box);
    at(next, box).forEach(visit);
    finished.push(box);
  };
  const boxes = [...wishes.keys()];
  boxes.filter((box) => at(wishes, box).isStart).forEach(visit);
  boxes.filter((box) => !at(previous, box).length).forEach(visit);
  boxes.forEach(visit);
  return finished.reverse();
}

export function rank(wishes: readonly Wish[], links: readonly Link[]): Ranking {
  const next = wishes.map((): number[] => []);
  const previous = wishes.map((): number[] => []);
  for (const { from, to } of links) {
    at(next, from).push(to);
    at(previous, to).push(from);
  }
  const order = flowOrder(wishes, next, previous);
  const turn = wishes.map((_, box) => order.indexOf(box));
  const before = (box: number) => at(previous, box).filter((other) => at(turn, other) < at(turn, box));
  const after = (box: number) => at(next, box).filter((other) => at(turn, other) > at(turn, box));

  const cols = wishes.map(() => 0);
  const pinned = new Set(wishes.map(({ lane, col, row }) => `${lane} ${col} ${row}`));
  for (const box of order) {
    const { lane, col, row } = at(wishes, box);
    let free = largest(before(box).map((other) => at(cols, other) + 1));
    if (col === undefined && row !== undefined) {
      while (pinned.has(`${lane} ${free} ${row}`)) free++;
      pinned.add(`${lane} ${free} ${row}`);
    }
    cols[box] = col ?? free;
  }

  const reach = wishes.map(() => 0);
  const isFree = ({ col, row, isStart }: Wish) => col === undefined && row === undefined && !isStart;
  for (const box of order.toReversed()) {
    const following = after(box);
    reach[box] = largest(following.map((other) => at(reach, other) + 1));
    // A side entrance, such as a note, stands just before what it points at.
    if (isFree(at(wishes, box)) && following.length && !before(box).length) {
      cols[box] = Math.max(0, Math.min(...following.map((other) => at(cols, other))) - 1);
    }
  }

  const loose = [...wishes.keys()].filter(
    (box) => isFree(at(wishes, box)) && !at(next, box).length && !at(previous, box).length,
  );
  spread(loose, wishes, cols);
  return { cols, reach };
}

/** Boxes without arrows go to the emptiest columns of their lanes. */
function spread(loose: number[], wishes: readonly Wish[], cols: number[]): void {
  const choices = [...new Set([...Array(Math.ceil(Math.sqrt(loose.length))).keys(), ...cols])].sort((a, b) => a - b);
  for (const box of loose) cols[box] = -1;
  for (const box of loose) {
    const taken = cols.filter((_, other) => at(wishes, other).lane === at(wishes, box).lane);
    const crowds = choices.map((choice) => taken.filter((col) => col === choice).length);
    cols[box] = at(choices, crowds.indexOf(Math.min(...crowds)));
  }
}
