// Feedback repeats only the title of each question. What else a question said when it was answered is recorded apart,
// so that the feedback stays plain protocol.

import { isRecord, own } from '../../base/collections.ts';
import type { Feedback, Review } from '../../schema/types.ts';
import type { AnswerKey } from './answer-keys.ts';
import { answerKeysIn } from './answer-keys.ts';
import type { Draft } from './draft.ts';
import { answersIn } from './from-feedback.ts';
import type { Wording } from './wording.ts';
import { wordingOf } from './wording.ts';

/** By answer key. */
export type RecordedWordings = Record<string, Pick<Wording, 'wordingHash' | 'detail' | 'hasTwin'>>;

/** Of the answers that the draft has. */
export function recordOf({ answers, asked }: Draft): RecordedWordings {
  const entries = answerKeysIn(answers).flatMap((key) => {
    const wording = own(asked, key);
    return wording
      ? [[key, { wordingHash: wording.wordingHash, detail: wording.detail, hasTwin: wording.hasTwin }]]
      : [];
  });
  return Object.fromEntries(entries);
}

/** In place of a record that cannot be read. It fits no wording, so each answer has to be confirmed. */
export function unknownWordings(feedback: Feedback): RecordedWordings {
  return Object.fromEntries(answerKeysIn(answersIn(feedback)).map((key) => [key, { wordingHash: 'unknown' }]));
}

export function isRecordedWordings(value: unknown): value is RecordedWordings {
  const isEntry = (entry: unknown) =>
    isRecord(entry) && typeof entry.wordingHash === 'string' && typeof (entry.detail ?? '') === 'string';
  return isRecord(value) && Object.values(value).every(isEntry);
}

/** The answers whose question the review now words differently. One to a question that is gone has its own error. */
export function changedAnswers(review: Review, feedback: Feedback, recorded: RecordedWordings): AnswerKey[] {
  const answers = answersIn(feedback);
  return answerKeysIn(answers).filter((key) => {
    const was = own(recorded, key);
    const now = was && wordingOf(review, answers, key);
    return now && now.wordingHash !== was.wordingHash;
  });
}
