import { useState } from 'preact/hooks';
import { splitDataUrl } from '../../core/base/images.ts';
import type { Hotspot, Screen } from '../../core/schema/types.ts';
import { Icon } from '../ui/Icon.tsx';
import { Tap } from './Tap.tsx';
import { clampPercent } from './values.ts';

/** Even a hotspot without an area can be seen and tapped. */
const LEAST_SIZE = '12px';

/** A screen's picture with its hotspots. Where there is no picture to show, they keep their places on a blank. */
export function Screenshot({ screen, pointer }: { screen: Screen; pointer?: string }) {
  const { image, hotspots = [] } = screen;
  const [brokenSource, setBrokenSource] = useState<string>();
  const isShown = image && splitDataUrl(image.src) && image.src !== brokenSource;
  return (
    <div class="mock-screenshot">
      <div class="mock-canvas">
        {isShown ? (
          <img src={image.src} alt={image.alt} onError={() => setBrokenSource(image.src)} />
        ) : (
          <div class="mock-picture">
            <Icon name="fileMedia" />
            {image ? 'This screenshot cannot be shown' : 'No screenshot'}
          </div>
        )}
        {hotspots.map((hotspot, index) => (
          <Tap
            id={hotspot.id}
            label={hotspot.id}
            detail="area of the screenshot"
            class="mock-hotspot"
            style={placeOf(hotspot)}
            pointer={pointer && `${pointer}/hotspots/${index}`}
          >
            {null}
          </Tap>
        ))}
      </div>
      {image?.alt && (
        <div class="mock-hint" aria-hidden={!!isShown}>
          {image.alt}
        </div>
      )}
    </div>
  );
}

function placeOf({ x, y, w, h }: Hotspot) {
  const [left, top] = [clampPercent(x), clampPercent(y)];
  const [width, height] = [clampPercent(w, 100 - left), clampPercent(h, 100 - top)];
  return {
    left: `min(${left}%, 100% - ${LEAST_SIZE})`,
    top: `min(${top}%, 100% - ${LEAST_SIZE})`,
    width: `max(${width}%, ${LEAST_SIZE})`,
    height: `max(${height}%, ${LEAST_SIZE})`,
    // A smaller area lies over a larger one, so that both can be tapped.
    zIndex: 10_002 - Math.round(width * height),
  };
}
