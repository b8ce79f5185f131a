import { own } from '../../base/collections.ts';
import type { Review } from '../../schema/types.ts';
import { type AnswerKey, answerKeysIn, withoutAnswer } from './answer-keys.ts';
import { type Answers, noAnswers } from './answers.ts';
import type { Wordings } from './wording.ts';
import { type Wording, wordingOf } from './wording.ts';

export const DRAFT_VERSION = 2;

/** Answers, with the questions as they stood, so that a reworded review can never borrow one. */
export interface Draft {
  version: typeof DRAFT_VERSION;
  reviewId: string;
  answers: Answers;
  asked: Wordings;
  /** The hash of the feedback file that this began from, or was last sent to. */
  basedOn?: string;
  /** Whether it holds anything that the feedback file does not. */
  unsent: boolean;
}

export function emptyDraft(reviewId: string): Draft {
  return { version: DRAFT_VERSION, reviewId, answers: noAnswers(), asked: {}, unsent: false };
}

/** Takes new answers, of which those under `answerKeys` were given to the review as it is now. */
export function answered(draft: Draft, review: Review, answers: Answers, answerKeys: readonly AnswerKey[]): Draft {
  const fresh = new Set(answerKeys);
  const asked = answerKeysIn(answers).flatMap((answerKey) => {
    const wording =
      (fresh.has(answerKey) ? undefined : own(draft.asked, answerKey)) ?? wordingOf(review, answers, answerKey);
    return wording ? [[answerKey, wording] as const] : [];
  });
  return { ...draft, reviewId: review.id, answers, asked: Object.fromEntries(asked), unsent: true };
}

export interface StaleAnswer {
  answerKey: AnswerKey;
  was: Wording | undefined;
  /** Undefined when the review no longer asks this. */
  now: Wording | undefined;
}

export function staleAnswers({ answers, asked }: Draft, review: Review): StaleAnswer[] {
  return answerKeysIn(answers)
    .map((answerKey) => ({ answerKey, was: own(asked, answerKey), now: wordingOf(review, answers, answerKey) }))
    .filter(({ was, now }) => !was || !now || !meansTheSame(was, now));
}

function meansTheSame(was: Wording, now: Wording): boolean {
  const isSameVerdict = was.verdictLabel === now.verdictLabel && was.verdictTone === now.verdictTone;
  return was.wordingHash === now.wordingHash && isSameVerdict;
}

/** The draft without its stale answers: what may be sent. */
export function confirmed(draft: Draft, review: Review): Draft {
  const stale = staleAnswers(draft, review);
  if (stale.length === 0) return draft;
  return {
    ...draft,
    answers: stale.reduce((rest, { answerKey }) => withoutAnswer(review, rest, answerKey), draft.answers),
  };
}

/** The feedback on disk: its answers if they can be read, and the hashes of it and of its copies. */
export interface OnDisk {
  draft?: Draft;
  hashes: string[];
}

/** Which answers the form shows: unsent ones are never given up for what is on disk. */
export function currentDraft(reviewId: string, stored: Draft | undefined, onDisk: OnDisk | undefined): Draft {
  if (stored?.unsent) return stored;
  if (stored?.reviewId !== reviewId) return onDisk?.draft ?? emptyDraft(reviewId);
  if (stored.basedOn && onDisk?.hashes.includes(stored.basedOn)) return stored;
  // With the feedback gone or unreadable, the draft is the only copy of what was said.
  return onDisk?.draft ?? { ...stored, unsent: answerKeysIn(stored.answers).length > 0 };
}
