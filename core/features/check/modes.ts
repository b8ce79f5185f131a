// The forms of `verdict check` in which the caller names every file.

import { LIMITS } from '../../base/limits.ts';
import { inReadingOrder, type Problem } from '../../base/problem.ts';
import type { FileKind } from '../../base/protocol.ts';
import { quote } from '../../base/text/words.ts';
import type { AnyDocument, FeedbackDocument, ReviewDocument } from '../../document/document.ts';
import { at, atOrAbsent } from '../../document/place.ts';
import type { Workspace } from '../../document/workspace.ts';
import { isSettled } from '../../meaning/chains/open-points.ts';
import type { Past, Round } from '../../meaning/chains/round.ts';
import { error, related, toProblems } from '../../rules/findings.ts';
import { tooManyRounds } from '../../rules/rounds/links.ts';
import { checkCopies, checkFeedback, checkReview } from './documents.ts';

interface Mode {
  usage: string;
  /** The kind of each file, or undefined when the mode does not take that many. */
  kinds(count: number): FileKind[] | undefined;
  check(workspace: Workspace, documents: never): Problem[];
}

const reviewAndFeedback = (least: number) => (count: number) =>
  count >= least
    ? Array.from({ length: count }, (_, index): FileKind => (index === 0 ? 'review' : 'feedback'))
    : undefined;
const exactly =
  (kinds: FileKind[], least = kinds.length) =>
  (count: number) =>
    count >= least && count <= kinds.length ? kinds.slice(0, count) : undefined;

/** A file that is only consulted is not judged, unless it cannot be read at all. */
const ifUnreadable = (document: AnyDocument | undefined) => (document?.readable === false ? document.problems : []);
const among = (files: readonly FeedbackDocument[]) => (id: string) =>
  files.filter(({ value }) => value.review.id === id);

export const MODES = {
  review: {
    usage: 'REVIEW',
    kinds: exactly(['review']),
    check: (workspace, [review]: [ReviewDocument]) => checkReview(workspace, review),
  },
  feedback: {
    usage: 'FEEDBACK [REVIEW]',
    kinds: exactly(['feedback', 'review'], 1),
    check: (workspace, [feedback, review]: [FeedbackDocument, ReviewDocument?]) => [
      ...checkFeedback(workspace, feedback, review, true),
      ...ifUnreadable(review),
    ],
  },
  pair: {
    usage: 'REVIEW FEEDBACK',
    kinds: exactly(['review', 'feedback']),
    check: (workspace, [review, feedback]: [ReviewDocument, FeedbackDocument]) => [
      ...checkReview(workspace, review, { isFinished: () => isSettled(workspace, review, [feedback]) }),
      ...checkFeedback(workspace, feedback, review, true),
    ],
  },
  history: {
    usage: 'REVIEW FEEDBACK…',
    kinds: reviewAndFeedback(2),
    check: (workspace, [review, ...files]: [ReviewDocument, ...FeedbackDocument[]]) => [
      ...checkReview(workspace, review, { quotable: among(files) }),
      ...files.flatMap(ifUnreadable),
    ],
  },
  followup: {
    usage: 'NEXT REVIEW FEEDBACK',
    kinds: exactly(['review', 'review', 'feedback']),
    check: (workspace, [next, review, feedback]: [ReviewDocument, ReviewDocument, FeedbackDocument]) => [
      ...ownId(next, [review], 'next-review-has-its-own-id'),
      ...checkReview(workspace, next, {
        past: { rounds: [{ review, feedback }], reach: 'partial' },
        quotable: among([feedback]),
      }),
      ...ifUnreadable(review),
      ...checkFeedback(workspace, feedback, review),
    ],
  },
  rounds: {
    usage: 'CURRENT (REVIEW FEEDBACK)…, oldest first',
    kinds: (count) =>
      count % 2
        ? Array.from({ length: count }, (_, index) => (index > 0 && index % 2 === 0 ? 'feedback' : 'review'))
        : undefined,
    check(workspace, [current, ...rest]: [ReviewDocument, ...AnyDocument[]]) {
      const pairs = rest.flatMap((review, index) =>
        review.kind === 'review' ? [{ review, feedback: rest[index + 1] as FeedbackDocument }] : [],
      );
      return checkGivenRounds(workspace, [...pairs, { review: current }]);
    },
  },
  copies: {
    usage: 'REVIEW FEEDBACK FEEDBACK…',
    kinds: reviewAndFeedback(3),
    check: (workspace, [review, ...files]: [ReviewDocument, ...FeedbackDocument[]]) => [
      ...checkReview(workspace, review, { isFinished: () => isSettled(workspace, review, files) }),
      ...files.flatMap((feedback) => checkFeedback(workspace, feedback, review)),
      ...checkCopies(review, files),
    ],
  },
} satisfies Record<string, Mode>;

export type ModeName = keyof typeof MODES;

/** `documents` must have been read as the kinds that the mode asks for. */
export function checkInMode(workspace: Workspace, mode: ModeName, documents: readonly AnyDocument[]): Problem[] {
  return inReadingOrder(MODES[mode].check(workspace, documents as never));
}

function checkGivenRounds(workspace: Workspace, rounds: Round[]): Problem[] {
  const quotable = among(rounds.flatMap((round) => round.feedback ?? []));
  let reach: Past['reach'] = 'whole';
  return rounds.flatMap(({ review, feedback }, index) => {
    const earlier = rounds.slice(0, index);
    const link = linkProblems(review, earlier);
    if (link.length > 0 && index === 0) reach = 'broken';
    // If the rounds are given in the wrong order, this one is not compared with the one given before it.
    const isMisplaced =
      link.length > 0 &&
      rounds.some((round) => round.review.value.id === review.value.continues && round !== earlier.at(-1));
    const past: Past = isMisplaced ? { rounds: [], reach: 'broken' } : { rounds: earlier, reach };
    if (!review.readable) reach = 'broken';
    return [
      ...ownId(
        review,
        earlier.map((round) => round.review),
        'each-round-has-its-own-id',
      ),
      ...link,
      ...checkReview(workspace, review, { past, quotable, isFinished: () => feedback !== undefined }),
      ...(feedback ? checkFeedback(workspace, feedback, review) : []),
    ];
  });
}

function linkProblems(document: ReviewDocument, earlier: Round[]): Problem[] {
  const { continues } = document.value;
  const before = earlier.at(-1)?.review;
  const place = atOrAbsent(document.value, 'continues');
  if (!document.readable || (before && (!before.readable || !before.value.id))) return [];
  if (earlier.length === LIMITS.earlierRounds + 1) return toProblems(document, [tooManyRounds(document)]);
  if (continues === before?.value.id) return [];
  const message = !before
    ? `This continues ${quote(continues ?? '')}, which is not given before it. Name every round, oldest first.`
    : `The round given before this one is ${quote(before.value.id)}. Set "continues" to that, or name the rounds oldest first.`;
  return toProblems(document, [error('each-round-continues-the-one-before', place, message)]);
}

function ownId(
  document: ReviewDocument,
  earlier: ReviewDocument[],
  code: 'each-round-has-its-own-id' | 'next-review-has-its-own-id',
) {
  const twin = earlier.find((other) => other.readable && other.value.id === document.value.id);
  if (!twin || !document.readable) return [];
  const message =
    'An earlier round has this id too, so their feedback could not be told apart. Give each round its own.';
  const extras = { related: [related(twin, at(twin.value, 'id'), 'The earlier round.')] };
  return toProblems(document, [error(code, at(document.value, 'id'), message, extras)]);
}
