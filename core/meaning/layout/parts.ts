// What the layouts of all kinds of diagram share.
import { byId, indexBy } from '../../base/collections.ts';
import type { BoxDiagram, Diagram } from '../../schema/types.ts';
import { edgesOf, nodesOf } from '../diagrams/targets.ts';
import { centreOf, moved, type Point, type Rect, type Size } from './geometry.ts';
import { outlineOf } from './shapes.ts';
import { type Text, wrapWithin } from './text.ts';
import type { BoxContent, Cell, Link, PlacedBox } from './types.ts';

/** The padding around an arrow's label. */
export const LABEL_PADDING = { x: 3, y: 1 };

/** The arrows that can be drawn. Where an id repeats, its first box has them. */
export function linksOf(diagram: Diagram): Link[] {
  const boxes = indexBy(nodesOf(diagram).entries(), ([, node]) => node.id);
  boxes.delete('');
  return edgesOf(diagram).flatMap((edge, index) => {
    const [from, to] = [boxes.get(edge.from), boxes.get(edge.to)];
    return from && to ? [{ index, from: from[0], to: to[0] }] : [];
  });
}

/** The titles of the lanes, and the lane of each box. Boxes without a known lane share a last, nameless one. */
export function lanesOf(diagram: BoxDiagram): { titles: string[]; laneOf: number[] } {
  const lanes = [...byId(diagram.lanes).values()];
  const places = new Map(lanes.map(({ id }, place) => [id as string | undefined, place]));
  const laneOf = diagram.nodes.map(({ lane }) => places.get(lane) ?? lanes.length);
  const titles = lanes.map(({ title }) => title);
  return { titles: lanes.length && laneOf.includes(lanes.length) ? [...titles, ''] : titles, laneOf };
}

export function arrowLabel(label: string | undefined, limits = [96, 140]): Text | undefined {
  const text = wrapWithin(label ?? '', 'detail', limits, 2, 'middle');
  return text.lines.length ? text : undefined;
}

export function padded({ width, height }: Size): Size {
  return { width: width + 2 * LABEL_PADDING.x, height: height + 2 * LABEL_PADDING.y };
}

export function centredAt(text: Text, { x, y }: Point): Text {
  return moved(text, { x: x - text.width / 2, y: y - text.height / 2 });
}

export function placeBox(index: number, content: BoxContent, rect: Rect, { lane, col, row }: Cell): PlacedBox {
  const centre = centreOf(rect);
  const origin = { x: centre.x - content.width / 2, y: centre.y - content.height / 2 };
  return { ...rect, index, lane, col, row, content, origin, outline: outlineOf(content.shape, rect) };
}
