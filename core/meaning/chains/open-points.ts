import { byId } from '../../base/collections.ts';
import type { FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import type { Workspace } from '../../document/workspace.ts';
import type { Feedback, Item, Review } from '../../schema/types.ts';
import type { AnsweredRound, Statement } from '../answers/statements.ts';
import { statementsIn } from '../answers/statements.ts';
import { answeredId } from '../review.ts';
import { isAnswerTo } from './round.ts';
import { answeredRound } from './wording-record.ts';

/** Something that the reviewer said, or left unsaid, which the next round must take up. */
export type OpenPoint = Exclude<Statement, { kind: 'picture' }>;

/** Recounted from the answers, so that an edited `gaps` hides nothing. */
export function openPoints(round: AnsweredRound): OpenPoint[] {
  return statementsIn(round).filter((point): point is OpenPoint => point.standing !== 'settled');
}

/** For each answer of the round before, the items of `next` that carry it: by its id, or by quoting it. */
export function carriersIn(next: Review, before: Feedback): Map<string, Item[]> {
  const answers = [
    ...before.responses.map(({ itemId, title }) => ({ id: itemId, title })),
    ...(before.addedItems ?? []),
  ];
  const known = byId(answers);
  const carriers = new Map<string, Item[]>();
  for (const item of next.items) {
    const quotes = (item.affects ?? [])
      .map(({ decision }) => decision)
      .filter(({ review }) => review === before.review.id);
    // A quote with a slip in its id is an error already, and its title still says what it means.
    const quoted = quotes.map(
      ({ itemId, title }) => (known.get(itemId) ?? answers.find((answer) => answer.title === title))?.id,
    );
    for (const id of new Set([item.id, ...quoted])) {
      if (id !== undefined && known.has(id)) carriers.set(id, [...(carriers.get(id) ?? []), item]);
    }
  }
  return carriers;
}

/** The open points of a round that the next one does not take up. */
export function droppedPoints(round: AnsweredRound, next: Review): OpenPoint[] {
  const carriers = carriersIn(next, round.feedback);
  const answered = new Set(next.items.flatMap((item) => item.answers ?? []).map(answeredId));
  return openPoints(round).filter((point) => {
    // An unpicked choice is carried through its options. Where none of them is open, see `droppedChoices`.
    if (point.kind === 'choice') return false;
    return 'itemId' in point ? !carriers.has(point.itemId) : !answered.has(point.id);
  });
}

/** Answered, with nothing left for a next round. */
export function isSettled(workspace: Workspace, review: ReviewDocument, files: readonly FeedbackDocument[]): boolean {
  const settles = (feedback: FeedbackDocument) =>
    isAnswerTo(feedback, review) && openPoints(answeredRound(workspace, review, feedback)).length === 0;
  return files.length > 0 && files.every(settles);
}
