// A comment on a passage is an added item without a verdict. Its body is the place. Its note is the comment, and any
// suggested wording in a "suggestion" fence, which is empty where the passage is struck out.

import { memoize, own } from '../../base/collections.ts';
import { UNSET } from '../../base/protocol.ts';
import { isBlank, shorten } from '../../base/text/words.ts';
import { type AnswerKey, splitAnswerKey } from './answer-keys.ts';
import type { Answers } from './answers.ts';
import { patched } from './edits.ts';
import { describeLines, describePlace, type Place, placeIn, quotedItemOf, type Subjects, subjectIn } from './places.ts';

export interface Remark {
  comment: string;
  /** The words to put in the passage's place. Empty to strike it. */
  suggestion?: string;
}

export interface PassageComment extends Remark {
  id: string;
  place: Place;
}

interface Added {
  id: string;
  body?: string;
  verdict?: string;
  note?: string | null;
}

const SUGGESTION = /(?:^|\n\n)(`{3,})suggestion\n(?:([\s\S]*)\n)?\1$/;

export function noteOf({ comment, suggestion }: Remark): string {
  if (suggestion === undefined) return comment;
  const runs = `${comment}\n${suggestion}`.match(/`+/g) ?? [];
  const fence = '`'.repeat(runs.reduce((longest, run) => Math.max(longest, run.length + 1), 3));
  return `${comment}\n\n${fence}suggestion\n${suggestion && `${suggestion}\n`}${fence}`;
}

export function remarkIn(note: string): Remark {
  const match = SUGGESTION.exec(note);
  return match ? { comment: note.slice(0, match.index), suggestion: match[2] ?? '' } : { comment: note };
}

/** Undefined for an added item that is no comment on a place. */
export const passageCommentIn = memoize(({ id, body, verdict = UNSET, note }: Added): PassageComment | undefined => {
  const place = verdict === UNSET ? placeIn(body) : undefined;
  if (!place) return undefined;
  return { id, place, ...(place.target ? remarkIn(note ?? '') : { comment: note ?? '' }) };
});

export const passageCommentsIn = memoize((added: readonly Added[]) =>
  added.flatMap((item) => passageCommentIn(item) ?? []),
);

/** A suggestion starts as the passage itself, and says nothing until it is changed. */
export function whatItSays({ place, comment, suggestion }: PassageComment): Remark {
  return { comment: comment.trim(), suggestion: suggestion === place.target?.quote ? undefined : suggestion };
}

export function saysNothing(comment: PassageComment): boolean {
  return isBlank(noteOf(whatItSays(comment)));
}

/** The items whose words have a comment. */
export function commentedItemIds(review: Subjects, { added }: { added: readonly Added[] }): Set<string> {
  const comments = passageCommentsIn(added).filter((comment) => !saysNothing(comment));
  return new Set(comments.flatMap(({ place }) => quotedItemOf(review, place) ?? []));
}

export function withPassageComment(answers: Answers, id: string, place: Place, remark: Remark): Answers {
  const item = { id, title: titleOf(place), body: describePlace(place), note: noteOf(remark) || undefined };
  return { ...answers, added: [...answers.added, item] };
}

/** A comment follows its item to another id, and must not name the old one to whoever reads the feedback. */
export function withPresentId<T extends Added>(review: Subjects, item: T): T {
  const place = passageCommentIn(item)?.place;
  if (!place || place.subject.on === 'brief') return item;
  const now = subjectIn(review, place.subject);
  const hasMoved = now && now.on !== 'brief' && now.id !== place.subject.id;
  return hasMoved ? { ...item, body: describePlace({ ...place, subject: now }) } : item;
}

const LONGEST_IN_TITLE = 100;

function titleOf({ subject, target }: Place): string {
  const { path, from } = target?.lines ?? {};
  // A line of code may be blank, or say nothing by itself.
  const line = path && `${path.slice(path.lastIndexOf('/') + 1)}:${from}`;
  const words = line ?? target?.quote ?? (subject.on === 'brief' ? '' : subject.title);
  const short = shorten(words.replace(/\s+/g, ' ').trim(), LONGEST_IN_TITLE);
  return target ? `Comment on “${short}”` : `Follow up: ${short}`;
}

/** False once the agent has given the comment a title of its own. */
export const isTitleOfComment = (title: string) => /^Comment on “.*”$/.test(title);

/** The added items that have no place on the page but their own card: all except comments on what the review has. */
export function standingAlone<T extends Added>(review: Subjects, added: readonly T[]): T[] {
  return added.filter((item) => {
    const comment = passageCommentIn(item);
    return !comment || !subjectIn(review, comment.place.subject);
  });
}

/** The copy of an item's note that makes the next round carry it. */
export function followUpOn(review: Subjects, { added }: Pick<Answers, 'added'>, itemId: string) {
  return passageCommentsIn(added).find(({ place }) => {
    const subject = place.target ? undefined : subjectIn(review, place.subject);
    return subject?.on === 'item' && subject.id === itemId;
  });
}

/** Keeps a follow-up the same as the note that it is a copy of. */
export function withFollowedNote(review: Subjects, answers: Answers, answerKey: AnswerKey): Answers {
  const [kind, itemId] = splitAnswerKey(answerKey);
  const followUp = kind === 'item' && followUpOn(review, answers, itemId);
  if (!followUp) return answers;
  return { ...answers, added: patched(answers.added, followUp.id, { note: own(answers.notes, itemId) }) };
}

export function labelOfComment({ place, suggestion }: PassageComment): string {
  if (!place.target) return 'Follow up';
  return suggestion === undefined ? 'Comment' : isBlank(suggestion) ? 'Struck out' : 'Suggestion';
}

/** What the reviewer did, to follow "The reviewer". */
export function describePassageComment({ place, suggestion }: PassageComment, quoted = (text: string) => `“${text}”`) {
  const { subject, target } = place;
  const where = subject.on === 'brief' ? 'the brief' : quoted(subject.title);
  if (!target) return `asked to follow up on ${where}`;
  const noun = target.box ? 'the box ' : target.element ? 'the element ' : '';
  const { quote, lines } = target;
  const inCode = lines && `${lines.side === 'old' ? 'former ' : ''}${describeLines(lines)} of ${lines.path}`;
  const words = inCode ? `${inCode}, ${quoted(quote)}` : `${noun}${quoted(quote)} in ${where}`;
  if (suggestion === undefined) return `commented on ${words}`;
  return isBlank(suggestion) ? `struck out ${words}` : `suggested ${quoted(suggestion)} for ${words}`;
}
