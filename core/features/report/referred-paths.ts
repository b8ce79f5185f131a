import { entriesOf, stepItems } from '../../meaning/review.ts';
import type { Review } from '../../schema/types.ts';

/** What a review's refs would name if they were paths. Some are free text, and name no file. */
export function referredPaths(review: Review): string[] {
  const steps = stepItems(review).map(({ step }) => step);
  const holders = [
    ...review.items,
    ...[...(review.flow?.parts ?? []), ...steps].flatMap(({ basis }) => basis ?? []),
    ...steps.flatMap(entriesOf).map(({ entry }) => entry),
  ];
  const paths = holders.map(({ ref = '' }) => ref.trim().replace(/(?::\d+(?:[-:]\d+)?|#.*)$/s, ''));
  return [...new Set(paths.filter(Boolean).map((path) => path.replaceAll('\\', '/')))];
}
