// Routes on the grid. Odd lines run through the boxes, and even lines are the gutters between them.
import { at, largest, type Point } from './geometry.ts';
import { mustCross, type Segment, segmentsOf } from './segments.ts';

/** From the middle of one box, by its corners, to the middle of another. */
export type Route = Point[];

export interface Endpoints {
  from: Point;
  to: Point;
  /** It must leave and arrive at the left or right, as a relationship between two rows does. */
  sideways?: boolean;
}

export const lineOf = (place: number) => 2 * place + 1;

const COST = {
  bend: 3,
  step: 0.25,
  crossing: 6,
  sharedLine: 0.3,
  sharedSide: 1.5,
  mixedSide: 7,
};
/** The cost of using a box's right, bottom, left and top side. */
const LEAVING = [0, 0.5, 6, 1];
const ARRIVING = [5, 1.2, 0, 1];
const LOOPING = [3, 0, 3, 0.5];
/** Small diagrams get a second round, in which each arrow knows of all the others. */
const MOST_TO_REROUTE = 60;

const isSamePoint = (a: Point, b: Point) => a.x === b.x && a.y === b.y;
const sideTowards = (box: Point, { x, y }: Point) => (x > box.x ? 0 : y > box.y ? 1 : x < box.x ? 2 : 3);

export function findRoutes(boxes: readonly Point[], connections: readonly Endpoints[]): Route[] {
  const occupancy = new Occupancy(boxes);
  const priority = ({ from, to }: Endpoints) =>
    Math.abs(to.x - from.x) + Math.abs(to.y - from.y) + (to.x > from.x ? 0 : 1e4);
  const order = [...connections.keys()].sort((a, b) => priority(at(connections, a)) - priority(at(connections, b)));
  const routes: Route[] = connections.map(() => []);
  const segments: Segment[][] = connections.map(() => []);
  const isSmall = connections.length <= MOST_TO_REROUTE;
  for (const index of isSmall ? [...order, ...order] : order) {
    if (at(routes, index).length) occupancy.count(at(routes, index), -1);
    const ends = at(connections, index);
    // In a large diagram, a route is compared only with those that end at the same box.
    const isRival = (other: number) => other !== index && (isSmall || isSamePoint(at(connections, other).to, ends.to));
    const rivals = ends.sideways ? [] : segments.filter((_, other) => isRival(other)).flat();
    let least = Infinity;
    for (const route of ends.sideways ? sidewaysRoutes(ends) : routesFor(ends)) {
      let cost = occupancy.costOf(route, least, ends.sideways);
      if (cost < least) cost += crossingsAlongside(route, rivals) * COST.crossing;
      if (cost < least) [least, routes[index]] = [cost, route];
    }
    occupancy.count(at(routes, index), 1);
    segments[index] = segmentsOf(at(routes, index));
  }
  return routes;
}

/** The crossings that the grid's points do not show: two routes share a line, and leave it on the wrong sides. */
function crossingsAlongside(route: Route, others: readonly Segment[]): number {
  const crossed = (own: Segment) =>
    others.filter((other) => other.line === own.line && other.along === own.along && mustCross(own, other));
  return segmentsOf(route).flatMap(crossed).length;
}

/** The lines near either end, from just outside the two boxes. */
function linesNear(a: number, b: number): number[] {
  const [low, high] = [Math.min(a, b), Math.max(a, b)];
  const lines = [low + 1, high - 1, high + 1, low - 1, low + 2, high - 2];
  return [...new Set(lines)].filter((line) => line !== a && line !== b && line >= low - 1 && line <= high + 1);
}

/** The candidate routes. Those with three corners keep to the gutters, so at least one avoids every box. */
function routesFor({ from, to }: Endpoints): Route[] {
  const routes: Route[] = [];
  const add = (...corners: Point[]) => routes.push([from, ...corners, to]);
  const [sameCol, sameRow] = [from.x === to.x, from.y === to.y];
  if (sameCol !== sameRow) add();
  if (!sameCol && !sameRow) {
    add({ x: from.x, y: to.y });
    add({ x: to.x, y: from.y });
  }
  if (!sameRow) for (const x of linesNear(from.x, to.x)) add({ x, y: from.y }, { x, y: to.y });
  if (!sameCol) for (const y of linesNear(from.y, to.y)) add({ x: from.x, y }, { x: to.x, y });
  for (const across of [1, -1]) {
    for (const along of [-1, 1]) {
      const early = { x: to.x + along, y: from.y + across };
      add({ x: from.x, y: early.y }, early, { x: early.x, y: to.y });
      const late = { x: from.x - along, y: to.y + across };
      add({ x: late.x, y: from.y }, late, { x: to.x, y: late.y });
    }
  }
  return routes;
}

