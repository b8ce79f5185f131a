// The straight stretches of routes, and how two of them lie beside each other.
import { at, type Point } from './geometry.ts';

export type AxisName = 'x' | 'y';
export const OTHER = { x: 'y', y: 'x' } as const;

/** One straight stretch of a route. */
export interface Segment {
  along: AxisName;
  line: number;
  start: number;
  end: number;
  /** The segments that it joins. Without one, that end is at a box. */
  previous?: Segment;
  next?: Segment;
  /** How far its track is from the middle of the line. */
  offset: number;
  /** Its offset is given: it leads to one row of a table. */
  fixed?: boolean;
  /** `slot` is a line that the segment passes, or halfway between two. `thickness` is the label's size across the segment. */
  label?: { slot: number; thickness: number };
}

export function segmentsOf(route: readonly Point[]): Segment[] {
  const segments = route.slice(1).map((to, index): Segment => {
    const from = at(route, index);
    const along = index % 2 === (at(route, 0).y === at(route, 1).y ? 0 : 1) ? 'x' : 'y';
    return { along, line: from[OTHER[along]], start: from[along], end: to[along], offset: 0 };
  });
  segments.forEach((segment, index) => {
    segment.previous = segments[index - 1];
    segment.next = segments[index + 1];
  });
  return segments;
}

export function covers({ start, end }: Segment, slot: number): boolean {
  return (start - slot) * (end - slot) <= 0;
}

/** The end of a segment that lies in a direction (-1 or 1) along its line, and the side to which the route bends there. */
function endOf({ start, end, line, previous, next }: Segment, direction: number) {
  return (end - start) * direction > 0
    ? { place: end, onward: next, bend: next ? Math.sign(next.end - line) : 0 }
    : { place: start, onward: previous, bend: previous ? Math.sign(previous.start - line) : 0 };
}

/**
 * Follows two segments of one line in a direction, round any corners that they share, to where their routes part.
 * Gives the side of `b` (-1 or 1) on which `a` must lie for them not to cross there, or 0 if they end together.
 */
export function sideToPart(a: Segment, b: Segment, direction: number): number {
  const [one, other] = [endOf(a, direction), endOf(b, direction)];
  if (one.place !== other.place) return (one.place - other.place) * direction < 0 ? one.bend : -other.bend;
  if (one.bend !== other.bend || !one.onward || !other.onward) return Math.sign(one.bend - other.bend);
  return -direction * one.bend * sideToPart(one.onward, other.onward, one.bend);
}

/** Whether two segments of one line run together, and their routes cross in whichever order they lie. */
export function mustCross(a: Segment, b: Segment): boolean {
  const low = Math.max(Math.min(a.start, a.end), Math.min(b.start, b.end));
  const high = Math.min(Math.max(a.start, a.end), Math.max(b.start, b.end));
  return low < high && sideToPart(a, b, 1) * sideToPart(a, b, -1) < 0;
}
