import type { Review } from '../../../core/index.ts';
import type { Path } from '../../../core/toolkit.ts';

export interface Topic {
  purpose: string;
  /** What the checker demands beyond the keys. */
  rules: string[];
  /** Where in the example the shapes are whose keys are listed. */
  shapesAt: Path[];
  /** The keys whose own shapes are left to another topic, or to no agent. */
  leavesOut?: string[];
  /** Without a verdict set, it gets the usual one. */
  example(): Pick<Review, 'title' | 'items'> & Partial<Review>;
}
