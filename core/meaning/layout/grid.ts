// From seats to pixels, for a flow that runs to the right. One that runs down is the same, mirrored.
import { groupBy } from '../../base/collections.ts';
import { Ruler } from './axis.ts';
import { at, largest, type Point, type Rect, type Size } from './geometry.ts';
import { findRoutes, lineOf } from './routes.ts';
import type { Seating } from './rows.ts';
import { type Axis, covers, type Leg, legsOf, OTHER, spreadLine } from './tracks.ts';
import type { Link } from './types.ts';

export interface Wire extends Link {
  label?: Size;
  /** For tables: how far below the top of each box it is attached. Its label sits at the first, where room is kept. */
  ports?: [number, number];
}

export interface Plan extends Seating {
  sizes: Size[];
  wires: Wire[];
  /** The least length of an arrow's first and last stretch. */
  margin: number;
  /** Boxes hang from the top of their row, rather than being centred on it. */
  hanging?: boolean;
  /** The room that each lane's title needs. */
  headers: Size[];
}

export interface Grid extends Size {
  rects: Rect[];
  wires: { points: Point[]; label?: Point }[];
  /** Where each lane begins, and then where the last one ends. */
  laneEdges: number[];
}

const EXTENT = { x: 'width', y: 'height' } as const;
/** From the outermost arrow on a side to the box's corner. */
const PORT_MARGIN = 12;
const LANE_PADDING = 8;
/** Between an arrow that goes round the outside and the edge of the drawing. */
const OUTER_PADDING = 10;

export function buildGrid(plan: Plan): Grid {
  return new Builder(plan).build();
}

class Builder {
  private readonly spots: Point[];
  private readonly sizes: Size[];
  private readonly legs: Leg[][];
  private readonly rulers: Record<Axis, Ruler>;
  /** The legs that run along each axis, by their line. */
  private readonly lines: Record<Axis, Map<number, Leg[]>>;

  constructor(private readonly plan: Plan) {
    const spots = plan.seats.map(({ x, y }) => ({ x: lineOf(x), y: lineOf(y) }));
    const trips = plan.wires.map(({ from, to, ports }) => ({
      from: at(spots, from),
      to: at(spots, to),
      sideways: !!ports,
    }));
    this.spots = spots;
    this.sizes = plan.sizes.map(({ width, height }) => ({ width, height }));
    this.legs = findRoutes(spots, trips).map(legsOf);
    this.rulers = {
      x: new Ruler(
        largest(
          spots.map(({ x }) => x),
          1,
        ) + 2,
        plan.margin,
      ),
      y: new Ruler(lineOf(at(plan.laneStarts, -1)), plan.margin),
    };
    const linesAlong = (axis: Axis) =>
      groupBy(
        this.legs.flat().filter(({ along }) => along === axis),
        ({ line }) => line,
      );
    this.lines = { x: linesAlong('x'), y: linesAlong('y') };
  }

  build(): Grid {
    const { wires, headers, laneStarts } = this.plan;
    this.reserveBoxes();
    wires.forEach((wire, index) => {
      if (wire.ports) this.attach(at(this.legs, index), wire.ports);
      if (wire.label) this.seatLabel(at(this.legs, index), wire.label);
    });
    // Upright legs first: the level ones then know exactly where they end.
    for (const axis of ['y', 'x'] as const) for (const legs of this.lines[axis].values()) spreadLine(legs);
    this.reserveTracks();
    this.reserveBoxes();
    this.reserveEdges();
    this.reserveLanes();

    const width = this.rulers.x.settle(largest(headers.map((header) => header.width)));
    const height = this.rulers.y.settle(0);
    const rects = this.spots.map((_, box) => this.rectOf(box));
    return {
      width,
      height,
      rects,
      wires: wires.map((wire, index) => this.trace(at(this.legs, index), at(rects, wire.from), at(rects, wire.to))),
      laneEdges: laneStarts.map((row) => row && this.rulers.y.endOf(2 * row)),
    };
  }

  private attach(legs: Leg[], [from, to]: [number, number]): void {
    Object.assign(at(legs, 0), { offset: from, fixed: true });
    Object.assign(at(legs, -1), { offset: to, fixed: true });
  }

  private reserveBoxes(): void {
    this.spots.forEach(({ x, y }, box) => {
      const { width, height } = at(this.sizes, box);
      this.rulers.x.reserve(x, width / 2);
      if (this.plan.hanging) this.rulers.y.reserve(y, 0, height);
      else this.rulers.y.reserve(y, height / 2);
    });
  }

