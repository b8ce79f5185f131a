// Checks of feedback that do not need its review.

import { decodeImage, IMAGE_NAMES } from '../../base/images.ts';
import { LIMITS } from '../../base/limits.ts';
import { UNSET } from '../../base/protocol.ts';
import { parseDateTime } from '../../base/text/time.ts';
import { isBlank, quote } from '../../base/text/words.ts';
import { at, atOrAbsent, keyAt } from '../../document/place.ts';
import { isSound, isWhole } from '../../document/refusals.ts';
import { verdictsIn } from '../../meaning/answers/derive.ts';
import { madeFrom } from '../../meaning/plan.ts';
import type { FeedbackContext } from '../../meaning/symbols/context.ts';
import { feedbackScopesOf } from '../../meaning/symbols/feedback-scopes.ts';
import { error, warning } from '../findings.ts';
import { checkRepeatedIds } from '../symbols.ts';

export function* checkUniqueIds({ document, feedback }: FeedbackContext) {
  const { answers, layerVerdicts, comments, proposals, pictures, verdicts } = feedbackScopesOf(document);
  yield* checkRepeatedIds([answers, layerVerdicts, comments, proposals, pictures, verdicts]);
  for (const comment of feedback.comments?.filter(({ id }) => answers.names.has(id)) ?? []) {
    yield error(
      'answer-ids-unique',
      at(comment, 'id'),
      `An answered item is already called ${quote(comment.id)}. Give this comment another number.`,
    );
  }
}

export function* checkSelfDescribing({ feedback }: FeedbackContext) {
  const because = 'Feedback must read without its review.';
  for (const entry of [
    feedback.review,
    ...feedback.responses,
    ...(feedback.addedItems ?? []),
    ...(feedback.requests ?? []),
  ]) {
    if (isBlank(entry.title)) yield error('self-describing', at(entry, 'title'), `This title is blank. ${because}`);
  }
  for (const comment of feedback.comments ?? []) {
    if (isBlank(comment.label))
      yield error(
        'comments-well-formed',
        at(comment, 'label'),
        `This label is blank. Name the box or arrow in it. ${because}`,
      );
    if (isBlank(comment.note))
      yield error('comments-well-formed', at(comment, 'note'), 'This comment says nothing. Write it, or remove it.');
  }
  for (const proposal of feedback.proposals ?? []) {
    if (isBlank(proposal.label))
      yield error(
        'proposals-well-formed',
        at(proposal, 'label'),
        `This label is blank. Name the box or arrow in it. ${because}`,
      );
  }
}

export function* checkApprovalTimes({ feedback, workspace, acting, asked }: FeedbackContext) {
  const code = 'approvals-still-valid';
  const given = parseDateTime(feedback.respondedAt);
  for (const response of feedback.responses) {
    const { approval } = response;
    if (!approval || response.verdict !== 'approve') continue;
    const end = parseDateTime(approval.expiresAt);
    const place = at(response, 'verdict');
    if (end === undefined) {
      // If the review is known, the fault is reported there, or as a copy that differs from it.
      if (!asked)
        yield error(
          code,
          at(approval, 'expiresAt'),
          'This is no date and time, so the approval cannot count. Ask again.',
        );
    } else if (given === undefined) {
      yield error(
        code,
        atOrAbsent(feedback, 'respondedAt'),
        'An approval counts only if it was given in time. Add "respondedAt".',
      );
    } else if (given > end) {
      yield error(
        code,
        place,
        `This was approved after it ended at ${approval.expiresAt}, so it does not count. Ask again.`,
      );
    } else if (workspace.now() > end) {
      yield (acting ? error : warning)(
        code,
        place,
        `This approval lapsed at ${approval.expiresAt}, and is no longer a yes. Ask again before acting on it.`,
      );
    }
  }
}

export function* checkPictures({ feedback }: FeedbackContext) {
  const code = 'pictures-are-pictures';
  let total = 0;
  for (const picture of feedback.pictures ?? []) {
    if (!isSound(picture, 'data')) continue;
    const image = decodeImage(picture.data);
    if (!image) {
      yield error(code, at(picture, 'data'), 'This is not the base64 of a PNG, JPEG or WebP picture. Attach it again.');
    } else if (image.bytes.length > LIMITS.pictureBytes) {
      yield error(code, at(picture, 'data'), 'This picture is over 1 MiB. Scale it down.');
    } else {
      total += image.bytes.length;
    }
    if (image && image.type !== picture.type) {
      yield error(code, at(picture, 'type'), `The picture is a ${IMAGE_NAMES[image.type]}. Write "${image.type}".`);
    }
  }
  if (total > LIMITS.allPictureBytes)
    yield error(code, keyAt(feedback, 'pictures'), 'The pictures are over 5 MiB together. Remove or shrink some.');
}

export function* checkAnythingAnswered({ feedback, asked }: FeedbackContext) {
  if (!isWhole(feedback, 'responses', 'verdict', 'note') || !isWhole(feedback, 'choices', 'itemId')) return;
  const place = keyAt(feedback, 'responses');
  const hasPick = feedback.choices?.some((choice) => choice.itemId !== null);
  if (!hasPick && verdictsIn(feedback).every((answer) => answer.verdict === UNSET)) {
    yield warning('nothing-answered', place, 'Nothing has a verdict or a pick. Do not take that as agreement.');
  }
  // One button agrees with all of a plan, and its reasons are mostly comments.
  if (asked && madeFrom(asked.value)) return;
  if (feedback.responses.length > 3 && feedback.responses.every((response) => isBlank(response.note))) {
    yield warning('no-notes', place, 'No answer has a note, so the reasons behind the verdicts are unknown.');
  }
}
