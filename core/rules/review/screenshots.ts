import { decodeImage, hiddenDetails, IMAGE_NAMES, type Image, sizeOf, splitDataUrl } from '../../base/images.ts';
import { LIMITS, MIB } from '../../base/limits.ts';
import { memoizeLongTexts } from '../../base/text/long-texts.ts';
import { series } from '../../base/text/words.ts';
import { at, keyAt } from '../../document/place.ts';
import { isSound } from '../../document/refusals.ts';
import type { ReviewContext } from '../../meaning/symbols/context.ts';
import type { Hotspot, Screen } from '../../schema/types.ts';
import { error, warning } from '../findings.ts';

const CODE = 'screens-are-safe-to-show';
/** 33.3 + 66.7 is a hair over 100 in floating point. */
const ROUNDING = 1e-9;

export function* checkScreenshots({ review }: ReviewContext) {
  for (const screen of review.flow?.screens ?? []) {
    if (screen.image) yield* checkImage(screen.image);
    else if (screen.hotspots?.length && isSound(screen, 'image')) {
      const message = 'Hotspots are areas of a screenshot, and this screen has none. Add an "image".';
      yield error(CODE, keyAt(screen, 'hotspots'), message);
    }
    for (const hotspot of screen.hotspots ?? []) yield* checkHotspotArea(hotspot);
  }
}

function* checkImage(holder: NonNullable<Screen['image']>) {
  const place = at(holder, 'src');
  const { fault, details = [] } = inspect(holder.src);
  if (fault) yield error(CODE, place, fault);
  if (details.length > 0) {
    const message = `This picture carries hidden ${series(details, 'and')}, which can give away a place or a person. Export it again without metadata.`;
    yield warning('pictures-carry-hidden-details', place, message);
  }
}

const inspect = memoizeLongTexts((src): { fault?: string; details?: string[] } => {
  const claimed = splitDataUrl(src);
  if (!claimed) return {};
  const image = decodeImage(claimed.data);
  const fault = faultOf(image, claimed.type);
  return image && !fault ? { details: hiddenDetails(image) } : { fault };
});

function faultOf(image: Image | undefined, claimed: Image['type']): string | undefined {
  if (!image) return `This is not the base64 of a ${IMAGE_NAMES[claimed]} picture. Encode the file again.`;
  if (image.type !== claimed) {
    return `This says ${IMAGE_NAMES[claimed]}, but the picture is a ${IMAGE_NAMES[image.type]}. Start it with "data:${image.type};base64,".`;
  }
  const size = sizeOf(image);
  if (!size) return 'The size of this picture cannot be read: it is cut off or damaged. Encode the file again.';
  if (image.bytes.length > LIMITS.screenshotBytes) {
    const mebibytes = (Math.ceil((image.bytes.length / MIB) * 10) / 10).toFixed(1);
    return `This picture has ${mebibytes} MiB, and the limit is 2. Scale it down, or save it as JPEG or WebP.`;
  }
  if (Math.max(size.width, size.height) <= LIMITS.imageSide) return undefined;
  return `This picture is ${size.width} × ${size.height} px. Scale it down to ${LIMITS.imageSide} px a side.`;
}

function* checkHotspotArea(hotspot: Hotspot) {
  const sides = [
    { start: 'x', length: 'w', edge: 'right' },
    { start: 'y', length: 'h', edge: 'bottom' },
  ] as const;
  const empty = sides.find(({ length }) => hotspot[length] === 0 && isSound(hotspot, length));
  if (empty) {
    const message = `This hotspot has no area to tap. Make "${empty.length}" more than 0.`;
    yield error(CODE, at(hotspot, empty.length), message);
  }
  for (const { start, length, edge } of sides) {
    if (!isSound(hotspot, start, length) || hotspot[start] + hotspot[length] <= 100 + ROUNDING) continue;
    const message = `This hotspot passes the ${edge} edge: "${start}" ${hotspot[start]} and "${length}" ${hotspot[length]} make over 100%.`;
    yield error(CODE, at(hotspot, length), message);
  }
}
