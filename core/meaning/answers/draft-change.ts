// A form tells its host what an edit changed, and never the whole draft. So two windows on one review add to each
// other's answers, and pictures travel only once.

import { byId, canonical, own, sameJson } from '../../base/collections.ts';
import { freeName } from '../../base/text/free-name.ts';
import { hashOf } from '../../base/text/hash.ts';
import type { AnswerKey } from './answer-keys.ts';
import { splitAnswerKey } from './answer-keys.ts';
import type { Answers } from './answers.ts';
import { withEntry } from './answers.ts';
import type { Draft } from './draft.ts';
import { currentDraft, DRAFT_VERSION, emptyDraft, withNewId } from './draft.ts';

type Part = keyof Answers | 'asked' | 'offersSeen' | 'header';

export interface EntryChange {
  part: Part;
  id: string;
  /** Absent when the entry is removed. */
  value?: unknown;
  /** Set if the form had no such entry before: its place among the others. */
  newAt?: number;
}

export interface DraftChange {
  /** What the form showed before the edit, if that was not the stored draft. */
  start?: Draft;
  entries: EntryChange[];
  /** Set if nothing was left unsent: the hash of the answers at that moment. */
  sentHash?: string;
}

const KINDS_OF_LISTS = { added: 'added', comments: 'comment', proposals: 'proposal', pictures: 'screenshot' } as const;

type Entries = Record<string, unknown> | { id: string }[];

function partsOf({ answers, asked, offersSeen, reviewId, basedOn }: Draft): Record<Part, Entries> {
  return { ...answers, asked, offersSeen, header: { reviewId, basedOn } };
}

const mapOf = (entries: Entries) => (Array.isArray(entries) ? byId(entries) : new Map(Object.entries(entries)));
const answersHashOf = ({ answers }: Draft) => hashOf(canonical(answers));

export function changeBetween(before: Draft, after: Draft): DraftChange {
  const [was, now] = [partsOf(before), partsOf(after)];
  const entries = (Object.keys(now) as Part[]).flatMap((part) => {
    if (was[part] === now[part]) return [];
    const [old, fresh] = [mapOf(was[part]), mapOf(now[part])];
    const removed = [...old.keys()].filter((id) => !fresh.has(id)).map((id): EntryChange => ({ part, id }));
    const written = [...fresh].flatMap(([id, value], index): EntryChange | [] => {
      if (old.get(id) === value || sameJson(old.get(id), value)) return [];
      return old.has(id) ? { part, id, value } : { part, id, value, newAt: index };
    });
    return [...removed, ...written];
  });
  // A verdict that is confirmed travels with its new wording, since another window may have stored a different one.
  for (const { id: answerKey } of entries.filter(({ part }) => part === 'asked')) {
    const [kind, id] = splitAnswerKey(answerKey as AnswerKey);
    const part = kind === 'choice' ? 'choices' : 'verdicts';
    const value = kind === 'choice' || kind === 'item' ? own(after.answers[part], id) : undefined;
    if (value !== undefined && value === own(before.answers[part], id)) entries.push({ part, id, value });
  }
  return after.unsent ? { entries } : { entries, sentHash: answersHashOf(after) };
}

export function applyChange(stored: Draft | undefined, { start, entries, sentHash }: DraftChange): Draft {
  const shown = start && currentDraft(start.reviewId, stored, { draft: start, hashes: [start.basedOn ?? ''] });
  const base = entries.reduce((draft, entry) => makingRoom(draft, entry, entries), shown ?? stored ?? emptyDraft(''));
  const parts = partsOf(base);
  for (const entry of entries) {
    if (!keepsStoredWording(base, entry, entries)) parts[entry.part] = withChange(parts[entry.part], entry);
  }
  const { asked, offersSeen, header, ...answers } = parts;
  const draft = { version: DRAFT_VERSION, ...header, answers, asked, offersSeen, unsent: true } as Draft;
  // Answers from another window that the sender had not seen are still unsent.
  return sentHash !== undefined && sentHash === answersHashOf(draft) ? { ...draft, unsent: false } : draft;
}

/** A note from a window that has not seen the stored verdict must not change the wording that the verdict is tied to. */
function keepsStoredWording({ answers }: Draft, entry: EntryChange, change: readonly EntryChange[]): boolean {
  const isConfirmation = entry.value !== undefined && entry.newAt === undefined;
  if (entry.part !== 'asked' || isConfirmation) return false;
  const [kind, id] = splitAnswerKey(entry.id as AnswerKey);
  const setsVerdict = () => change.some((other) => other.part === 'verdicts' && other.id === id);
  return kind === 'item' && own(answers.verdicts, id) !== undefined && !setsVerdict();
}

function withChange(entries: Entries, { id, value, newAt }: EntryChange): Entries {
  if (!Array.isArray(entries)) return withEntry(entries, id, value);
  const index = entries.findIndex((entry) => entry.id === id);
  const written = value === undefined ? [] : [value as { id: string }];
  return index < 0
    ? entries.toSpliced(newAt ?? entries.length, 0, ...written)
    : entries.toSpliced(index, 1, ...written);
}

/** If two windows each added an entry under one id, the stored one takes a higher number, so that both are kept. */
function makingRoom(draft: Draft, { part, id, value, newAt }: EntryChange, change: readonly EntryChange[]): Draft {
  if (newAt === undefined || !(part in KINDS_OF_LISTS)) return draft;
  const list = part as keyof typeof KINDS_OF_LISTS;
  const entries = byId<{ id: string }>(draft.answers[list]);
  if (!entries.has(id) || sameJson(entries.get(id), value)) return draft;
  const free = freeName(id, (name) => entries.has(name) || change.some((entry) => entry.id === name));
  return withNewId(draft, `${KINDS_OF_LISTS[list]}:${id}`, free);
}
