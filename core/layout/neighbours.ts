import { at, centreOf, type Point } from './geometry.ts';
import type { PlacedBox } from './types.ts';

/** One step left, right, up or down. */
export type Way = Point;

/**
 * The box that an arrow key leads to: the nearest in line, or else the nearest on that side. Left and right
 * lead to a neighbouring column and up and down along a column, or the reverse, so every box can be reached.
 */
export function nextBox(boxes: readonly PlacedBox[], from: number, way: Way): number | undefined {
  const start = centreOf(at(boxes, from));
  let best: { index?: number; cost: number } = { cost: Infinity };
  for (const box of boxes) {
    const { x, y } = centreOf(box);
    const ahead = (x - start.x) * way.x + (y - start.y) * way.y;
    const aside = Math.abs((x - start.x) * way.y + (y - start.y) * way.x);
    const cost = ahead + 2 * aside;
    if (ahead > 1 && cost < best.cost) best = { index: box.index, cost };
  }
  return best.index;
}
