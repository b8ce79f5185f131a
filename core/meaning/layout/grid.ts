// Turns grid cells into pixels, for a flow that runs to the right. A flow that runs down is mirrored first.
import { groupBy } from '../../base/collections.ts';
import { Axis } from './axis.ts';
import { at, largest, type Point, type Rect, type Size } from './geometry.ts';
import { findRoutes, lineOf } from './routes.ts';
import type { Placement } from './rows.ts';
import { type AxisName, covers, OTHER, type Segment, segmentsOf } from './segments.ts';
import { spreadLine } from './tracks.ts';
import type { Link } from './types.ts';

export interface Connector extends Link {
  label?: Size;
  /** For tables: how far below the top of each box it is attached. Its label sits at the first, where room is kept. */
  ports?: [number, number];
}

export interface GridInput extends Placement {
  sizes: Size[];
  connectors: Connector[];
  /** The least length of an arrow's first and last stretch. */
  margin: number;
  /** Boxes hang from the top of their row, rather than being centred on it. */
  hanging?: boolean;
  /** The room that each lane's title needs. */
  headers: Size[];
}

export interface Grid extends Size {
  rects: Rect[];
  connectors: { points: Point[]; label?: Point }[];
  /** Where each lane begins, and then where the last one ends. */
  laneEdges: number[];
}

const EXTENT = { x: 'width', y: 'height' } as const;
/** From the outermost arrow on a side to the box's corner. */
const PORT_MARGIN = 12;
const LANE_PADDING = 8;
/** Between an arrow that goes round the outside and the edge of the drawing. */
const OUTER_PADDING = 10;

export function buildGrid(input: GridInput): Grid {
  return new Builder(input).build();
}

class Builder {
  private readonly centres: Point[];
  private readonly sizes: Size[];
  private readonly segments: Segment[][];
  private readonly axes: Record<AxisName, Axis>;
  /** The segments that run along each axis, by their line. */
  private readonly lines: Record<AxisName, Map<number, Segment[]>>;

  constructor(private readonly input: GridInput) {
    const centres = input.cells.map(({ x, y }) => ({ x: lineOf(x), y: lineOf(y) }));
    const connections = input.connectors.map(({ from, to, ports }) => ({
      from: at(centres, from),
      to: at(centres, to),
      sideways: !!ports,
    }));
    this.centres = centres;
    this.sizes = input.sizes.map(({ width, height }) => ({ width, height }));
    this.segments = findRoutes(centres, connections).map(segmentsOf);
    const columns = centres.map(({ x }) => x);
    this.axes = {
      x: new Axis(largest(columns, 1) + 2, input.margin),
      y: new Axis(lineOf(at(input.laneStarts, -1)), input.margin),
    };
    const linesAlong = (name: AxisName) =>
      groupBy(
        this.segments.flat().filter(({ along }) => along === name),
        ({ line }) => line,
      );
    this.lines = { x: linesAlong('x'), y: linesAlong('y') };
  }

  build(): Grid {
    const { connectors, headers, laneStarts } = this.input;
    this.reserveBoxes();
    connectors.forEach((connector, index) => {
      if (connector.ports) this.attach(at(this.segments, index), connector.ports);
      if (connector.label) this.placeLabel(at(this.segments, index), connector.label);
    });
    // Vertical segments come first, so that the horizontal ones know exactly where they end.
    for (const name of ['y', 'x'] as const) for (const segments of this.lines[name].values()) spreadLine(segments);
    this.reserveTracks();
    this.reserveBoxes();
    this.reserveEdges();
    this.reserveLanes();

    const width = this.axes.x.fixPositions(largest(headers.map((header) => header.width)));
    const height = this.axes.y.fixPositions(0);
    const rects = this.centres.map((_, box) => this.rectOf(box));
    return {
      width,
      height,
      rects,
      connectors: connectors.map((connector, index) =>
        this.trace(at(this.segments, index), at(rects, connector.from), at(rects, connector.to)),
      ),
      laneEdges: laneStarts.map((row) => row && this.axes.y.endOf(2 * row)),
    };
  }

  private attach(segments: Segment[], [from, to]: [number, number]): void {
    Object.assign(at(segments, 0), { offset: from, fixed: true });
    Object.assign(at(segments, -1), { offset: to, fixed: true });
  }

  private reserveBoxes(): void {
    this.centres.forEach(({ x, y }, box) => {
      const { width, height } = at(this.sizes, box);
      this.axes.x.reserve(x, width / 2);
      if (this.input.hanging) this.axes.y.reserve(y, 0, height);
      else this.axes.y.reserve(y, height / 2);
    });
  }

