import { memoize } from '../../core/base/collections.ts';
import { carriedCommentsIn } from '../../core/features/view/carried-comments.ts';
import type { Page } from './page.ts';

/** The comments of earlier rounds that this one carries, and where they stand. */
export const carriedComments = memoize(({ review, lastGoodView }: Page) =>
  carriedCommentsIn(review, lastGoodView.earlier),
);