  /** A label goes on its own arrow, early on, where it takes least extra room and has fewest neighbours. */
  private seatLabel(legs: Leg[], size: Size): void {
    const lengthAt = (leg: Leg, slot: number) => size[EXTENT[leg.along]] + (slot % 1 ? this.plan.margin + 6 : 0);
    const first = at(legs, 0);
    let best = { leg: first, slot: first.start + Math.sign(first.end - first.start) / 2, cost: Infinity };
    let travelled = 0;
    for (const leg of first.fixed ? [] : legs) {
      const girth = size[EXTENT[OTHER[leg.along]]];
      const bulge = Math.max(0, girth - this.rulers[OTHER[leg.along]].sizeOf(leg.line));
      const step = Math.sign(leg.end - leg.start) / 2;
      for (let slot = leg.start + step; slot !== leg.end && travelled < best.cost; slot += step) {
        travelled += 3;
        if (this.lines[OTHER[leg.along]].get(slot)?.some((other) => covers(other, leg.line))) continue;
        const neighbours = this.lines[leg.along].get(leg.line)?.filter((other) => covers(other, slot)) ?? [];
        const stretch = Math.max(0, lengthAt(leg, slot) - this.rulers[leg.along].sizeOf(slot));
        const crowding = neighbours.length > 1 ? girth + 40 : 0;
        const cost = travelled + bulge + stretch + crowding + (slot % 1 ? 8 : 0);
        if (cost < best.cost) best = { leg, slot, cost };
      }
    }
    const { leg, slot } = best;
    leg.label = { slot, girth: size[EXTENT[OTHER[leg.along]]] };
    this.rulers[leg.along].reserve(slot, (lengthAt(leg, slot) + (leg.fixed ? this.plan.margin : 0)) / 2);
  }

  /** Lines grow to hold their tracks, and boxes to meet all their arrows. */
  private reserveTracks(): void {
    const meetArrow = (box: number, { along, offset, fixed }: Leg) => {
      const [size, extent] = [at(this.sizes, box), EXTENT[OTHER[along]]];
      if (!fixed) size[extent] = Math.max(size[extent], 2 * (Math.abs(offset) + PORT_MARGIN));
    };
    this.plan.wires.forEach(({ from, to }, index) => {
      const legs = at(this.legs, index);
      meetArrow(from, at(legs, 0));
      meetArrow(to, at(legs, -1));
      for (const { along, line, offset, label } of legs) {
        const reach = (label?.girth ?? 0) / 2 + 4;
        this.rulers[OTHER[along]].reserve(line, reach - offset, reach + offset);
      }
    });
  }

  private reserveEdges(): void {
    for (const axis of this.plan.headers.length ? (['x'] as const) : (['x', 'y'] as const)) {
      const [ruler, used] = [this.rulers[axis], this.lines[OTHER[axis]]];
      if (used.has(0)) ruler.widen(0, OUTER_PADDING, 0);
      if (used.has(ruler.lines - 1)) ruler.widen(ruler.lines - 1, 0, OUTER_PADDING);
    }
  }

  /** The gutter under a lane's last row belongs to that lane. */
  private reserveLanes(): void {
    const { headers, laneStarts } = this.plan;
    const ruler = this.rulers.y;
    headers.forEach((header, lane) => {
      const [top, bottom] = [2 * at(laneStarts, lane), 2 * at(laneStarts, lane + 1)];
      if (!lane && this.lines.x.has(top)) ruler.widen(top, LANE_PADDING, 0);
      if (this.lines.x.has(bottom)) ruler.widen(bottom, 0, LANE_PADDING);
      const lacking = Math.max(0, header.height - ruler.sizeOf(top + 0.5, bottom));
      ruler.widen(top + 1, lacking / 2, lacking / 2);
    });
  }

  private rectOf(box: number): Rect {
    const [{ x, y }, { width, height }] = [at(this.spots, box), at(this.sizes, box)];
    const top = this.rulers.y.middleOf(y) - (this.plan.hanging ? 0 : height / 2);
    return { x: this.rulers.x.middleOf(x) - width / 2, y: top, width, height };
  }

  private trace(legs: Leg[], from: Rect, to: Rect): Grid['wires'][number] {
    const trackOf = (leg: Leg) => this.rulers[OTHER[leg.along]].middleOf(leg.line) + leg.offset;
    const pointOn = (leg: Leg, place: number) =>
      leg.along === 'x' ? { x: place, y: trackOf(leg) } : { x: trackOf(leg), y: place };
    const sideOf = (rect: Rect, leg: Leg, isFar: boolean) =>
      pointOn(leg, rect[leg.along] + (isFar ? rect[EXTENT[leg.along]] : 0));

    const [first, last] = [at(legs, 0), at(legs, -1)];
    const corners = legs.flatMap((leg) => (leg.next ? [pointOn(leg, trackOf(leg.next))] : []));
    const workspace = legs.find((leg) => leg.label);
    return {
      points: [sideOf(from, first, first.end > first.start), ...corners, sideOf(to, last, last.end < last.start)],
      label: workspace?.label && pointOn(workspace, this.rulers[workspace.along].middleOf(workspace.label.slot)),
    };
  }
}
