import { own } from '../base/collections.ts';
import { nearest } from '../base/text/nearest.ts';

/** What other formats call our keys. An author who has not seen the schema writes these. */
const OTHER_NAMES: Record<string, string[]> = {
  nodes: ['participants', 'actors', 'boxes', 'tables', 'entities'],
  edges: ['messages', 'arrows', 'relationships', 'relations', 'connections', 'links'],
  blocks: ['components', 'elements'],
  label: ['name', 'text', 'title', 'message'],
  kind: ['type'],
  type: ['kind'],
  from: ['source'],
  to: ['target'],
};

/** Which of `keys` an unknown one stands for, as a typo or as another word for the same. */
export function keyMeantBy(written: string, keys: Iterable<string>): string | undefined {
  const known = [...keys];
  return known.find((key) => own(OTHER_NAMES, key)?.includes(written)) ?? nearest(written, known);
}
