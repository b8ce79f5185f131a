import { splitDataUrl } from '../../core/base/images.ts';
import { LIMITS } from '../../core/base/limits.ts';
import { bytesOf } from '../../core/features/form/obstacles.ts';
import type { Picture } from '../../core/schema/types.ts';

export type Encoded = Pick<Picture, 'type' | 'width' | 'height' | 'data'>;

const LONGEST_SIDE = 1600;

/** Re-encodes a picture, which drops metadata such as its location, device and comments. */
export async function encodePicture(file: Blob): Promise<Encoded> {
  const bitmap = await createImageBitmap(file);
  const longest = Math.max(bitmap.width, bitmap.height);
  // PNG keeps a screenshot's text sharp. A photograph fits only as JPEG, and noise only when smaller.
  for (let scale = Math.min(1, LONGEST_SIDE / longest); ; scale *= 0.8) {
    for (const type of ['image/png', 'image/jpeg']) {
      const picture = draw(bitmap, scale, type);
      if (bytesOf(picture) <= LIMITS.pictureBytes) return picture;
    }
  }
}

function draw(bitmap: ImageBitmap, scale: number, type: string): Encoded {
  const [width = 1, height = 1] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  if (type === 'image/jpeg') {
    context.fillStyle = 'white';
    context.fillRect(0, 0, width, height);
  }
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  const encoded = splitDataUrl(canvas.toDataURL(type, 0.85));
  if (!encoded) throw new Error('The picture could not be drawn.');
  return { ...encoded, width, height };
}
