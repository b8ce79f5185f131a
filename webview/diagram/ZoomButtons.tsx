import { ToolButton } from '../ui/ToolButton.tsx';
import { MOST_SCALE, ZOOM_STEP, type Zoomable } from './zoom.ts';

export function ZoomButtons({ zoom: { scale, zoomBy, zoomTo, fit } }: { zoom: Zoomable }) {
  const percent = `${Math.round(scale * 100)}%`;
  return (
    <>
      <ToolButton iconOnly icon="zoomOut" label="Zoom out" hint="Zoom out (-)" onClick={() => zoomBy(1 / ZOOM_STEP)} />
      <button
        type="button"
        class="tool zoom-level"
        title="Actual size"
        aria-label={`${percent}, go to actual size`}
        onClick={() => zoomTo(1)}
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
      <button type="button" class="tool" title="Fit the whole diagram (0)" onClick={fit}>
        Fit
      </button>
    </>
  );
}
