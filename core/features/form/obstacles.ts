// What the reviewer must finish before sending. The offline page has no checker, so this list must be complete.

import { groupBy, own } from '../../base/collections.ts';
import { LIMITS, MIB } from '../../base/limits.ts';
import { count, isBlank, lengthOf } from '../../base/text/words.ts';
import { type AnswerKey, answerKeyOfId } from '../../meaning/answers/answer-keys.ts';
import type { Answers } from '../../meaning/answers/answers.ts';
import { hasExpired } from '../../meaning/answers/approvals.ts';
import { addedBoxLabel, labelLimitOf } from '../../meaning/answers/proposed.ts';
import { targetLabel } from '../../meaning/answers/wording.ts';
import { findDiagram } from '../../meaning/diagrams/user-flow.ts';
import { faultsOfChanges } from '../../rules/feedback/additions.ts';
import type { Proposal, Review } from '../../schema/types.ts';

export interface Obstacle {
  /** Absent where it is about the answers as a whole. */
  answerKey?: AnswerKey;
  message: string;
}

export function obstaclesIn(review: Review, answers: Answers, now: number): Obstacle[] {
  return [
    ...lateApprovals(review, answers, now),
    ...halfAnswers(answers),
    ...longTexts(answers),
    ...proposalObstacles(review, answers),
    ...pictureObstacles(answers.pictures),
  ];
}

function* lateApprovals(review: Review, answers: Answers, now: number): Iterable<Obstacle> {
  for (const { id, approval } of review.items) {
    if (approval && own(answers.verdicts, id) === 'approve' && hasExpired(approval, now)) {
      yield {
        answerKey: `item:${id}`,
        message: 'This request has expired, so it cannot be approved. Clear your answer.',
      };
    }
  }
}

export function* halfAnswers({ layerVerdicts, comments, pictures }: Answers): Iterable<Obstacle> {
  for (const [id, { verdict, note }] of Object.entries(layerVerdicts)) {
    if (verdict === undefined && !isBlank(note)) {
      yield {
        answerKey: `layer:${id}`,
        message: 'This note can be sent only with a verdict. Give one, or clear the note.',
      };
    }
  }
  for (const { id, note } of comments) {
    if (isBlank(note) && pictures.some(({ on }) => on === id)) {
      yield {
        answerKey: `comment:${id}`,
        message: 'This comment has a picture and no words. Say what the picture shows.',
      };
    }
  }
}

function* longTexts(answers: Answers): Iterable<Obstacle> {
  function* check(answerKey: AnswerKey | undefined, noun: string, text = '', limit: number = LIMITS.note) {
    const excess = lengthOf(text.trim()) - limit;
    if (excess > 0) yield { answerKey, message: `The ${noun} is ${count(excess, 'character')} too long. Shorten it.` };
  }
  for (const [id, note] of Object.entries(answers.notes)) yield* check(`item:${id}`, 'note', note);
  for (const [id, { note }] of Object.entries(answers.layerVerdicts)) yield* check(`layer:${id}`, 'note', note);
  for (const [id, wishes] of Object.entries(answers.requests)) {
    for (const note of Object.values(wishes)) yield* check(answerKeyOfId(answers, id), 'request', note);
  }
  for (const { id, title, body, note } of answers.added) {
    yield* check(`added:${id}`, 'title', title, LIMITS.title);
    yield* check(`added:${id}`, 'detail', body);
    yield* check(`added:${id}`, 'note', note);
  }
  for (const { id, note } of answers.comments) yield* check(`comment:${id}`, 'comment', note);
  for (const proposal of answers.proposals) {
    yield* check(`proposal:${proposal.id}`, 'label', proposal.text, labelLimitOf(proposal));
    yield* check(`proposal:${proposal.id}`, 'reason', proposal.why);
  }
  yield* check(undefined, 'name', answers.respondent.name, LIMITS.name);
  yield* check(undefined, 'role', answers.respondent.role, LIMITS.name);
}

export function* proposalObstacles(review: Review, { proposals }: Pick<Answers, 'proposals'>): Iterable<Obstacle> {
  if (proposals.length > LIMITS.proposals) {
    yield { message: `Feedback holds at most ${LIMITS.proposals} proposed changes.` };
  }
  for (const [id, changes] of groupBy(proposals, ({ diagram }) => diagram)) {
    const diagram = findDiagram(review, id);
    for (const { change, key, message } of diagram ? faultsOfChanges(diagram, changes) : []) {
      const answerKey: AnswerKey = `proposal:${change.id}`;
      if (key !== 'text') yield { answerKey, message: forReviewer(message, review, id, changes) };
      // A label that is too long is among the long texts.
      else if (isBlank(change.text)) yield { answerKey, message: 'Write the label, or withdraw this change.' };
    }
  }
}

/** The checker's message names boxes by id, and ends with advice for whoever edits the file. */
function forReviewer(message: string, review: Review, diagram: string, changes: readonly Proposal[]): string {
  const written = findDiagram(review, diagram);
  const labelOf = (node: string) =>
    targetLabel(review, { diagram, node }) ?? (written && addedBoxLabel(written, changes, node));
  const fault = message
    .replace(/(?<=\.) [^.]*\.$/, '')
    .replace(/"([^"]*)"/g, (quoted, id) => (labelOf(id) ? `“${labelOf(id)}”` : quoted));
  return `${fault} Withdraw the change, or ask for it in a comment.`;
}

export function bytesOf({ data }: { data: string }): number {
  return Math.floor((data.length * 3) / 4) - (data.slice(-2).match(/=/g)?.length ?? 0);
}

export function* pictureObstacles(pictures: Answers['pictures']): Iterable<Obstacle> {
  const bytes = pictures.reduce((sum, picture) => sum + bytesOf(picture), 0);
  if (pictures.length > LIMITS.pictures) {
    yield { message: `Feedback holds at most ${LIMITS.pictures} pictures. Remove one first.` };
  } else if (bytes > LIMITS.allPictureBytes) {
    yield { message: `Feedback holds at most ${LIMITS.allPictureBytes / MIB} MiB of pictures. Remove one first.` };
  }
}
