// The changes that the form makes. Each takes answers and returns new ones.
import { own } from '../../base/collections.ts';
import type { Comment, Review } from '../../schema/types.ts';
import { answeredId } from '../review.ts';
import { type AnswerKey, splitAnswerKey } from './answer-keys.ts';
import { type Answers, type RequestKind, withEntry } from './answers.ts';

export interface Judgement {
  verdict?: string;
  note?: string;
}

export function verdictOn(answers: Omit<Answers, 'notes'>, answerKey: AnswerKey): string | undefined {
  return judgementOn({ ...answers, notes: {} }, answerKey).verdict;
}

/** The verdict and note on an item, an added item or a layer entry. */
export function judgementOn(answers: Answers, answerKey: AnswerKey): Judgement {
  const [kind, id] = splitAnswerKey(answerKey);
  if (kind === 'item') return { verdict: own(answers.verdicts, id), note: own(answers.notes, id) };
  const holder = kind === 'layer' ? own(answers.layerVerdicts, id) : answers.added.find((item) => item.id === id);
  return { verdict: holder?.verdict, note: holder?.note };
}

export function withJudgement(answers: Answers, answerKey: AnswerKey, change: Judgement): Answers {
  const [kind, id] = splitAnswerKey(answerKey);
  const changed = { ...judgementOn(answers, answerKey), ...change };
  const [verdict, note] = [changed.verdict, changed.note || undefined];
  if (kind === 'item') {
    return {
      ...answers,
      verdicts: withEntry(answers.verdicts, id, verdict),
      notes: withEntry(answers.notes, id, note),
    };
  }
  if (kind === 'added') return { ...answers, added: patched(answers.added, id, { verdict, note }) };
  const entry = verdict || note ? { verdict, note } : undefined;
  return { ...answers, layerVerdicts: withEntry(answers.layerVerdicts, id, entry) };
}

export function withPick(answers: Answers, sectionId: string, itemId: string | undefined): Answers {
  return { ...answers, choices: withEntry(answers.choices, sectionId, itemId) };
}

/** An undefined `note` withdraws the request. */
export function withRequest(answers: Answers, itemId: string, kind: RequestKind, note: string | undefined): Answers {
  const wishes = withEntry(own(answers.requests, itemId) ?? {}, kind, note);
  const isEmpty = Object.keys(wishes).length === 0;
  return { ...answers, requests: withEntry(answers.requests, itemId, isEmpty ? undefined : wishes) };
}

/** Adds or updates a comment. One with neither words nor a picture is removed. */
export function withComment(answers: Answers, comment: Comment): Answers {
  const isEmpty = comment.note === '' && !answers.pictures.some(({ on }) => on === comment.id);
  if (isEmpty) return { ...answers, comments: answers.comments.filter(({ id }) => id !== comment.id) };
  return withCommentKept(answers, comment);
}

export function withCommentKept(answers: Answers, comment: Comment): Answers {
  const isKnown = answers.comments.some(({ id }) => id === comment.id);
  const comments = isKnown ? patched(answers.comments, comment.id, comment) : [...answers.comments, comment];
  return { ...answers, comments };
}

/** A comment that had nothing but this picture goes with it. */
export function withoutPicture(answers: Answers, id: string): Answers {
  const holder = answers.pictures.find((picture) => picture.id === id)?.on;
  const comment = answers.comments.find((other) => other.id === holder);
  const rest = { ...answers, pictures: answers.pictures.filter((picture) => picture.id !== id) };
  return comment ? withComment(rest, comment) : rest;
}

export function patched<T extends { id: string }>(entries: T[], id: string, change: Partial<T>): T[] {
  return entries.map((entry) => (entry.id === id ? { ...entry, ...change } : entry));
}

/** The first id of this kind that neither the review nor the answers use. */
export function freeId(review: Review, answers: Answers, kind: 'added' | 'comment' | 'proposal' | 'picture'): string {
  const given = [...answers.added, ...answers.comments, ...answers.proposals, ...answers.pictures];
  const taken = new Set([
    ...[...review.items, ...given].map(({ id }) => id),
    ...review.items.flatMap((item) => item.answers ?? []).map(answeredId),
  ]);
  let number = 1;
  while (taken.has(`${kind}-${number}`)) number += 1;
  return `${kind}-${number}`;
}