function sidewaysRoutes({ from, to }: Endpoints): Route[] {
  const routes: Route[] = [];
  for (const out of [from.x + 1, from.x - 1]) {
    for (const back of [to.x - 1, to.x + 1]) {
      const first = { x: out, y: from.y };
      const last = { x: back, y: to.y };
      if (out === back) routes.push([from, first, last, to]);
      else for (const y of [to.y + 1, to.y - 1]) routes.push([from, first, { x: out, y }, { x: back, y }, last, to]);
    }
  }
  return routes;
}

/** What stands on, and what runs through, each point of the grid. */
class Occupancy {
  private readonly stride: number;
  private readonly blocked: Uint8Array;
  private readonly horizontal: Int16Array;
  private readonly vertical: Int16Array;
  private readonly leaving: Int16Array;
  private readonly arriving: Int16Array;

  constructor(boxes: readonly Point[]) {
    this.stride = largest(boxes.map(({ x }) => x)) + 3;
    const points = this.stride * (largest(boxes.map(({ y }) => y)) + 3);
    this.blocked = new Uint8Array(points);
    this.horizontal = new Int16Array(points);
    this.vertical = new Int16Array(points);
    this.leaving = new Int16Array(points * 4);
    this.arriving = new Int16Array(points * 4);
    for (const box of boxes) this.blocked[this.indexOf(box)] = 1;
  }

  count(route: Route, change: number): void {
    const add = (counts: Int16Array, index: number) => {
      counts[index] = at(counts, index) + change;
    };
    add(this.leaving, this.sideIndex(at(route, 0), at(route, 1)));
    add(this.arriving, this.sideIndex(at(route, -1), at(route, -2)));
    for (let segment = 1; segment < route.length; segment++) {
      const [start, end, step] = this.walk(at(route, segment - 1), at(route, segment));
      for (let point = start + step; point < end; point += step)
        add(step === 1 ? this.horizontal : this.vertical, point);
    }
  }

  /** A route through a box costs infinity. Counting stops once the cost reaches `limit`. */
  costOf(route: Route, limit: number, sideways = false): number {
    let cost = (route.length - 2) * COST.bend + this.sideCost(route, sideways);
    for (let segment = 1; segment < route.length && cost < limit; segment++) {
      if (segment > 1 && this.blocked[this.indexOf(at(route, segment - 1))]) return Infinity;
      const [start, end, step] = this.walk(at(route, segment - 1), at(route, segment));
      const beside = step === 1 ? this.horizontal : this.vertical;
      const across = step === 1 ? this.vertical : this.horizontal;
      cost += ((end - start) / step) * COST.step;
      for (let point = start + step; point < end; point += step) {
        if (this.blocked[point]) return Infinity;
        cost += (across[point] ?? 0) * COST.crossing + (beside[point] ?? 0) * COST.sharedLine;
      }
    }
    return cost;
  }

  private sideCost(route: Route, sideways: boolean): number {
    const [from, to] = [at(route, 0), at(route, -1)];
    const [exit, entrance] = [this.sideIndex(from, at(route, 1)), this.sideIndex(to, at(route, -2))];
    const mixed = Math.sign(at(this.arriving, exit)) + Math.sign(at(this.leaving, entrance));
    // Lines to and from one side of a table mostly cross, as its key is at the top.
    if (sideways) return (exit % 4 ? COST.sharedSide : 0) + mixed * COST.crossing;
    const isLoop = to.x <= from.x;
    const preference = at(isLoop ? LOOPING : LEAVING, exit % 4) + at(isLoop ? LOOPING : ARRIVING, entrance % 4);
    const shared = Math.min(at(this.leaving, exit), 2) + Math.min(at(this.arriving, entrance), 2);
    return preference + shared * COST.sharedSide + mixed * COST.mixedSide;
  }

  private indexOf({ x, y }: Point): number {
    return y * this.stride + x;
  }

  private sideIndex(box: Point, towards: Point): number {
    return this.indexOf(box) * 4 + sideTowards(box, towards);
  }

  private walk(a: Point, b: Point): [start: number, end: number, step: number] {
    const [one, other] = [this.indexOf(a), this.indexOf(b)];
    return [Math.min(one, other), Math.max(one, other), a.y === b.y ? 1 : this.stride];
  }
}
