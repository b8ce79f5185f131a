import { canonical, own, sameJson } from '../../base/collections.ts';
import { UNSET } from '../../base/protocol.ts';
import { hashOf } from '../../base/text/hash.ts';
import type { FeedbackDocument } from '../../document/document.ts';
import type { Feedback, Review } from '../../schema/types.ts';
import { findEntry, itemsById, sectionOf } from '../review.ts';
import { type AnswerKey, answerKeysIn, saidOn } from './answer-keys.ts';
import { type Answers, noAnswers } from './answers.ts';
import { entryText, toneOf } from './derive.ts';
import { type Draft, emptyDraft } from './draft.ts';
import { wordingAsAsked } from './question-index.ts';
import type { RecordedWordings } from './recorded-wording.ts';
import { echoed, isAllowed, targetLabel, verdictLabel, type Wording } from './wording.ts';

const given = (verdict: string) => (verdict === UNSET ? undefined : verdict);

export function answersIn(feedback: Feedback): Answers {
  const answers = noAnswers();
  for (const { itemId, verdict, note } of feedback.responses) {
    if (given(verdict)) answers.verdicts[itemId] = verdict;
    if (note) answers.notes[itemId] = note;
  }
  for (const { sectionId, itemId } of feedback.choices ?? []) if (itemId !== null) answers.choices[sectionId] = itemId;
  for (const { itemId, kind, note } of feedback.requests ?? []) {
    const wishes = own(answers.requests, itemId);
    answers.requests[itemId] = { ...wishes, [kind]: [wishes?.[kind], note].filter(Boolean).join('\n') };
  }
  for (const { id, verdict, note } of feedback.layerVerdicts ?? []) {
    answers.layerVerdicts[id] = { verdict: given(verdict), note: note ?? undefined };
  }
  return {
    ...answers,
    added: (feedback.addedItems ?? []).map((item) => ({
      ...item,
      verdict: given(item.verdict),
      note: item.note ?? undefined,
    })),
    comments: feedback.comments ?? [],
    proposals: feedback.proposals ?? [],
    pictures: (feedback.pictures ?? []).map(({ onTitle: _, ...picture }) => picture),
    respondent: feedback.respondent ?? {},
  };
}

/** Feedback as a draft for `review`. An answer comes out stale if its echo, or its `recorded` wording, differs. */
export function draftFrom(feedback: Feedback, review: Review, recorded: RecordedWordings = {}): Draft {
  const answers = answersIn(feedback);
  const echoes = new Map(echoesIn(feedback, review));
  const asked = answerKeysIn(answers).map((answerKey): [AnswerKey, Wording] => {
    const now = wordingAsAsked(review, answers, answerKey);
    const echo = echoes.get(answerKey);
    const { verdict } = saidOn(answers, answerKey);
    const label = verdict && verdictLabel(feedback.verdictSet, verdict, !!echo?.approval);
    const echoedAs = { title: echo?.title ?? now?.title ?? answerKey, verdictLabel: label, approval: echo?.approval };
    const was = own(recorded, answerKey);
    if (was && was.wordingHash !== now?.wordingHash) {
      const verdictTone = echo?.approval ? undefined : toneOf(feedback.verdictSet, verdict);
      return [answerKey, { ...echoedAs, verdictTone, ...was }];
    }
    const holds = now && echo?.holds !== false && isSameVerdict(verdict, !!now.approval, feedback, review);
    return [answerKey, holds ? now : { ...echoedAs, wordingHash: 'as echoed' }];
  });
  return { ...emptyDraft(review.id), answers, asked: Object.fromEntries(asked) };
}

function isSameVerdict(verdict: string | undefined, isApproval: boolean, feedback: Feedback, review: Review): boolean {
  if (verdict === undefined) return true;
  const [then, now] = [feedback, review].map(({ verdictSet }) =>
    verdictSet.options.find(({ value }) => value === verdict),
  );
  return (
    isAllowed(review, verdict, isApproval) && (isApproval || (then?.label === now?.label && then?.tone === now?.tone))
  );
}

interface Echo {
  title: string;
  holds: boolean;
  approval?: string;
}

function* echoesIn(feedback: Feedback, review: Review): Iterable<[AnswerKey, Echo]> {
  const items = itemsById(review);
  for (const { itemId, title, approval, sectionKind } of feedback.responses) {
    const item = items.get(itemId);
    const holds =
      item?.title === title && sameJson(item.approval, approval) && sectionOf(review, item)?.kind === sectionKind;
    yield [`item:${itemId}`, { title, holds, approval: approval && canonical(approval) }];
  }
  for (const { sectionId, sectionLabel, itemId, title } of feedback.choices ?? []) {
    yield [
      `choice:${sectionId}`,
      { title: `${sectionLabel}: ${title}`, holds: items.get(itemId ?? '')?.title === title },
    ];
  }
  for (const { id, stepId, entryId, entry } of feedback.layerVerdicts ?? []) {
    const found = findEntry(review, `${stepId}/${entryId}`);
    yield [`layer:${id}`, { title: entry, holds: !!found && entryText(found) === entry }];
  }
  for (const comment of feedback.comments ?? []) {
    const holds = echoed(targetLabel(review, comment) ?? '') === comment.label;
    yield [`comment:${comment.id}`, { title: comment.label, holds }];
  }
  for (const { id, label } of feedback.proposals ?? []) yield [`proposal:${id}`, { title: label, holds: true }];
}

/** What a draft keeps in `basedOn`. It is a hash of the value, so that reformatting the file changes nothing. */
export function basisOf(feedback: Feedback): string {
  return hashOf(canonical(feedback));
}

/** Each `basedOn` that means this file. Drafts of version 1 have the hash of its text. */
export function basesOf({ value, source }: FeedbackDocument): string[] {
  return [basisOf(value), hashOf(source.text)];
}
