import { at, centreOf, type Point } from './geometry.ts';
import type { Layout } from './types.ts';

/** One step left, right, up or down. */
export type UnitVector = Point;

/**
 * The box that an arrow key leads to. Along the flow it is in the very next column, and across the flow in the
 * same column if there is one. So every box can be reached, which the nearest box alone would not ensure.
 */
export function nextBox({ boxes, direction, lifelines }: Layout, from: number, vector: UnitVector): number | undefined {
  const start = centreOf(at(boxes, from));
  const isAlong = vector[direction === 'down' && !lifelines.length ? 'y' : 'x'] !== 0;
  const candidates = boxes.flatMap((box) => {
    const { x, y } = centreOf(box);
    const ahead = Math.round((x - start.x) * vector.x + (y - start.y) * vector.y);
    const aside = Math.round(Math.abs((x - start.x) * vector.y + (y - start.y) * vector.x));
    return ahead > 0 ? [{ index: box.index, first: isAlong ? ahead : aside, second: isAlong ? aside : ahead }] : [];
  });
  return candidates.sort((a, b) => a.first - b.first || a.second - b.second)[0]?.index;
}
