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
import { useGestures } from './gestures.ts';
import { LaneTitles, Participants } from './Headings.tsx';
import { ARROW_KEYS, Picture } from './Picture.tsx';
import { updateScrollShadows } from './scroll-shadows.ts';
import { type DiagramTarget, keyOf, type Overlay } from './target.ts';
import { MOST_SCALE, sized, ZOOM_STEP } from './zoom.ts';

interface CanvasProps {
  diagram: Diagram;
  overlay: Overlay;
  compact?: boolean;
  viewKey?: string;
  /** Shown beside the zoom controls. */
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

/** The drawing in a frame that zooms and pans. */
export function Canvas({ diagram, overlay, compact, viewKey, children }: CanvasProps) {
  const initialArea = (layout: Layout) => areaOf(diagram, layout, initialTarget(diagram, overlay));
  const camera = useCamera(diagram, { compact, viewKey, initialArea });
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
    <div class="diagram-frame panel">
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
      <div class="diagram-bar">
        {children}
        <ZoomControls camera={camera} canRotate={!compact && directionsOf(diagram).length > 1} />
      </div>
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
  else if (event.key === '+' || event.key === '=') camera.zoomBy(ZOOM_STEP);
  else if (event.key === '-') camera.zoomBy(1 / ZOOM_STEP);
  else if (event.key === '0') camera.fit();
  else return;
  event.preventDefault();
}

function ZoomControls({ camera, canRotate }: { camera: Camera; canRotate: boolean }) {
  const { scale, layout, zoomBy } = camera;
  const percent = `${Math.round(scale * 100)}%`;
  return (
    <div class="diagram-tools">
      {canRotate && (
        <ToolButton
          iconOnly
          icon="typeHierarchySub"
          label={layout?.direction === 'down' ? 'Lay out from left to right' : 'Lay out from top to bottom'}
          onClick={camera.rotate}
        />
      )}
      <ToolButton iconOnly icon="zoomOut" label="Zoom out" hint="Zoom out (-)" onClick={() => zoomBy(1 / ZOOM_STEP)} />
      <button
        type="button"
        class="tool zoom-level"
        title="Actual size"
        aria-label={`${percent}, go to actual size`}
        onClick={() => camera.zoomTo(1)}
      >
        {percent}
      </button>
      <ToolButton
        iconOnly
        icon="zoomIn"
        label="Zoom in"
        hint="Zoom in (+)"
        disabled={scale >= MOST_SCALE}
        onClick={() => zoomBy(ZOOM_STEP)}
      />
      <ToolButton iconOnly icon="screenFull" label="Fit" hint="Fit the whole diagram (0)" onClick={camera.fit} />
    </div>
  );
}
