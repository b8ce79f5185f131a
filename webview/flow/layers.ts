import type { Layer } from '../../core/schema/types.ts';
import { usePage, usePosition } from '../state/page.ts';

const USUAL: Layer[] = ['ui', 'flow'];

/** The layers that are on: the reviewer's choice, or else the review's. */
export function useLayers(): Layer[] {
  const { review } = usePage();
  return usePosition(({ layers }) => layers) ?? review.flow?.layers?.default ?? USUAL;
}
