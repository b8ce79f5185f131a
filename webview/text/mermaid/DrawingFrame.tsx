import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useGestures } from '../../diagram/gestures.ts';
import { updateScrollShadows } from '../../diagram/scroll-shadows.ts';
import { ZoomButtons } from '../../diagram/ZoomButtons.tsx';
import { zoomByKey } from '../../diagram/zoom.ts';
import type { DrawnBox } from '../box-comments.ts';
import { boxAt, boxesIn, focusNeighbour, offerBoxes } from './boxes.ts';
import type { Drawing } from './draw.ts';
import { useZoom } from './use-zoom.ts';

interface DrawingFrameProps {
  drawing: Drawing;
  /** Absent where boxes take no comments. */
  boxes?: { marked: ReadonlySet<string>; choose(box: DrawnBox): void };
  /** More buttons, after those that zoom. */
  children: ComponentChildren;
}

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** A drawing that zooms and pans. Its buttons stand above it, so that they stay put while it grows. */
export function DrawingFrame({ drawing, boxes, children }: DrawingFrameProps) {
  const canvas = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const zoom = useZoom(drawing, canvas, sheet);
  const gestures = useGestures(canvas, zoom.zoomBy);

  useLayoutEffect(() => {
    if (!canvas.current || !sheet.current) return;
    const isFirst = !sheet.current.firstChild;
    sheet.current.replaceChildren(drawing.svg.cloneNode(true));
    if (isFirst) panToStart(canvas.current);
  }, [drawing]);
  useLayoutEffect(() => {
    if (sheet.current) offerBoxes(sheet.current, boxes?.marked);
  });

  function onClick({ currentTarget, target }: MouseEvent) {
    const box = boxAt(currentTarget as Element, target);
    if (box) boxes?.choose(box);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const [frame, target] = [event.currentTarget as Element, event.target as Element];
    const box = boxAt(frame, target);
    if (box && (key === 'Enter' || key === ' ')) boxes?.choose(box);
    else if (box && STEPS[key]) focusNeighbour(frame, target, STEPS[key]);
    else if (!zoomByKey(zoom, key)) return;
    event.preventDefault();
  }

  return (
    <div class="drawing panel">
      <div class="drawing-bar">
        <span class="muted drawing-hint">
          {boxes && drawing.svg.querySelector('[data-box]') && 'Click a box to comment'}
        </span>
        <ZoomButtons zoom={zoom} />
        {children}
      </div>
      <div class="diagram-frame">
        {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form */}
        <div
          class="diagram-canvas"
          ref={canvas}
          role="group"
          aria-label="Mermaid diagram"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          tabIndex={0}
          onScroll={() => updateScrollShadows(canvas.current)}
          onClick={onClick}
          onKeyDown={onKeyDown}
          {...gestures}
        >
          <div class="drawing-sheet" ref={sheet} style={{ width: zoom.width }} />
        </div>
      </div>
    </div>
  );
}

/** The top left corner of a wide drawing is often empty. */
function panToStart(canvas: HTMLElement): void {
  const places = boxesIn(canvas).map((box) => box.getBoundingClientRect());
  const [start] = places;
  const seen = canvas.getBoundingClientRect();
  if (!start) return;
  if (start.right > seen.right) canvas.scrollLeft = start.left - seen.left - Math.max(0, seen.width - start.width) / 2;
  if (start.bottom > seen.bottom) canvas.scrollTop = start.top - seen.top - Math.max(0, seen.height - start.height) / 2;
}
