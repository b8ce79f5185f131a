import { canonical } from '../../base/collections.ts';
import { hashOf } from '../../base/text/hash.ts';
import type { Draft } from './draft.ts';

/** Answers that were given elsewhere to a review of this id. The form takes them only if the reviewer says so. */
export interface DraftOffer {
  id: string;
  /** Where they were given, as the reviewer knows the place. */
  from: string;
  draft: Draft;
}

/** All that a host has stored for one review. */
export interface StoredAnswers {
  draft?: Draft;
  offers: DraftOffer[];
}

export function offerOf(from: string, draft: Draft): DraftOffer {
  return { id: hashOf(canonical([from, draft.answers])), from, draft };
}
