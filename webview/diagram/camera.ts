// Which part of a diagram is visible. Only the reviewer changes the zoom.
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
import { useSaving, type View, type ViewMemory } from './saved-view.ts';
import { bestDirection, fittingScale, LEAST_SCALE, MOST_SCALE, OPENING_SCALE } from './zoom.ts';

const COMPACT_HEIGHT = 220;
/** Between a box that is brought into sight and the canvas's edge. */
const CLEARANCE = 20;
/** Room is kept for a scroll bar, so that a vertical one does not cause a horizontal one. */
const SCROLL_BAR = 12;
/** Smaller changes of size are ignored: the page's scroll bar comes and goes as the review is typed. */
const LEAST_RESIZE = 20;

interface CameraOptions {
  compact?: boolean;
  /** The canvas takes its height from the panel that it fills. */
  isFull?: boolean;
  memory?: ViewMemory;
  /** What to show first. */
  initialArea(layout: Layout): Rect | undefined;
}

export function useCamera(diagram: Diagram, { compact, isFull, memory, initialArea }: CameraOptions) {
  const canvas = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<View | undefined>(memory?.saved);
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

  function open(next: View): void {
    pending.current = () => {
      if (next.direction !== view?.direction) show(initialArea(layoutFor(next.direction)), next.scale, compact);
    };
    setView(next);
  }

  function measure(): void {
    const { offsetWidth = 0, offsetHeight = 0 } = canvas.current ?? {};
    const width = offsetWidth - SCROLL_BAR;
    const height = isFull ? offsetHeight : clamp(Math.round(innerHeight * 0.7), 320, 900);
    const change = view && Math.max(Math.abs(width - view.viewport.width), Math.abs(height - view.viewport.height));
    if (width <= 0 || (change !== undefined && change < LEAST_RESIZE)) return;
    const viewport = { width, height };
    if (view && (view.isRotated || view.scale !== OPENING_SCALE)) open({ ...view, viewport });
    else {
      const direction = bestDirection(directionsOf(diagram).map(layoutFor), roomAt(OPENING_SCALE, viewport));
      open({ viewport, direction, scale: OPENING_SCALE });
    }
  }

  /** A compact diagram is a low strip until it is enlarged. */
  function roomAt(scale: number, viewport: Size): Size {
    return compact && scale <= OPENING_SCALE ? { ...viewport, height: COMPACT_HEIGHT } : viewport;
  }

  const latest = useRef(measure);
  latest.current = measure;
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const scroll = memory?.saved?.scroll;
    if (scroll) element.scrollTo(scroll.x, scroll.y);
    measure();
    const observer = new ResizeObserver(() => latest.current());
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const save = useSaving(memory);
  function saveView(): void {
    const element = canvas.current;
    if (view && element) save({ ...view, scroll: { x: element.scrollLeft, y: element.scrollTop } });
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
    setView({ ...view, scale });
  }

  function rotate(): void {
    const direction = view?.direction === 'right' ? 'down' : 'right';
    if (view) open({ ...view, direction, scale: OPENING_SCALE, isRotated: true });
  }

  const scale = view?.scale ?? OPENING_SCALE;
  const height = view && layout && !isFull ? heightFor(layout, scale, roomAt(scale, view.viewport)) : undefined;
  const fitting = view && layout ? fittingScale(layout, roomAt(OPENING_SCALE, view.viewport)) : 1;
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
    rotate,
    show: (area: Rect | undefined) => show(area, scale, compact),
  };
}

/** The canvas grows with the drawing. It does not shrink below its first height, which would pull up the page. */
function heightFor(layout: Size, scale: number, room: Size): number {
  const largest = Math.max(scale, OPENING_SCALE);
  const isWider = layout.width * largest > room.width + SCROLL_BAR;
  return Math.min(room.height, Math.ceil(layout.height * largest) + (isWider ? SCROLL_BAR : 0));
}

export type Camera = ReturnType<typeof useCamera>;

export function areaAround(points: readonly Point[]): Rect {
  return grown(boundsOf(points), CLEARANCE);
}
