import { own } from '../../base/collections.ts';
import type { AddedItem, Comment, Feedback, Picture, Proposal, Request } from '../../schema/types.ts';

export type RequestKind = Request['kind'];

export interface AddedAnswer extends Omit<AddedItem, 'verdict' | 'note'> {
  verdict?: string;
  note?: string;
}

/** What a reviewer has said so far, as typed. Echoes, counts and gaps are added when it becomes feedback. */
export interface Answers {
  /** By item id. An item without a verdict has no entry. */
  verdicts: Record<string, string>;
  notes: Record<string, string>;
  /** Section id to the picked item's id. */
  choices: Record<string, string>;
  /** By item id, then by kind, to the request's note, which may be empty. */
  requests: Record<string, Partial<Record<RequestKind, string>>>;
  /** By `<step>/<entry>`. */
  layerVerdicts: Record<string, { verdict?: string; note?: string }>;
  added: AddedAnswer[];
  comments: Comment[];
  proposals: Proposal[];
  pictures: Omit<Picture, 'onTitle'>[];
  respondent: NonNullable<Feedback['respondent']>;
}

export function noAnswers(): Answers {
  return {
    verdicts: {},
    notes: {},
    choices: {},
    requests: {},
    layerVerdicts: {},
    added: [],
    comments: [],
    proposals: [],
    pictures: [],
    respondent: {},
  };
}

/** `record` with `key` set, or without it when `value` is undefined. */
export function withEntry<T>(record: Record<string, T>, key: string, value: T | undefined): Record<string, T> {
  if (own(record, key) === value) return record;
  const { [key]: _, ...others } = record;
  return value === undefined ? others : { ...record, [key]: value };
}

/** What each kind of request asks for. */
export const WISHES = { example: 'an example', explain: 'another explanation' };
