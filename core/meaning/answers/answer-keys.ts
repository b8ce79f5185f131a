// An answer is all that the reviewer said to one question. It goes stale, and is confirmed or discarded, as a whole.
// Its key is its kind and the id of what it is about, such as "item:logs".
import { findById, memoize, own } from '../../base/collections.ts';
import type { Review } from '../../schema/types.ts';
import { type Answers, withEntry } from './answers.ts';
import { withoutProposal } from './proposed.ts';

export type AnswerKind = 'item' | 'choice' | 'layer' | 'added' | 'comment' | 'proposal' | 'screenshot';
export type AnswerKey = `${AnswerKind}:${string}`;

export function splitAnswerKey(answerKey: AnswerKey): [kind: AnswerKind, id: string] {
  const colon = answerKey.indexOf(':');
  return [answerKey.slice(0, colon) as AnswerKind, answerKey.slice(colon + 1)];
}

/** The key of the answer to the item, added item or comment that has this id. */
export function answerKeyOfId(answers: Answers, id: string): AnswerKey {
  if (findById(answers.added, id)) return `added:${id}`;
  return findById(answers.comments, id) ? `comment:${id}` : `item:${id}`;
}

export const answerKeysIn = memoize((answers: Answers): readonly AnswerKey[] => {
  const named = (kind: AnswerKind, ids: string[]) => ids.map((id): AnswerKey => `${kind}:${id}`);
  const ids = (entries: { id: string }[]) => entries.map(({ id }) => id);
  return [
    ...new Set([
      ...named('item', [...Object.keys(answers.verdicts), ...Object.keys(answers.notes)]),
      ...[...Object.keys(answers.requests), ...answers.pictures.map(({ on }) => on)].map((id) =>
        answerKeyOfId(answers, id),
      ),
      ...named('choice', Object.keys(answers.choices)),
      ...named('layer', Object.keys(answers.layerVerdicts)),
      ...named('added', ids(answers.added)),
      ...named('comment', ids(answers.comments)),
      ...named('proposal', ids(answers.proposals)),
      ...named('screenshot', ids(answers.pictures.filter(({ screen }) => screen !== undefined))),
    ]),
  ];
});

export function withoutAnswer(review: Review, answers: Answers, answerKey: AnswerKey): Answers {
  const [kind, id] = splitAnswerKey(answerKey);
  const others = <T extends { id: string }>(entries: T[]) => entries.filter((entry) => entry.id !== id);
  const detached = () => ({
    ...answers,
    requests: withEntry(answers.requests, id, undefined),
    pictures: answers.pictures.filter(({ on }) => on !== id),
  });
  switch (kind) {
    case 'item':
      return {
        ...detached(),
        verdicts: withEntry(answers.verdicts, id, undefined),
        notes: withEntry(answers.notes, id, undefined),
      };
    case 'choice':
      return { ...answers, choices: withEntry(answers.choices, id, undefined) };
    case 'layer':
      return { ...answers, layerVerdicts: withEntry(answers.layerVerdicts, id, undefined) };
    case 'added':
      return { ...detached(), added: others(answers.added) };
    case 'comment':
      return { ...detached(), comments: others(answers.comments) };
    case 'proposal':
      return { ...answers, proposals: withoutProposal(review, answers.proposals, id) };
    case 'screenshot':
      return { ...answers, pictures: others(answers.pictures) };
  }
}

/** The verdict and the reviewer's own words in an answer. */
export function saidOn(answers: Answers, answerKey: AnswerKey): { verdict?: string; words: string[] } {
  const [kind, id] = splitAnswerKey(answerKey);
  const find = <T extends { id: string }>(entries: T[]) => findById(entries, id);
  const said = (verdict: string | undefined, ...words: (string | undefined)[]) => ({
    verdict,
    words: words.filter((text): text is string => !!text?.trim()),
  });
  const wishes = Object.values(own(answers.requests, id) ?? {});
  switch (kind) {
    case 'item':
      return said(own(answers.verdicts, id), own(answers.notes, id), ...wishes);
    case 'layer':
      return said(own(answers.layerVerdicts, id)?.verdict, own(answers.layerVerdicts, id)?.note);
    case 'added':
      return said(find(answers.added)?.verdict, find(answers.added)?.body, find(answers.added)?.note, ...wishes);
    case 'comment':
      return said(undefined, find(answers.comments)?.note);
    case 'proposal':
      return said(undefined, find(answers.proposals)?.text, find(answers.proposals)?.why);
    case 'choice':
    case 'screenshot':
      return said(undefined);
  }
}

/** Gives an answer another id, with the requests and pictures that are on it. */
export function withAnswerId(answers: Answers, answerKey: AnswerKey, newId: string): Answers {
  const [kind, id] = splitAnswerKey(answerKey);
  const inRecord = <T>(record: Record<string, T>) =>
    withEntry(withEntry(record, id, undefined), newId, own(record, id));
  const inList = <T extends { id: string }>(entries: T[]) =>
    entries.map((one) => (one.id === id ? { ...one, id: newId } : one));
  const attached = () => ({
    ...answers,
    requests: inRecord(answers.requests),
    pictures: answers.pictures.map((picture) => (picture.on === id ? { ...picture, on: newId } : picture)),
  });
  switch (kind) {
    case 'item':
      return { ...attached(), verdicts: inRecord(answers.verdicts), notes: inRecord(answers.notes) };
    case 'choice':
      return { ...answers, choices: inRecord(answers.choices) };
    case 'layer':
      return { ...answers, layerVerdicts: inRecord(answers.layerVerdicts) };
    case 'added':
      return { ...attached(), added: inList(answers.added) };
    case 'comment':
      return { ...attached(), comments: inList(answers.comments) };
    case 'proposal':
      return { ...answers, proposals: inList(answers.proposals) };
    case 'screenshot':
      return { ...answers, pictures: inList(answers.pictures) };
  }
}
