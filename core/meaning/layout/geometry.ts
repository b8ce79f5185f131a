export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Rect = Point & Size;

export const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });
export const moved = <T extends Point>(thing: T, by: Point): T => ({ ...thing, x: thing.x + by.x, y: thing.y + by.y });
export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
export const largest = (values: readonly number[], least = 0) => values.reduce((a, b) => Math.max(a, b), least);

export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function boundsOf(points: readonly Point[]): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** Where a horizontal or vertical line, coming from `outside` towards `inside`, first meets the outline. */
export function meet(outline: readonly Point[], outside: Point, inside: Point): Point {
  const [along, across] = outside.y === inside.y ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const level = outside[across];
  const hits: number[] = [];
  outline.forEach((a, index) => {
    const b = outline[(index + 1) % outline.length] ?? a;
    if (a[across] === b[across] || (a[across] - level) * (b[across] - level) > 0) return;
    hits.push(a[along] + ((b[along] - a[along]) * (level - a[across])) / (b[across] - a[across]));
  });
  if (!hits.length) return inside;
  return { ...inside, [along]: outside[along] < inside[along] ? Math.min(...hits) : Math.max(...hits) };
}

/** The entry at an index that is known to exist. A negative index counts from the end. */
export function at<T>(values: ArrayLike<T>, index: number): T {
  return values[index < 0 ? values.length + index : index] as T;
}
