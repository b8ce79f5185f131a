import type { BoxKind } from '../../schema/box-kinds.ts';
import type { Point, Size } from './geometry.ts';

/** The families of boxes, by the shape that they share. */
const FAMILIES = {
  card: ['process', 'user-action', 'system-action', 'service', 'component', 'external'],
  pill: ['start', 'end', 'end-failed', 'entry', 'exit', 'connector'],
  diamond: ['decision'],
  hexagon: ['parallel-start', 'parallel-join', 'merge', 'event-choice', 'loop', 'guard', 'guardrail'],
  window: ['screen', 'client'],
  framed: ['subflow'],
  trapezoid: ['manual', 'human-handoff'],
  slanted: ['input', 'output', 'data'],
  sheet: ['document'],
  flag: ['send', 'receive', 'signal', 'callback', 'notification', 'off-page'],
  delay: ['wait', 'timer', 'deadline', 'schedule'],
  octagon: ['error', 'retry', 'compensate', 'escalate', 'cancel'],
  cylinder: ['data-store'],
  pipe: ['queue'],
  leaf: ['model-call', 'tool-call', 'retrieval'],
  note: ['note'],
  tab: ['group'],
} satisfies Record<string, BoxKind[]>;

export type Shape = keyof typeof FAMILIES | 'table';

const SHAPES = new Map(
  Object.entries(FAMILIES).flatMap(([shape, kinds]) => kinds.map((kind) => [kind, shape as Shape] as const)),
);

export const shapeOf = (kind: BoxKind): Shape => SHAPES.get(kind) ?? 'card';

/** How deep slants, cut corners and the rims of cylinders reach into a box. */
export const BEVEL = 10;
export const RIM = 6;

/** What a shape takes from each side of its box, beyond the usual padding. */
export const INSETS: Partial<Record<Shape, Partial<Record<'top' | 'right' | 'bottom' | 'left', number>>>> = {
  pill: { left: 3, right: 5 },
  hexagon: { left: 5, right: 5 },
  window: { top: 8 },
  framed: { left: 5, right: 5 },
  trapezoid: { left: 5, right: 5 },
  slanted: { left: 5, right: 5 },
  sheet: { bottom: 6 },
  flag: { right: 5 },
  delay: { right: 5 },
  cylinder: { top: 10, bottom: 3 },
  pipe: { left: 2, right: 8 },
  note: { right: 3 },
  tab: { top: 6 },
};

type Corner = [x: number, y: number];
const STEPS_PER_QUARTER = 6;

/** Part of an ellipse, clockwise, in quarter turns from the right. */
function arc([x, y]: Corner, [rx, ry]: Corner, from: number, to: number): Corner[] {
  return Array.from({ length: (to - from) * STEPS_PER_QUARTER + 1 }, (_, step) => {
    const angle = ((from + step / STEPS_PER_QUARTER) * Math.PI) / 2;
    return [x + rx * Math.cos(angle), y + ry * Math.sin(angle)];
  });
}

/** A rectangle with a radius for each corner, clockwise from the top left. */
function rounded(w: number, h: number, [a, b, c, d]: [number, number, number, number]): Corner[] {
  const corner = (centre: Corner, radius: number, from: number) =>
    radius ? arc(centre, [radius, radius], from, from + 1) : [centre];
  return [
    ...corner([a, a], a, 2),
    ...corner([w - b, b], b, 3),
    ...corner([w - c, h - c], c, 0),
    ...corner([d, h - d], d, 1),
  ];
}

function wave(w: number, h: number): Corner[] {
  return Array.from({ length: 25 }, (_, step) => [w - (w * step) / 24, h - 4 - 4 * Math.sin((step * Math.PI) / 12)]);
}

// biome-ignore format: one shape a line
function cornersOf(shape: Shape, w: number, h: number): Corner[] {
  const b = BEVEL;
  const r = Math.min(h / 2, 22);
  switch (shape) {
    case 'pill': return rounded(w, h, [r, r, r, r]);
    case 'delay': return rounded(w, h, [0, r, r, 0]);
    case 'leaf': return rounded(w, h, [16, 0, 16, 0]);
    case 'diamond': return [[w / 2, 0], [w, h / 2], [w / 2, h], [0, h / 2]];
    case 'hexagon': return [[b, 0], [w - b, 0], [w, h / 2], [w - b, h], [b, h], [0, h / 2]];
    case 'trapezoid': return [[0, 0], [w, 0], [w - b, h], [b, h]];
    case 'slanted': return [[b, 0], [w, 0], [w - b, h], [0, h]];
    case 'flag': return [[0, 0], [w - b, 0], [w, h / 2], [w - b, h], [0, h]];
    case 'octagon': return [[b, 0], [w - b, 0], [w, b], [w, h - b], [w - b, h], [b, h], [0, h - b], [0, b]];
    case 'note': return [[0, 0], [w - b, 0], [w, b], [w, h], [0, h]];
    case 'tab': return [[0, 0], [40, 0], [46, RIM], [w, RIM], [w, h], [0, h]];
    case 'sheet': return [[0, 0], [w, 0], ...wave(w, h)];
    case 'cylinder': return [...arc([w / 2, RIM], [w / 2, RIM], 2, 4), ...arc([w / 2, h - RIM], [w / 2, RIM], 0, 2)];
    case 'pipe': return [...arc([w - RIM, h / 2], [RIM, h / 2], 3, 5), ...arc([RIM, h / 2], [RIM, h / 2], 1, 3)];
    default: return [[0, 0], [w, 0], [w, h], [0, h]];
  }
}

/** The polygon that is drawn, and at which arrows end. */
export function outlineOf(shape: Shape, { x, y, width, height }: Point & Size): Point[] {
  return cornersOf(shape, width, height).map((corner) => ({ x: x + corner[0], y: y + corner[1] }));
}
