// The page shows text that anyone may have written, so what comes from it is checked before it is used.

import type { FromPage } from '../../core/messages.ts';
import { DRAFT_VERSION, noAnswers } from '../../core/messages.ts';
import { isRecord, own } from '../../core/toolkit.ts';

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === 'string';
const flag: Check = (value) => typeof value === 'boolean';
const index: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const records: Check = (value) => Array.isArray(value) && value.every(isRecord);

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
});
const change = shape({
  start: optional(draft),
  entries: (value) => Array.isArray(value) && value.every(entry),
  sentHash: optional(text),
});

const MEMBERS: { [Message in FromPage as Message['type']]: Record<Exclude<keyof Message, 'type'>, Check> } = {
  ready: {},
  draft: { uri: text, change },
  send: { uri: text, draft, asPage: optional(flag) },
  showSource: { uri: text, pointer: text, line: optional(index), keepsFocus: optional(flag) },
  showLatest: { uri: text },
  readCode: { uri: text, ref: text, request: index },
  openRef: { uri: text, ref: text },
};

export function isFromPage(message: unknown): message is FromPage {
  const members = isRecord(message) && own<Record<string, Check>>(MEMBERS, String(message.type));
  return !!members && shape({ type: text, ...members })(message);
}
