// What a reviewer does to the comments on lines where there is no form, as in an editor's diff view.

import { own } from '../../base/collections.ts';
import { Failure } from '../../base/failure.ts';
import { isBlank } from '../../base/text/words.ts';
import { type AnswerKey, withoutAnswer } from '../../meaning/answers/answer-keys.ts';
import type { Answers } from '../../meaning/answers/answers.ts';
import { answered, type Draft } from '../../meaning/answers/draft.ts';
import { freeId, withJudgement } from '../../meaning/answers/edits.ts';
import { lineTarget } from '../../meaning/answers/line-targets.ts';
import { passageCommentIn, remarkIn, withPassageComment } from '../../meaning/answers/passages.ts';
import { describePlace, type LineRange, placeAsNamedIn, subjectOf } from '../../meaning/answers/places.ts';
import { changeOf, type KeptChange, linesOf } from '../../meaning/change.ts';
import { AGREE } from '../../meaning/plan.ts';
import type { Review } from '../../schema/types.ts';
import { withLinesFollowed } from './line-comments.ts';
import { withFollowingMarks } from './plan-answers.ts';

/** Words of this round as they were shown: a comment with its `quote`, or a reply to the item that carries one. */
export interface OwnWords {
  id: string;
  quote?: string;
  note: string;
}

export type ThreadEdit =
  /** `text` is the side of the file that the reviewer had before them, which the round may no longer have. */
  | { kind: 'add'; lines: LineRange; text: string; note: string }
  /** A blank `note` removes them. */
  | { kind: 'write'; words: OwnWords; note: string }
  | { kind: 'settle'; id: string; isSettled: boolean };

/** Words that are there already change nothing, since a double click hands them in twice. */
export function withThreadEdit(draft: Draft, review: Review, kept: KeptChange, edit: ThreadEdit): Draft {
  const { answers, given } = withFollowingMarks(review, draft.answers, edited(draft.answers, review, kept, edit));
  const confirms: AnswerKey[] = edit.kind === 'settle' ? [`item:${edit.id}`] : [];
  return withLinesFollowed(answered(draft, review, answers, [...confirms, ...given]), review, kept);
}

function edited(answers: Answers, review: Review, kept: KeptChange, edit: ThreadEdit): Answers {
  switch (edit.kind) {
    case 'add':
      return withNewComment(answers, review, kept, edit);
    case 'settle':
      return withJudgement(answers, carriedKey(review, edit.id), { verdict: edit.isSettled ? AGREE : undefined });
    case 'write':
      return (edit.words.quote === undefined ? withReply : withRewritten)(answers, review, edit.words, edit.note);
  }
}

function withNewComment(answers: Answers, review: Review, kept: KeptChange, edit: ThreadEdit & { kind: 'add' }) {
  const { lines, text, note } = edit;
  const part = kept.parts.find(({ paths }) => paths.includes(lines.path));
  const code = linesOf(text);
  if (!part) throw new Failure('request', `${lines.path} is no longer a part of this change.`);
  if (lines.from > code.length) throw new Failure('request', `This side of ${lines.path} has no line ${lines.from}.`);
  const target = lineTarget({ ...lines, to: Math.min(lines.to, code.length) }, code);
  const place = placeAsNamedIn(review, { subject: subjectOf(part), target });
  const isThere = answers.added.some((item) => item.body === describePlace(place) && item.note === note);
  return isThere ? answers : withPassageComment(answers, freeId(review, answers, 'added'), place, remarkIn(note));
}

const changedElsewhere = () => new Failure('request', 'This comment was changed or removed elsewhere meanwhile.');

function withRewritten(answers: Answers, review: Review, { id, quote, note: was }: OwnWords, note: string): Answers {
  const onQuote = answers.added.filter((item) => passageCommentIn(item)?.place.target?.quote === quote);
  if (onQuote.some((item) => item.id === id && item.note === note)) return answers;
  // Its id passes to another comment when two windows have each given it to one.
  const same = onQuote.filter((item) => (item.note ?? '') === was);
  const comment = same.find((item) => item.id === id) ?? same[0];
  if (!comment) throw changedElsewhere();
  const answerKey: AnswerKey = `added:${comment.id}`;
  return isBlank(note) ? withoutAnswer(review, answers, answerKey) : withJudgement(answers, answerKey, { note });
}

function withReply(answers: Answers, review: Review, { id, note: was }: OwnWords, note: string): Answers {
  const present = own(answers.notes, id) ?? '';
  if (present !== note && present.trim() !== was.trim()) throw changedElsewhere();
  return withJudgement(answers, carriedKey(review, id), { note: isBlank(note) ? undefined : note });
}

function carriedKey(review: Review, id: string): AnswerKey {
  if (changeOf(review)?.remarks.some((item) => item.id === id)) return `item:${id}`;
  throw new Failure('request', 'This round no longer carries that comment.');
}
