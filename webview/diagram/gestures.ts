import type { RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import { clamp, type Point } from '../../core/meaning/layout/geometry.ts';

/** A press that moves less than this is a click. */
const DRAG_THRESHOLD = 4;

/** Dragging pans, and Ctrl with the wheel (or a pinch on a touchpad) zooms. The wheel alone and touch scroll as ever. */
export function useGestures(canvas: RefObject<HTMLElement | null>, zoomBy: (factor: number, around: Point) => void) {
  const drag = useRef<{ from: Point; scroll: Point; hasMoved: boolean }>(undefined);

  function endDrag() {
    drag.current = undefined;
    canvas.current?.removeAttribute('data-dragging');
  }

  return {
    onPointerDown({ button, pointerType, clientX, clientY, target }: PointerEvent) {
      const element = canvas.current;
      // A press on the canvas itself is on its scroll bar.
      if (!element || button !== 0 || pointerType === 'touch' || target === element) return;
      const scroll = { x: element.scrollLeft, y: element.scrollTop };
      drag.current = { from: { x: clientX, y: clientY }, scroll, hasMoved: false };
    },
    onPointerMove({ clientX, clientY, pointerId, buttons }: PointerEvent) {
      const [element, held] = [canvas.current, drag.current];
      if (!element || !held) return;
      if (!buttons) return endDrag();
      const [x, y] = [clientX - held.from.x, clientY - held.from.y];
      if (!held.hasMoved && Math.hypot(x, y) < DRAG_THRESHOLD) return;
      held.hasMoved = true;
      // The capture also takes the click that ends the drag, so that it selects nothing.
      element.setPointerCapture(pointerId);
      element.setAttribute('data-dragging', '');
      element.scrollTo(held.scroll.x - x, held.scroll.y - y);
    },
    onPointerUp: endDrag,
    onPointerCancel: endDrag,
    onWheel(event: WheelEvent) {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      zoomBy(Math.exp(-clamp(event.deltaY, -25, 25) / 120), { x: event.clientX, y: event.clientY });
    },
  };
}
