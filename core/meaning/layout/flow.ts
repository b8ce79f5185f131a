// Flowcharts and system diagrams.
import { START_KINDS } from '../../schema/box-kinds.ts';
import type { Flowchart, System } from '../../schema/types.ts';
import { contentOf } from './box-content.ts';
import { at, centreOf, largest, meet, type Point, type Rect, type Size } from './geometry.ts';
import { buildGrid } from './grid.ts';
import { arrowLabel, centredAt, lanesOf, linksOf, padded, placeBox } from './parts.ts';
import { placeOnGrid } from './rows.ts';
import { wrapWithin } from './text.ts';
import type { Direction, Layout, PlacedBox } from './types.ts';

const MARGIN = 16;
const TITLE_LIMITS = { right: [72, 120], down: [160] };

/** The grid always runs to the right, so for a flow that runs down these swap x and y. */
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
  const contents = diagram.nodes.map((box) => contentOf(box));
  const labels = links.map(({ index }) => arrowLabel(diagram.edges?.[index]?.label));
  const names = titles.map((title) => wrapWithin(title, 'heading', TITLE_LIMITS[direction], 3, 'middle'));
  const headers = names.map(({ width, height }) => mirror.size({ width: width + 16, height: height + 14 }));

  const constraints = diagram.nodes.map(({ kind, col, row }, box) => ({
    lane: at(laneOf, box),
    col,
    row,
    isStart: START_KINDS.has(kind),
  }));
  const placement = placeOnGrid(constraints, links, Math.max(1, titles.length));
  const connectors = links.map((link, place) => {
    const label = labels[place];
    return { ...link, label: label && mirror.size(padded(label)) };
  });
  const grid = buildGrid({ ...placement, sizes: contents.map(mirror.size), connectors, margin: MARGIN, headers });

  const boxes = grid.rects.map((rect, box) =>
    placeBox(box, at(contents, box), mirror.rect(rect), at(placement.cells, box)),
  );
  const arrows = links.map(({ index, from, to }, place) => {
    const [connector, label] = [at(grid.connectors, place), labels[place]];
    const points = reachOutlines(connector.points.map(mirror.point), at(boxes, from), at(boxes, to));
    return { index, points, label: label && connector.label && centredAt(label, mirror.point(connector.label)) };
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
