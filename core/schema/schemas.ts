// Building these takes longer than checking a small file, and a valid file needs only the validators.

import type { FileKind } from '../base/protocol.ts';
import type { Schema } from './builders.ts';
import { Feedback } from './feedback.ts';
import { Review } from './review.ts';

export function schemaOf(kind: FileKind): Schema {
  return { review: Review, feedback: Feedback }[kind] as Schema;
}
