// Arrows that share a line of the grid each get a track of their own, in the order that crosses least.
import { at, type Point } from './geometry.ts';
import type { Route } from './routes.ts';

export type Axis = 'x' | 'y';
export const OTHER = { x: 'y', y: 'x' } as const;

/** One straight stretch of a route. */
export interface Leg {
  along: Axis;
  line: number;
  start: number;
  end: number;
  /** The legs that it joins. Without one, that end is at a box. */
  previous?: Leg;
  next?: Leg;
  /** How far its track is from the middle of the line. */
  offset: number;
  /** Its offset is given: it leads to one row of a table. */
  fixed?: boolean;
  /** `slot` is a line that the leg passes, or halfway between two. `girth` is the label's size across the leg. */
  label?: { slot: number; girth: number };
}

const TRACK = 11;
const LABEL_CLEARANCE = 6;
/** Turns an offset in pixels into a fraction of a line, too small to reach the next. */
const FINE = 2 ** -20;

export function legsOf(route: Route): Leg[] {
  const legs = route.slice(1).map((to: Point, index): Leg => {
    const from = at(route, index);
    const along = index % 2 === (at(route, 0).y === at(route, 1).y ? 0 : 1) ? 'x' : 'y';
    return { along, line: from[OTHER[along]], start: from[along], end: to[along], offset: 0 };
  });
  legs.forEach((leg, index) => {
    leg.previous = legs[index - 1];
    leg.next = legs[index + 1];
  });
  return legs;
}

export function covers({ start, end }: Leg, slot: number): boolean {
  return (start - slot) * (end - slot) <= 0;
}

/** A leg with its exact ends, and the side (-1 or 1; 0 at a box) to which the route goes on from each. */
interface Span {
  leg: Leg;
  low: number;
  high: number;
  lowTurn: number;
  highTurn: number;
}

function spanOf(leg: Leg): Span {
  const intoLeg = Math.sign(leg.end - leg.start) / 4;
  const start = leg.start + (leg.previous ? leg.previous.offset * FINE : intoLeg);
  const end = leg.end + (leg.next ? leg.next.offset * FINE : -intoLeg);
  const startTurn = leg.previous ? Math.sign(leg.previous.start - leg.line) : 0;
  const endTurn = leg.next ? Math.sign(leg.next.end - leg.line) : 0;
  return start <= end
    ? { leg, low: start, high: end, lowTurn: startTurn, highTurn: endTurn }
    : { leg, low: end, high: start, lowTurn: endTurn, highTurn: startTurn };
}

const overlap = (a: Span, b: Span) => a.low <= b.high && b.low <= a.high;

/** The harm done where `span` turns off towards `side`, if `other` lies on that side. */
function harmOfTurns(span: Span, other: Span, side: number): number {
  const harmAt = (place: number) => {
    if (place > other.low && place < other.high) return 1;
    const headOn =
      (place === other.low && other.lowTurn === -side) || (place === other.high && other.highTurn === -side);
    return headOn ? 1.5 : 0;
  };
  return (span.lowTurn === side ? harmAt(span.low) : 0) + (span.highTurn === side ? harmAt(span.high) : 0);
}

const harmOfOrder = (first: Span, second: Span) => harmOfTurns(first, second, 1) + harmOfTurns(second, first, -1);

function ordered(spans: Span[]): Span[] {
  const order: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.high - a.low - (b.high - b.low))) {
    let [harm, least, best] = [0, 0, 0];
    order.forEach((other, place) => {
      if (overlap(span, other)) harm += harmOfOrder(other, span) - harmOfOrder(span, other);
      if (harm <= least) [least, best] = [harm, place + 1];
    });
    order.splice(best, 0, span);
  }
  return order;
}

function distance(a: Leg, b: Leg): number {
  const reach = (leg: Leg, other: Leg) => (leg.label && covers(other, leg.label.slot) ? leg.label.girth / 2 : 0);
  const [one, other] = [reach(a, b), reach(b, a)];
  const labels = a.label?.slot === b.label?.slot ? one + other : Math.max(one, other);
  return Math.max(TRACK, Math.ceil(labels + LABEL_CLEARANCE));
}

function spreadCluster(cluster: Span[]): void {
  const order = ordered(cluster);
  let widest = 0;
  order.forEach((span, place) => {
    for (let earlier = 0; earlier < place; earlier++) {
      const other = at(order, earlier);
      if (overlap(span, other))
        span.leg.offset = Math.max(span.leg.offset, other.leg.offset + distance(span.leg, other.leg));
    }
    widest = Math.max(widest, span.leg.offset);
  });
  // A straight arrow looks best in the middle of its boxes.
  const straight = order.filter(({ leg }) => !leg.previous && !leg.next);
  const middle = straight.length === 1 && widest <= 2 * TRACK ? at(straight, 0).leg.offset : Math.round(widest / 2);
  for (const { leg } of order) leg.offset -= middle;
}

/** Sets the offsets of the legs on one line. */
export function spreadLine(legs: readonly Leg[]): void {
  const spans = legs.filter((leg) => !leg.fixed).map(spanOf);
  let cluster: Span[] = [];
  let reach = -Infinity;
  for (const span of spans.sort((a, b) => a.low - b.low)) {
    if (span.low > reach) {
      spreadCluster(cluster);
      cluster = [];
    }
    cluster.push(span);
    reach = Math.max(reach, span.high);
  }
  spreadCluster(cluster);
}
