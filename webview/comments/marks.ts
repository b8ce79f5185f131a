// Marks on commented words. They are the browser's highlights, so the text's own elements stay as they were drawn.
import type { Spot } from './spots.ts';

export type Mark = 'commented' | 'struck' | 'in-focus';

/** Returns what takes the mark away. */
export function mark({ ranges, element }: Spot, name: Mark): () => void {
  const highlight = CSS.highlights?.get(name) ?? (CSS.highlights && new Highlight());
  CSS.highlights?.set(name, highlight);
  if (highlight && name === 'in-focus') highlight.priority = 1;
  for (const range of ranges) highlight?.add(range);
  element?.setAttribute(`data-${name}`, '');
  return () => {
    for (const range of ranges) highlight?.delete(range);
    element?.removeAttribute(`data-${name}`);
  };
}
