// How large, and which way round, a diagram is shown.
import { clamp, type Size } from '../../core/meaning/layout/geometry.ts';
import type { Direction, Layout } from '../../core/meaning/layout/types.ts';

/** Smaller words than this are hard to read, so a larger diagram opens to be panned. */
const READABLE = 0.7;
const WORTH_SEEING_WHOLE = 0.75;
const COMFORTABLE = 0.85;
export const LEAST_SCALE = 0.02;
export const MOST_SCALE = 3;
export const ZOOM_STEP = 1.25;

export function fittingScale(layout: Size, viewport: Size): number {
  return clamp(Math.min(viewport.width / layout.width, viewport.height / layout.height), LEAST_SCALE, 1);
}

/** The whole diagram if that is easy to read, or else its whole width if that can be read. */
export function openingScale(layout: Size, viewport: Size): number {
  const whole = fittingScale(layout, viewport);
  return whole >= WORTH_SEEING_WHOLE ? whole : clamp(viewport.width / layout.width, READABLE, 1);
}

/** The direction that needs least panning. Sideways panning costs more, since a mouse wheel cannot do it. */
export function bestDirection(layouts: readonly Layout[], viewport: Size): Direction {
  const effort = ({ width, height }: Size) =>
    Math.max(1, (width * COMFORTABLE) / viewport.width) ** 2 * Math.max(1, (height * COMFORTABLE) / viewport.height);
  return layouts.toSorted((a, b) => effort(a) - effort(b))[0]?.direction ?? 'right';
}

/** The attributes of an SVG. Its size is rounded down, so that a diagram that just fits gets no scroll bar. */
export function sized({ width, height }: Size, scale: number) {
  return {
    width: Math.floor(width * scale),
    height: Math.floor(height * scale),
    viewBox: `0 0 ${width} ${height}`,
    preserveAspectRatio: 'none',
  };
}
