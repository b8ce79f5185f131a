// Which part of a diagram is visible. Only the reviewer, or a new width of the panel, changes the zoom.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import {
  boundsOf,
  centreOf,
  clamp,
  grown,
  type Point,
  type Rect,
  type Size,
} from '../../core/meaning/layout/geometry.ts';
import { directionsOf, layoutDiagram } from '../../core/meaning/layout/layout.ts';
import type { Direction, Layout } from '../../core/meaning/layout/types.ts';
import type { Diagram } from '../../core/schema/types.ts';
import { bestDirection, fittingScale, LEAST_SCALE, MOST_SCALE, openingScale } from './zoom.ts';

interface View {
  /** The largest size that the canvas may have. */
  viewport: Size;
  direction: Direction;
  /** The scale that the diagram opened at. It sets the canvas's height, so that zooming moves nothing else. */
  opening: number;
  scale: number;
  isZoomed?: boolean;
  isRotated?: boolean;
}

const COMPACT_HEIGHT = 220;
/** Between a box that is brought into sight and the canvas's edge. */
const CLEARANCE = 20;
/** Room is kept for a scroll bar, so that a vertical one does not cause a horizontal one. */
const SCROLL_BAR = 12;
/** Smaller changes of width are ignored: the page's scroll bar comes and goes as the review is typed. */
const LEAST_RESIZE = 20;
const savedViews = new Map<string, { view: View; scroll: Point }>();

interface CameraOptions {
  compact?: boolean;
  viewKey?: string;
  /** What to show first. */
  initialArea(layout: Layout): Rect | undefined;
}

export function useCamera(diagram: Diagram, { compact, viewKey, initialArea }: CameraOptions) {
  const canvas = useRef<HTMLDivElement>(null);
  const [view, setView] = useState(viewKey ? savedViews.get(viewKey)?.view : undefined);
  // Each keystroke anywhere in the review brings a new object, so layouts are kept by content.
  const layouts = useMemo(() => new Map<Direction, Layout>(), [JSON.stringify(diagram)]);
  const layoutFor = (direction: Direction) => {
    const made = layouts.get(direction) ?? layoutDiagram(diagram, direction);
    layouts.set(direction, made);
    return made;
  };
  const layout = view && layoutFor(view.direction);

  /** What to do once the next view is drawn. */
  const pending = useRef<() => void>(undefined);
  useLayoutEffect(() => {
    pending.current?.();
    pending.current = undefined;
  }, [view]);

  const sheet = () => canvas.current?.querySelector('.diagram-sheet')?.getBoundingClientRect();

  /** The part of the canvas that neither scroll bars nor the titles of lanes cover. */
  function visibleArea(element: HTMLElement): Rect {
    const { x, y } = element.getBoundingClientRect();
    const titles = element.querySelector('.lane-titles');
    const { width = 0, height = 0 } = titles?.getBoundingClientRect() ?? {};
    const [left, top] = titles?.getAttribute('data-direction') === 'down' ? [0, height] : [width, 0];
    return { x: x + left, y: y + top, width: element.clientWidth - left, height: element.clientHeight - top };
  }

  /** Pans to an area without scrolling the page. An area that is already visible moves only if `centred`. */
  function show(area: Rect | undefined, scale: number, centred = false): void {
    const [element, corner] = [canvas.current, sheet()];
    if (!element || !corner || !area) return;
    const seen = visibleArea(element);
    const shift = (axis: 'x' | 'y', extent: 'width' | 'height') => {
      const start = corner[axis] + area[axis] * scale - seen[axis];
      const spare = seen[extent] - area[extent] * scale;
      if (!centred && start >= 0 && start <= spare) return 0;
      return start - Math.max(spare / 2, 0);
    };
    element.scrollBy(shift('x', 'width'), shift('y', 'height'));
  }

  function open(viewport: Size, direction: Direction, more: Partial<View> = {}): void {
    const opened = layoutFor(direction);
    const opening = openingScale(opened, viewport);
    const next = { viewport, direction, opening, scale: opening, ...more };
    pending.current = () => {
      if (direction !== view?.direction) show(initialArea(opened), next.scale, compact);
    };
    setView(next);
  }

  function measure(): void {
    const width = (canvas.current?.offsetWidth ?? 0) - SCROLL_BAR;
    if (width <= 0 || (view && Math.abs(width - view.viewport.width) < LEAST_RESIZE)) return;
    const viewport = { width, height: compact ? COMPACT_HEIGHT : clamp(Math.round(innerHeight * 0.7), 320, 900) };
    const { isZoomed, isRotated } = view ?? {};
    const kept = (isZoomed || isRotated) && view;
    const direction = kept ? kept.direction : bestDirection(directionsOf(diagram).map(layoutFor), viewport);
    open(viewport, direction, { isZoomed, isRotated, ...(kept && isZoomed && { scale: kept.scale }) });
  }

  const latest = useRef(measure);
  latest.current = measure;
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const scroll = viewKey && savedViews.get(viewKey)?.scroll;
    if (scroll) element.scrollTo(scroll.x, scroll.y);
    measure();
    const observer = new ResizeObserver(() => latest.current());
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  function saveView(): void {
    const element = canvas.current;
    if (viewKey && view && element)
      savedViews.set(viewKey, { view, scroll: { x: element.scrollLeft, y: element.scrollTop } });
  }
  useLayoutEffect(saveView, [view]);

  /** The middle of what is selected, if that is in sight, or else of the canvas. */
  function pivotOf(element: HTMLElement): Point {
    const seen = visibleArea(element);
    const { x, y } = centreOf(element.querySelector('[data-selected]')?.getBoundingClientRect() ?? seen);
    const isVisible = x > seen.x && x < seen.x + seen.width && y > seen.y && y < seen.y + seen.height;
    return isVisible ? { x, y } : centreOf(seen);
  }

  /** The point of the diagram that is under `around` stays there. */
  function zoomTo(wanted: number, around?: Point): void {
    const [element, before] = [canvas.current, sheet()];
    if (!element || !before || !view) return;
    const scale = clamp(wanted, LEAST_SCALE, MOST_SCALE);
    const { x, y } = around ?? pivotOf(element);
    pending.current = () => {
      const [after = before, growth] = [sheet(), scale / view.scale];
      element.scrollBy(after.x + (x - before.x) * growth - x, after.y + (y - before.y) * growth - y);
    };
    setView({ ...view, scale, isZoomed: true });
  }

  const height = view && layout && heightFor(layout, view);
  const fitting = view && layout && height ? fittingScale(layout, { width: view.viewport.width, height }) : 1;
  const scale = view?.scale ?? 1;
  return {
    canvas,
    layout,
    scale,
    height,
    viewportWidth: view?.viewport.width,
    saveView,
    zoomTo,
    zoomBy: (factor: number, around?: Point) =>
      zoomTo(Math.max(scale * factor, Math.min(fitting, scale, 0.25)), around),
    fit: () => zoomTo(fitting),
    rotate: () => view && open(view.viewport, view.direction === 'right' ? 'down' : 'right', { isRotated: true }),
    show: (area: Rect | undefined) => show(area, scale, compact),
  };
}

function heightFor(layout: Size, { viewport, opening }: View): number {
  const isWider = layout.width * opening > viewport.width + SCROLL_BAR;
  return Math.min(viewport.height, Math.ceil(layout.height * opening) + (isWider ? SCROLL_BAR : 0));
}

export type Camera = ReturnType<typeof useCamera>;

export function areaAround(points: readonly Point[]): Rect {
  return grown(boundsOf(points), CLEARANCE);
}
