import { attempt, Failure } from '../../base/failure.ts';
import { quote } from '../../base/text/words.ts';
import { at } from '../../document/place.ts';
import { isIntact } from '../../document/refusals.ts';
import { staleAnswers } from '../../meaning/answers/draft.ts';
import { draftFrom } from '../../meaning/answers/from-feedback.ts';
import { changedAnswers } from '../../meaning/answers/recorded-wording.ts';
import { ofKind, statementsOf } from '../../meaning/answers/statements.ts';
import { recordedWordingOf } from '../../meaning/chains/wording-record.ts';
import { itemsById } from '../../meaning/review.ts';
import type { FeedbackContext } from '../../meaning/symbols/context.ts';
import { error, related, warning } from '../findings.ts';

const CODE = 'changed-after-the-answer';

/** Finds what the echoes cannot: a question whose title is the same, and whose other words are not. */
export function* checkWordingUnchanged({ workspace, document, feedback, asked, acting }: FeedbackContext) {
  // Stand-ins in a review that is being typed would read as changes.
  if (!asked || !isIntact(asked.value)) return;
  const recorded = attempt(() => recordedWordingOf(workspace.host, document, asked));
  if (recorded instanceof Failure) {
    const message = `${recorded.message} It records the wording that was answered. Restore it, or send the answers again.`;
    yield error(CODE, at(feedback.review, 'id'), message);
    return;
  }
  if (!recorded) return;
  // Where an echo differs, that is an error already.
  const misechoed = staleAnswers(draftFrom(feedback, asked.value), asked.value).map(({ answerKey }) => answerKey);
  const changed = new Set(changedAnswers(asked.value, feedback, recorded).filter((key) => !misechoed.includes(key)));

  for (const statement of ofKind(statementsOf(feedback), 'item', 'choice', 'layer')) {
    if (!changed.has(statement.answerKey)) continue;
    const item = itemsById(asked.value).get(
      (statement.kind === 'choice' ? statement.said.itemId : statement.itemId) ?? '',
    );
    const title = statement.kind === 'choice' ? (statement.said.title ?? '') : statement.title;
    const message = `${quote(title)} changed after it was answered, so this answer does not count and the point is open. Restore the wording, or ask again.`;
    const place = statement.kind === 'choice' ? at(statement.said, 'itemId') : at(statement.said, 'verdict');
    const extras = item && { related: [related(asked, at(item, 'title'), 'In the review.')] };
    yield (acting ? error : warning)(CODE, place, message, extras);
  }
}
