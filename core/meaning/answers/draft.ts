import { own } from '../../base/collections.ts';
import type { Review } from '../../schema/types.ts';
import { type AnswerKey, answerKeysIn, splitAnswerKey, withAnswerId, withoutAnswer } from './answer-keys.ts';
import { type Answers, noAnswers, withEntry } from './answers.ts';
import { withOwnBoxNames } from './own-box-names.ts';
import { wordingAsAsked } from './question-index.ts';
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
  /** The offers of other drafts that the reviewer has taken or turned down, by their id. */
  offersSeen: Record<string, boolean>;
  /** Whether it holds anything that the feedback file does not. */
  unsent: boolean;
}

export function emptyDraft(reviewId: string): Draft {
  return { version: DRAFT_VERSION, reviewId, answers: noAnswers(), asked: {}, offersSeen: {}, unsent: false };
}

/** Takes new answers, of which those under `answerKeys` were given to the review as it is now. */
export function answered(draft: Draft, review: Review, answers: Answers, answerKeys: readonly AnswerKey[]): Draft {
  const fresh = new Set(answerKeys);
  const asked = answerKeysIn(answers).flatMap((answerKey) => {
    const wording =
      (fresh.has(answerKey) ? undefined : own(draft.asked, answerKey)) ?? wordingAsAsked(review, answers, answerKey);
    return wording ? [[answerKey, wording] as const] : [];
  });
  return {
    ...draft,
    reviewId: review.id,
    answers: withOwnBoxNames(review, answers),
    asked: Object.fromEntries(asked),
    unsent: true,
  };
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
  /** In another folder, it may answer another review of this id, so the form takes its answers only when asked to. */
  isElsewhere?: boolean;
  hashes: string[];
}

/** Which answers the form shows: unsent ones are never given up for what is on disk. */
export function currentDraft(reviewId: string, stored: Draft | undefined, onDisk: OnDisk | undefined): Draft {
  if (stored && isUnsent(stored)) return stored;
  const written = onDisk?.isElsewhere ? undefined : onDisk?.draft;
  if (stored?.reviewId !== reviewId) return written ?? emptyDraft(reviewId);
  if (stored.basedOn && onDisk?.hashes.includes(stored.basedOn)) return stored;
  // With the feedback gone or unreadable, the draft is the only copy of what was said.
  return written ?? (hasAnswers(stored) ? { ...stored, unsent: true } : stored);
}

function hasAnswers({ answers }: Pick<Draft, 'answers'>): boolean {
  return answerKeysIn(answers).length > 0;
}

/** An empty form says something only if it began from feedback, whose answers it takes back. */
export function isUnsent(draft: Pick<Draft, 'answers' | 'basedOn' | 'unsent'>): boolean {
  return draft.unsent && (hasAnswers(draft) || draft.basedOn !== undefined);
}

/** Gives an answer another id, and keeps the wording that it was given to. */
export function withNewId(draft: Draft, answerKey: AnswerKey, id: string): Draft {
  const [kind] = splitAnswerKey(answerKey);
  const asked = withEntry(
    withEntry<Wording>(draft.asked, answerKey, undefined),
    `${kind}:${id}`,
    own(draft.asked, answerKey),
  );
  return { ...draft, asked, answers: withAnswerId(draft.answers, answerKey, id) };
}
