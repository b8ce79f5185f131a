// Reads the drafts of earlier releases.

import { canonical, isRecord } from '../../base/collections.ts';
import { hashOf } from '../../base/text/hash.ts';
import type { Item, Review } from '../../schema/types.ts';
import { findEntry } from '../review.ts';
import type { AnswerKey } from './answer-keys.ts';
import { saidOn, splitAnswerKey } from './answer-keys.ts';
import type { Answers } from './answers.ts';
import type { Draft } from './draft.ts';
import { DRAFT_VERSION } from './draft.ts';
import { wordingAsAsked } from './question-index.ts';
import type { Wording } from './wording.ts';
import { questionOf } from './wording.ts';

/** Version 1 took fewer of an item's fields as its wording, and called the hash `gist`. */
type DraftV1 = Omit<Draft, 'version' | 'asked' | 'offersSeen'> & {
  version: 1;
  asked: Record<string, Omit<Wording, 'wordingHash'> & { gist: string }>;
};

export type StoredDraft = Draft | DraftV1;

/** False for a value that is damaged, or from a newer Verdict. */
export function isStoredDraft(value: unknown): value is StoredDraft {
  const isKnown = isRecord(value) && (value.version === 1 || value.version === DRAFT_VERSION);
  return isKnown && isRecord(value.answers) && isRecord(value.asked);
}

/** An answer that version 1's hash finds up to date gets today's hash. Any other must be confirmed, as before. */
export function migrateDraft(stored: StoredDraft, review: Review): Draft {
  if (stored.version === DRAFT_VERSION) return stored;
  const { answers } = stored;
  const asked = Object.entries(stored.asked).map(([key, { gist, ...wording }]) => {
    const holds = gist === gistOf(review, answers, key as AnswerKey);
    return [key, holds ? wordingAsAsked(review, answers, key as AnswerKey) : { ...wording, wordingHash: `v1 ${gist}` }];
  });
  return { ...stored, version: DRAFT_VERSION, asked: Object.fromEntries(asked), offersSeen: {} };
}

function gistOf(review: Review, answers: Answers, answerKey: AnswerKey): string | undefined {
  const question = questionOf(review, answers, answerKey, itemHashV1);
  const { verdict } = saidOn(answers, answerKey);
  const option = question?.approval ? undefined : review.verdictSet.options.find(({ value }) => value === verdict);
  const [kind, id] = splitAnswerKey(answerKey);
  const content = kind === 'layer' ? entryContentV1(review, id) : question?.content;
  return question && hashOf(JSON.stringify([review.id, option?.label, option?.tone, content]));
}

function entryContentV1(review: Review, id: string): string | undefined {
  const found = findEntry(review, id);
  return found && canonical([{ ...found.entry, ref: undefined }, found.outcome.label]);
}

function itemHashV1({ title, summary, body, fields, approval, step, affects }: Item): string {
  const outcomes = step?.outcomes.map(({ label, effect, to, because, canNow }) => ({
    label,
    effect,
    to,
    because,
    canNow,
  }));
  const move = step && { goal: step.goal, from: step.from, on: step.on, outcomes };
  return hashOf(canonical({ title, summary, body, fields, approval, move, affects }));
}
