// Arrows that share a line of the grid each get a track of their own, in the order that crosses least.
import { at } from './geometry.ts';
import { covers, type Segment, sideToPart } from './segments.ts';

const TRACK = 11;
const LABEL_CLEARANCE = 6;
/** Turns an offset in pixels into a fraction of a line, too small to reach the next. */
const FINE = 2 ** -20;

/** A segment with its exact ends, and the side (-1 or 1; 0 at a box) to which the route goes on from each. */
interface Span {
  segment: Segment;
  low: number;
  high: number;
  lowBend: number;
  highBend: number;
}

function spanOf(segment: Segment): Span {
  const inwards = Math.sign(segment.end - segment.start) / 4;
  const start = segment.start + (segment.previous ? segment.previous.offset * FINE : inwards);
  const end = segment.end + (segment.next ? segment.next.offset * FINE : -inwards);
  const startBend = segment.previous ? Math.sign(segment.previous.start - segment.line) : 0;
  const endBend = segment.next ? Math.sign(segment.next.end - segment.line) : 0;
  return start <= end
    ? { segment, low: start, high: end, lowBend: startBend, highBend: endBend }
    : { segment, low: end, high: start, lowBend: endBend, highBend: startBend };
}

const overlap = (a: Span, b: Span) => a.low <= b.high && b.low <= a.high;

/** The cost of the crossings where `span` bends towards `side`, if `other` lies on that side. */
function bendPenalty(span: Span, other: Span, side: number): number {
  const penaltyAt = (place: number, direction: number) => {
    if (place > other.low && place < other.high) return 1;
    const headOn =
      (place === other.low && other.lowBend === -side) || (place === other.high && other.highBend === -side);
    if (headOn) return 1.5;
    const bendsAlong = place === (direction < 0 ? other.low : other.high);
    return bendsAlong && sideToPart(span.segment, other.segment, direction) === side ? 1 : 0;
  };
  const low = span.lowBend === side ? penaltyAt(span.low, -1) : 0;
  return low + (span.highBend === side ? penaltyAt(span.high, 1) : 0);
}

const orderPenalty = (first: Span, second: Span) => bendPenalty(first, second, 1) + bendPenalty(second, first, -1);

/** Each span is placed twice: the second time it knows of the longer ones too. */
function ordered(spans: Span[]): Span[] {
  const shortestFirst = spans.toSorted((a, b) => a.high - a.low - (b.high - b.low));
  let order: Span[] = [];
  for (const span of [...shortestFirst, ...shortestFirst]) {
    order = order.filter((other) => other !== span);
    let [penalty, least, best] = [0, 0, 0];
    order.forEach((other, place) => {
      if (overlap(span, other)) penalty += orderPenalty(other, span) - orderPenalty(span, other);
      if (penalty <= least) [least, best] = [penalty, place + 1];
    });
    order.splice(best, 0, span);
  }
  return order;
}

function distance(a: Segment, b: Segment): number {
  const reach = (segment: Segment, other: Segment) =>
    segment.label && covers(other, segment.label.slot) ? segment.label.thickness / 2 : 0;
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
        span.segment.offset = Math.max(
          span.segment.offset,
          other.segment.offset + distance(span.segment, other.segment),
        );
    }
    widest = Math.max(widest, span.segment.offset);
  });
  // A straight arrow looks best in the middle of its boxes.
  const straight = order.filter(({ segment }) => !segment.previous && !segment.next);
  const middle = straight.length === 1 && widest <= 2 * TRACK ? at(straight, 0).segment.offset : Math.round(widest / 2);
  for (const { segment } of order) segment.offset -= middle;
}

/** Sets the offsets of the segments on one line. */
export function spreadLine(segments: readonly Segment[]): void {
  const spans = segments.filter((segment) => !segment.fixed).map(spanOf);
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
