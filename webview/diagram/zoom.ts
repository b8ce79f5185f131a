// How large, and which way round, a diagram is shown.
import { clamp, type Size } from '../../core/meaning/layout/geometry.ts';
import type { Direction, Layout } from '../../core/meaning/layout/types.ts';

/** A diagram's smallest words are 11 px, and none open smaller. So a large diagram opens to be panned. */
export const OPENING_SCALE = 1;
export const LEAST_SCALE = 0.02;
export const MOST_SCALE = 3;
export const ZOOM_STEP = 1.25;

export function fittingScale(layout: Size, viewport: Size): number {
  return clamp(Math.min(viewport.width / layout.width, viewport.height / layout.height), LEAST_SCALE, 1);
}

export interface Zoomable {
  scale: number;
  zoomTo(scale: number): void;
  zoomBy(factor: number): void;
  fit(): void;
}

/** Says whether the key was one that zooms. */
export function zoomByKey(zoom: Zoomable, key: string): boolean {
  if (key === '+' || key === '=') zoom.zoomBy(ZOOM_STEP);
  else if (key === '-') zoom.zoomBy(1 / ZOOM_STEP);
  else if (key === '0') zoom.fit();
  else return false;
  return true;
}

/** The direction that needs least panning. Sideways panning costs more, since a mouse wheel cannot do it. */
export function bestDirection(layouts: readonly Layout[], viewport: Size): Direction {
  const effort = ({ width, height }: Size) =>
    Math.max(1, width / viewport.width) ** 2 * Math.max(1, height / viewport.height);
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
