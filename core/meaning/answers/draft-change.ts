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
  /** For an entry of a list: the hash of what the form had. Another window may have moved it to another id. */
  was?: string;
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
const entryHashOf = (entry: unknown) => hashOf(canonical({ ...(entry as object), id: undefined }));

export function changeBetween(before: Draft, after: Draft): DraftChange {
  const [was, now] = [partsOf(before), partsOf(after)];
  const entries = (Object.keys(now) as Part[]).flatMap((part) => {
    if (was[part] === now[part]) return [];
    const [old, fresh] = [mapOf(was[part]), mapOf(now[part])];
    const known = (id: string): EntryChange =>
      part in KINDS_OF_LISTS ? { part, id, was: entryHashOf(old.get(id)) } : { part, id };
    const removed = [...old.keys()].filter((id) => !fresh.has(id)).map(known);
    const written = [...fresh].flatMap(([id, value], index): EntryChange | [] => {
      if (old.get(id) === value || sameJson(old.get(id), value)) return [];
      return old.has(id) ? { ...known(id), value } : { part, id, value, newAt: index };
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

export function applyChange(stored: Draft | undefined, { start, sentHash, ...change }: DraftChange): Draft {
  const shown = start && currentDraft(start.reviewId, stored, { draft: start, hashes: [start.basedOn ?? ''] });
  const present = shown ?? stored ?? emptyDraft('');
  const entries = followingMoves(present, change.entries);
  const base = entries.reduce((draft, entry) => makingRoom(draft, entry, entries), present);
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

/** A window may still be typing in an entry that has made room. Its changes go to the entry's new id. */
function followingMoves({ answers }: Draft, change: EntryChange[]): EntryChange[] {
  const moves = new Map<string, string>();
  for (const { part, id, was } of change) {
    if (was === undefined || !(part in KINDS_OF_LISTS)) continue;
    const list = part as keyof typeof KINDS_OF_LISTS;
    const entries: { id: string }[] = answers[list];
    const holder = entries.find((entry) => entry.id === id);
    if (holder && entryHashOf(holder) === was) continue;
    const moved = entries.find((entry) => entryHashOf(entry) === was);
    if (!moved) continue;
    const kind = KINDS_OF_LISTS[list];
    moves.set(`${part} ${id}`, moved.id).set(`asked ${kind}:${id}`, `${kind}:${moved.id}`);
  }
  return change.map((entry) => {
    const id = moves.get(`${entry.part} ${entry.id}`);
    if (id === undefined) return entry;
    const hasId = entry.part !== 'asked' && entry.value !== undefined;
    return { ...entry, id, value: hasId ? { ...(entry.value as object), id } : entry.value };
  });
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