  /** A label goes on its own arrow, early on, where it takes least extra room and has fewest neighbours. */
  private placeLabel(segments: Segment[], size: Size): void {
    const lengthAt = (segment: Segment, slot: number) =>
      size[EXTENT[segment.along]] + (slot % 1 ? this.input.margin + 6 : 0);
    const first = at(segments, 0);
    let best = { segment: first, slot: first.start + Math.sign(first.end - first.start) / 2, cost: Infinity };
    let travelled = 0;
    for (const segment of first.fixed ? [] : segments) {
      const thickness = size[EXTENT[OTHER[segment.along]]];
      const bulge = Math.max(0, thickness - this.axes[OTHER[segment.along]].sizeOf(segment.line));
      const step = Math.sign(segment.end - segment.start) / 2;
      for (let slot = segment.start + step; slot !== segment.end && travelled < best.cost; slot += step) {
        travelled += 3;
        if (this.lines[OTHER[segment.along]].get(slot)?.some((other) => covers(other, segment.line))) continue;
        const neighbours = this.lines[segment.along].get(segment.line)?.filter((other) => covers(other, slot)) ?? [];
        const stretch = Math.max(0, lengthAt(segment, slot) - this.axes[segment.along].sizeOf(slot));
        const crowding = neighbours.length > 1 ? thickness + 40 : 0;
        const cost = travelled + bulge + stretch + crowding + (slot % 1 ? 8 : 0);
        if (cost < best.cost) best = { segment, slot, cost };
      }
    }
    const { segment, slot } = best;
    segment.label = { slot, thickness: size[EXTENT[OTHER[segment.along]]] };
    this.axes[segment.along].reserve(slot, (lengthAt(segment, slot) + (segment.fixed ? this.input.margin : 0)) / 2);
  }

  /** Lines grow to hold their tracks, and boxes to meet all their arrows. */
  private reserveTracks(): void {
    const meetArrow = (box: number, { along, offset, fixed }: Segment) => {
      const [size, extent] = [at(this.sizes, box), EXTENT[OTHER[along]]];
      if (!fixed) size[extent] = Math.max(size[extent], 2 * (Math.abs(offset) + PORT_MARGIN));
    };
    this.input.connectors.forEach(({ from, to }, index) => {
      const segments = at(this.segments, index);
      meetArrow(from, at(segments, 0));
      meetArrow(to, at(segments, -1));
      for (const { along, line, offset, label } of segments) {
        const reach = (label?.thickness ?? 0) / 2 + 4;
        this.axes[OTHER[along]].reserve(line, reach - offset, reach + offset);
      }
    });
  }

  private reserveEdges(): void {
    for (const name of this.input.headers.length ? (['x'] as const) : (['x', 'y'] as const)) {
      const [axis, used] = [this.axes[name], this.lines[OTHER[name]]];
      if (used.has(0)) axis.widen(0, OUTER_PADDING, 0);
      if (used.has(axis.lines - 1)) axis.widen(axis.lines - 1, 0, OUTER_PADDING);
    }
  }

  /** The gutter under a lane's last row belongs to that lane. */
  private reserveLanes(): void {
    const { headers, laneStarts } = this.input;
    const axis = this.axes.y;
    headers.forEach((header, lane) => {
      const [top, bottom] = [2 * at(laneStarts, lane), 2 * at(laneStarts, lane + 1)];
      if (!lane && this.lines.x.has(top)) axis.widen(top, LANE_PADDING, 0);
      if (this.lines.x.has(bottom)) axis.widen(bottom, 0, LANE_PADDING);
      const lacking = Math.max(0, header.height - axis.sizeOf(top + 0.5, bottom));
      axis.widen(top + 1, lacking / 2, lacking / 2);
    });
  }

  private rectOf(box: number): Rect {
    const [{ x, y }, { width, height }] = [at(this.centres, box), at(this.sizes, box)];
    const top = this.axes.y.middleOf(y) - (this.input.hanging ? 0 : height / 2);
    return { x: this.axes.x.middleOf(x) - width / 2, y: top, width, height };
  }

  private trace(segments: Segment[], from: Rect, to: Rect): Grid['connectors'][number] {
    const trackOf = (segment: Segment) => this.axes[OTHER[segment.along]].middleOf(segment.line) + segment.offset;
    const pointOn = (segment: Segment, place: number) =>
      segment.along === 'x' ? { x: place, y: trackOf(segment) } : { x: trackOf(segment), y: place };
    const sideOf = (rect: Rect, segment: Segment, isFar: boolean) =>
      pointOn(segment, rect[segment.along] + (isFar ? rect[EXTENT[segment.along]] : 0));

    const [first, last] = [at(segments, 0), at(segments, -1)];
    const corners = segments.flatMap((segment) => (segment.next ? [pointOn(segment, trackOf(segment.next))] : []));
    const labelled = segments.find((segment) => segment.label);
    return {
      points: [sideOf(from, first, first.end > first.start), ...corners, sideOf(to, last, last.end < last.start)],
      label: labelled?.label && pointOn(labelled, this.axes[labelled.along].middleOf(labelled.label.slot)),
    };
  }
}
