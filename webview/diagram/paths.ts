import { at, type Point, type Rect } from '../../core/meaning/layout/geometry.ts';
import { BEVEL, RIM, type Shape } from '../../core/meaning/layout/shapes.ts';

const pair = ({ x, y }: Point) => `${+x.toFixed(2)} ${+y.toFixed(2)}`;
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function bend(before: Point, corner: Point, after: Point, radius: number): string {
  const reach = Math.min(radius, distance(before, corner) / 2, distance(corner, after) / 2);
  return `${pair(towards(corner, before, reach))}Q${pair(corner)} ${pair(towards(corner, after, reach))}`;
}

export function linePath(points: readonly Point[], radius = 8): string {
  const bends = points
    .slice(1, -1)
    .map((corner, index) => bend(at(points, index), corner, at(points, index + 2), radius));
  return `M${[pair(at(points, 0)), ...bends, pair(at(points, -1))].join('L')}`;
}

export function outlinePath(points: readonly Point[], radius: number): string {
  const bends = points.map((corner, index) =>
    bend(at(points, index - 1), corner, at(points, (index + 1) % points.length), radius),
  );
  return `M${bends.join('L')}Z`;
}

/** The lines inside an outline, such as the rim of a cylinder. */
export function trimPath(shape: Shape, { x, y, width, height }: Rect): string | undefined {
  switch (shape) {
    case 'window':
      return `M${x} ${y + 9.5}h${width}M${x + 6} ${y + 5}h1m3 0h1m3 0h1`;
    case 'framed':
      return `M${x + 6} ${y}v${height}M${x + width - 6} ${y}v${height}`;
    case 'cylinder':
      return `M${x} ${y + RIM}a${width / 2} ${RIM} 0 0 0 ${width} 0`;
    case 'pipe':
      return `M${x + width - RIM} ${y}a${RIM} ${height / 2} 0 0 0 0 ${height}`;
    case 'note':
      return `M${x + width - BEVEL} ${y}v${BEVEL}h${BEVEL}`;
    default:
      return undefined;
  }
}

/** Puts the origin at the tip of a line, with the line itself to the left. */
export function atTip(tip: Point, from: Point): string {
  return `translate(${pair(tip)}) rotate(${(Math.atan2(tip.y - from.y, tip.x - from.x) * 180) / Math.PI})`;
}
