// The checks that a host builds on, to tell whether a message from the page has the right shape.

import { isRecord, own } from '../../base/collections.ts';
import { noAnswers } from '../../meaning/answers/answers.ts';
import { DRAFT_VERSION } from '../../meaning/answers/draft.ts';

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === 'string';
const flag: Check = (value) => typeof value === 'boolean';
const index: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const records = listOf(isRecord);

function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

function optional(check: Check): Check {
  return (value) => value === undefined || check(value);
}

/** An object with these members and no others. */
function shape(members: Record<string, Check>): Check {
  return (value) =>
    isRecord(value) &&
    Object.keys({ ...members, ...value }).every((key) => own(members, key)?.(own(value, key)) ?? false);
}

/** Only their outline. The answers themselves are checked as feedback, before any file is written. */
const answers = shape(
  Object.fromEntries(Object.entries(noAnswers()).map(([key, none]) => [key, Array.isArray(none) ? records : isRecord])),
);

const draft = shape({
  version: (value) => value === DRAFT_VERSION,
  reviewId: text,
  answers,
  asked: isRecord,
  basedOn: optional(text),
  offersSeen: isRecord,
  unsent: flag,
});

const PARTS = [...Object.keys(noAnswers()), 'asked', 'offersSeen', 'header'];
const entry = shape({
  part: (value) => PARTS.includes(value as string),
  id: text,
  value: () => true,
  newAt: optional(index),
  was: optional(text),
});
const change = shape({
  start: optional(draft),
  entries: listOf(entry),
  sentHash: optional(text),
});

export const shapes = { text, flag, index, optional, listOf, shape, draft, change };
