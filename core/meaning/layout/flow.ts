// Flowcharts and system diagrams.
import { START_KINDS } from '../../schema/box-kinds.ts';
import type { Flowchart, System } from '../../schema/types.ts';
import { faceOf } from './box-content.ts';
import { at, centreOf, largest, meet, type Point, type Rect, type Size } from './geometry.ts';
import { buildGrid } from './grid.ts';
import { arrowLabel, centredAt, lanesOf, linksOf, padded, placeBox } from './parts.ts';
import { seat } from './rows.ts';
import { wrapWithin } from './text.ts';
import type { Direction, Layout, PlacedBox } from './types.ts';

const MARGIN = 16;
const TITLE_LIMITS = { right: [72, 120], down: [160] };

/** The grid runs to the right. These turn things into its terms, and back. */
function mirrorFor(direction: Direction) {
  const point = ({ x, y }: Point): Point => (direction === 'down' ? { x: y, y: x } : { x, y });
  const size = ({ width, height }: Size): Size =>
    direction === 'down' ? { width: height, height: width } : { width, height };
  return { point, size, rect: (rect: Rect): Rect => ({ ...point(rect), ...size(rect) }) };
}

export function layoutFlow(diagram: Flowchart | System, direction: Direction): Layout {
  const mirror = mirrorFor(direction);
  const { titles, laneOf } = lanesOf(diagram);
  const links = linksOf(diagram);
  const faces = diagram.nodes.map((box) => faceOf(box));
  const labels = links.map(({ index }) => arrowLabel(diagram.edges?.[index]?.label));
  const names = titles.map((title) => wrapWithin(title, 'heading', TITLE_LIMITS[direction], 3, 'middle'));
  const headers = names.map(({ width, height }) => mirror.size({ width: width + 16, height: height + 14 }));

  const wishes = diagram.nodes.map(({ kind, col, row }, box) => ({
    lane: at(laneOf, box),
    col,
    row,
    isStart: START_KINDS.has(kind),
  }));
  const seating = seat(wishes, links, Math.max(1, titles.length));
  const wires = links.map((link, place) => {
    const label = labels[place];
    return { ...link, label: label && mirror.size(padded(label)) };
  });
  const grid = buildGrid({ ...seating, sizes: faces.map(mirror.size), wires, margin: MARGIN, headers });

  const boxes = grid.rects.map((rect, box) => placeBox(box, at(faces, box), mirror.rect(rect), at(seating.seats, box)));
  const arrows = links.map(({ index, from, to }, place) => {
    const [wire, label] = [at(grid.wires, place), labels[place]];
    const points = reachOutlines(wire.points.map(mirror.point), at(boxes, from), at(boxes, to));
    return { index, points, label: label && wire.label && centredAt(label, mirror.point(wire.label)) };
  });
  const headerWidth = largest(headers.map(({ width }) => width));
  const lanes = names.map((name, lane) => {
    const [top, bottom] = [at(grid.laneEdges, lane), at(grid.laneEdges, lane + 1)];
    const band = { x: 0, y: top, width: grid.width, height: bottom - top };
    const header = mirror.rect({ ...band, width: headerWidth });
    return { ...mirror.rect(band), header, title: centredAt(name, centreOf(header)) };
  });
  return { ...mirror.size(grid), direction, boxes, arrows, lanes, lifelines: [] };
}

/** The grid stops an arrow at the rectangle around a box. A slanted or round box lies further in. */
function reachOutlines(points: Point[], from: PlacedBox, to: PlacedBox): Point[] {
  const start = meet(from.outline, at(points, 1), at(points, 0));
  const end = meet(to.outline, at(points, -2), at(points, -1));
  return [start, ...points.slice(1, -1), end];
}
