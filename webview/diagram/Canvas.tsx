import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { edgesOf, nodesOf } from '../../core/meaning/diagrams/targets.ts';
import type { Rect } from '../../core/meaning/layout/geometry.ts';
import { directionsOf } from '../../core/meaning/layout/layout.ts';
import type { Layout } from '../../core/meaning/layout/types.ts';
import { START_KINDS } from '../../core/schema/box-kinds.ts';
import type { Diagram } from '../../core/schema/types.ts';
import { ToolButton } from '../ui/ToolButton.tsx';
import { areaAround, type Camera, useCamera } from './camera.ts';
import type { Framing } from './FullPanel.tsx';
import { useGestures } from './gestures.ts';
import { LaneTitles, Participants } from './Headings.tsx';
import { ARROW_KEYS, Picture } from './Picture.tsx';
import type { ViewMemory } from './saved-view.ts';
import { updateScrollShadows } from './scroll-shadows.ts';
import { type DiagramTarget, keyOf, type Overlay } from './target.ts';
import { ZoomButtons } from './ZoomButtons.tsx';
import { sized, zoomByKey } from './zoom.ts';

interface CanvasProps {
  diagram: Diagram;
  overlay: Overlay;
  compact?: boolean;
  framing: Framing;
  memory?: ViewMemory;
  /** Shown under the drawing. */
  children?: ComponentChildren;
}

const PAN_STEP = 60;

function areaOf(diagram: Diagram, layout: Layout, target: DiagramTarget | undefined): Rect | undefined {
  if (!target) return undefined;
  const points =
    'node' in target
      ? layout.boxes[nodesOf(diagram).findIndex(({ id }) => id === target.node)]?.outline
      : layout.arrows.find(({ index }) => index === target.edge)?.points;
  return points && areaAround(points);
}

/** What is selected, or else what is highlighted, or else where the flow starts. */
function initialTarget(diagram: Diagram, { selected, highlights }: Overlay): DiagramTarget | undefined {
  const nodes = nodesOf(diagram);
  const node = nodes.find(({ id }) => highlights?.has(id)) ?? nodes.find(({ kind }) => START_KINDS.has(kind));
  return selected?.[0] ?? (node && { node: node.id });
}

/** The drawing in a frame that zooms and pans. Its buttons stand above it, so that they stay put while it grows. */
export function Canvas({ diagram, overlay, compact, framing, memory, children }: CanvasProps) {
  const { isFull, toggle } = framing;
  const initialArea = (layout: Layout) => areaOf(diagram, layout, initialTarget(diagram, overlay));
  const camera = useCamera(diagram, { compact, isFull, memory, initialArea });
  const { canvas, layout, scale, height } = camera;
  const gestures = useGestures(canvas, camera.zoomBy);

  // Pans to a selection made elsewhere, but not to one that was just clicked here.
  const chosen = overlay.selected?.[0];
  const chosenName = chosen && stableName(diagram, chosen);
  const lastChosen = useRef(chosenName);
  useLayoutEffect(() => {
    if (lastChosen.current === chosenName) return;
    lastChosen.current = chosenName;
    const isPressed = canvas.current?.querySelector('[data-selected]:hover:focus');
    if (layout && !isPressed) camera.show(areaOf(diagram, layout, chosen));
  }, [chosenName]);
  useLayoutEffect(() => updateScrollShadows(canvas.current), [layout, scale, height, camera.viewportWidth]);

  return (
    <div class="drawing panel">
      <div class="drawing-bar">
        <span class="drawing-hint" dir="auto">
          {isFull && diagram.title}
        </span>
        {!compact && directionsOf(diagram).length > 1 && (
          <ToolButton
            iconOnly
            icon="typeHierarchySub"
            label={layout?.direction === 'down' ? 'Lay out from left to right' : 'Lay out from top to bottom'}
            onClick={camera.rotate}
          />
        )}
        <ZoomButtons zoom={camera} />
        {toggle}
      </div>
      <div class="diagram-frame">
        {/* biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form */}
        <div
          class="diagram-canvas"
          ref={canvas}
          role="group"
          aria-roledescription="diagram"
          aria-label={diagram.title || 'Diagram'}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          tabIndex={0}
          style={{ height: height && `${height}px` }}
          onScroll={() => {
            camera.saveView();
            updateScrollShadows(canvas.current);
          }}
          onKeyDown={(event) => onCanvasKey(event, camera)}
          {...gestures}
        >
          {layout && (
            <div class="diagram-ground" data-lanes={layout.lanes.length > 0 ? layout.direction : undefined}>
              <div class="diagram-sheet">
                <LaneTitles layout={layout} scale={scale} />
                <Participants diagram={diagram} layout={layout} scale={scale} />
                <svg role="none" {...sized(layout, scale)}>
                  <Picture
                    diagram={diagram}
                    layout={layout}
                    overlay={overlay}
                    onReach={(points) => camera.show(areaAround(points))}
                  />
                </svg>
              </div>
            </div>
          )}
        </div>
      </div>
      {children}
    </div>
  );
}

/** An arrow's place in the list shifts as the review is typed. Its ends do not. */
function stableName(diagram: Diagram, target: DiagramTarget): string {
  const edge = 'edge' in target && edgesOf(diagram)[target.edge];
  return edge ? `${edge.from} > ${edge.to}` : keyOf(target);
}

function onCanvasKey(event: KeyboardEvent, camera: Camera): void {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const vector = ARROW_KEYS[event.key];
  if (vector) camera.canvas.current?.scrollBy(vector.x * PAN_STEP, vector.y * PAN_STEP);
  else if (!zoomByKey(camera, event.key)) return;
  event.preventDefault();
}
