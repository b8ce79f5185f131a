import { decodeImage, type Image, splitDataUrl } from '../../base/images.ts';
import type { Review } from '../../schema/types.ts';

/** A copy of the review in which each screenshot's bytes are replaced. */
export function withScreenshots(review: Review, change: (image: Image) => string): Review {
  if (!review.flow) return review;
  const screens = review.flow.screens.map((screen) => {
    const image = decodeImage(splitDataUrl(screen.image?.src ?? '')?.data ?? '');
    if (!screen.image || !image) return screen;
    return { ...screen, image: { ...screen.image, src: `data:${image.type};base64,${btoa(change(image))}` } };
  });
  return { ...review, flow: { ...review.flow, screens } };
}
