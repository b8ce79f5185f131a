// Which part of a diagram is in sight. Only the reviewer, or a new width of the panel, changes the zoom.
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
import { bestDirection, fittingScale, LEAST_SCALE, MOST_SCALE, openingScale } from './view.ts';

interface View {
  /** The most that the canvas can take. */
  room: Size;
  direction: Direction;
  /** The scale that the diagram opened at. It sets the canvas's height, so that zooming moves nothing else. */
  opening: number;
  scale: number;
  isZoomed?: boolean;
  isTurned?: boolean;
}

const COMPACT_HEIGHT = 220;
/** Between a box that is brought into sight and the canvas's edge. */
const CLEARANCE = 20;
/** Room is kept for a scroll bar, so that one does not bring on the other. */
const SCROLL_BAR = 12;
/** The page's own scroll bar comes and goes as the review is typed. That is no new width. */
const LEAST_RESIZE = 20;
const remembered = new Map<string, { view: View; scroll: Point }>();

interface CameraOptions {
  compact?: boolean;
  viewKey?: string;
  /** What to show first. */
  interestIn(layout: Layout): Rect | undefined;
}

export function useCamera(diagram: Diagram, { compact, viewKey, interestIn }: CameraOptions) {
  const canvas = useRef<HTMLDivElement>(null);
  const [view, setView] = useState(viewKey ? remembered.get(viewKey)?.view : undefined);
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
  function sight(element: HTMLElement): Rect {
    const { x, y } = element.getBoundingClientRect();
    const titles = element.querySelector('.lane-titles');
    const { width = 0, height = 0 } = titles?.getBoundingClientRect() ?? {};
    const [left, top] = titles?.getAttribute('data-direction') === 'down' ? [0, height] : [width, 0];
    return { x: x + left, y: y + top, width: element.clientWidth - left, height: element.clientHeight - top };
  }

  /** Pans, and moves nothing else on the page. `centred` aside, it does not where the area is in sight. */
  function show(area: Rect | undefined, scale: number, centred = false): void {
    const [element, corner] = [canvas.current, sheet()];
    if (!element || !corner || !area) return;
    const seen = sight(element);
    const shift = (axis: 'x' | 'y', extent: 'width' | 'height') => {
      const start = corner[axis] + area[axis] * scale - seen[axis];
      const spare = seen[extent] - area[extent] * scale;
      if (!centred && start >= 0 && start <= spare) return 0;
      return start - Math.max(spare / 2, 0);
    };
    element.scrollBy(shift('x', 'width'), shift('y', 'height'));
  }

  function open(room: Size, direction: Direction, more: Partial<View> = {}): void {
    const opened = layoutFor(direction);
    const opening = openingScale(opened, room);
    const next = { room, direction, opening, scale: opening, ...more };
    pending.current = () => {
      if (direction !== view?.direction) show(interestIn(opened), next.scale, compact);
    };
    setView(next);
  }

  function measure(): void {
    const width = (canvas.current?.offsetWidth ?? 0) - SCROLL_BAR;
    if (width <= 0 || (view && Math.abs(width - view.room.width) < LEAST_RESIZE)) return;
    const room = { width, height: compact ? COMPACT_HEIGHT : clamp(Math.round(innerHeight * 0.7), 320, 900) };
    const { isZoomed, isTurned } = view ?? {};
    const kept = (isZoomed || isTurned) && view;
    const direction = kept ? kept.direction : bestDirection(directionsOf(diagram).map(layoutFor), room);
    open(room, direction, { isZoomed, isTurned, ...(kept && isZoomed && { scale: kept.scale }) });
  }

  const latest = useRef(measure);
  latest.current = measure;
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const scroll = viewKey && remembered.get(viewKey)?.scroll;
    if (scroll) element.scrollTo(scroll.x, scroll.y);
    measure();
    const observer = new ResizeObserver(() => latest.current());
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  function remember(): void {
    const element = canvas.current;
    if (viewKey && view && element)
      remembered.set(viewKey, { view, scroll: { x: element.scrollLeft, y: element.scrollTop } });
  }
  useLayoutEffect(remember, [view]);

  /** The middle of what is selected, if that is in sight, or else of the canvas. */
  function pivotOf(element: HTMLElement): Point {
    const seen = sight(element);
    const { x, y } = centreOf(element.querySelector('[data-selected]')?.getBoundingClientRect() ?? seen);
    const isInSight = x > seen.x && x < seen.x + seen.width && y > seen.y && y < seen.y + seen.height;
    return isInSight ? { x, y } : centreOf(seen);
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
  const fitting = view && layout && height ? fittingScale(layout, { width: view.room.width, height }) : 1;
  const scale = view?.scale ?? 1;
  return {
    canvas,
    layout,
    scale,
    height,
    roomWidth: view?.room.width,
    remember,
    zoomTo,
    zoomBy: (factor: number, around?: Point) =>
      zoomTo(Math.max(scale * factor, Math.min(fitting, scale, 0.25)), around),
    fit: () => zoomTo(fitting),
    turn: () => view && open(view.room, view.direction === 'right' ? 'down' : 'right', { isTurned: true }),
    show: (area: Rect | undefined) => show(area, scale, compact),
  };
}

function heightFor(layout: Size, { room, opening }: View): number {
  const isWider = layout.width * opening > room.width + SCROLL_BAR;
  return Math.min(room.height, Math.ceil(layout.height * opening) + (isWider ? SCROLL_BAR : 0));
}

export type Camera = ReturnType<typeof useCamera>;

export function areaAround(points: readonly Point[]): Rect {
  return grown(boundsOf(points), CLEARANCE);
}
