import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { centreOf, clamp, type Point } from '../../../core/meaning/layout/geometry.ts';
import { updateScrollShadows } from '../../diagram/scroll-shadows.ts';
import { LEAST_SCALE, MOST_SCALE } from '../../diagram/zoom.ts';
import type { Drawing } from './draw.ts';

/** The size of `sheet`, which scrolls in `canvas`. Until it is zoomed, it fits the width as far as its text allows. */
export function useZoom(drawing: Drawing, canvas: RefObject<HTMLElement | null>, sheet: RefObject<HTMLElement | null>) {
  const [zoom, setZoom] = useState<number>();
  const [shownWidth, setShownWidth] = useState(drawing.width);
  const scale = zoom ?? shownWidth / drawing.width;

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      setShownWidth((before) => sheet.current?.offsetWidth || before);
      updateScrollShadows(canvas.current);
    });
    for (const element of [canvas.current, sheet.current]) if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const afterZoom = useRef<() => void>(undefined);
  useLayoutEffect(() => afterZoom.current?.(), [zoom]);

  /** The point of the drawing that is under `around` stays there. */
  function zoomTo(wanted: number, around?: Point): void {
    const [frame, paper] = [canvas.current, sheet.current];
    if (!frame || !paper) return;
    const before = paper.getBoundingClientRect();
    const { x, y } = around ?? centreOf(frame.getBoundingClientRect());
    afterZoom.current = () => {
      const after = paper.getBoundingClientRect();
      const growth = after.width / before.width;
      frame.scrollBy(after.x + (x - before.x) * growth - x, after.y + (y - before.y) * growth - y);
    };
    setZoom(clamp(wanted, LEAST_SCALE, Math.max(MOST_SCALE, drawing.readableScale)));
  }

  function fit(): void {
    const frame = canvas.current;
    if (!frame) return;
    const tallest = Number.parseFloat(getComputedStyle(frame).maxHeight) || frame.offsetHeight;
    zoomTo(Math.min(1, (frame.offsetWidth - 1) / drawing.width, (tallest - 1) / drawing.height));
  }

  const readable = Math.ceil(drawing.width * drawing.readableScale);
  return {
    scale,
    width: zoom ? `${drawing.width * zoom}px` : `clamp(${readable}px, 100%, ${drawing.width}px)`,
    zoomTo,
    zoomBy: (factor: number, around?: Point) => zoomTo(scale * factor, around),
    fit,
  };
}
