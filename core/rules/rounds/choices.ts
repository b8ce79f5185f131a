import { quote } from '../../base/text/words.ts';
import { at, keyAt } from '../../document/place.ts';
import { isIntact } from '../../document/refusals.ts';
import { ofKind } from '../../meaning/answers/statements.ts';
import { reviewsAfter } from '../../meaning/chains/find.ts';
import { droppedChoices, progressOf } from '../../meaning/chains/progress.ts';
import { roundView } from '../../meaning/chains/wording-record.ts';
import type { ReviewContext } from '../../meaning/symbols/context.ts';
import { related, warning } from '../findings.ts';

/** It is raised on the last round alone, since any later one can still ask the choice again. */
export function* checkChoicesCarried({ workspace, document, review, past }: ReviewContext) {
  const hasNoPick = past.rounds.some(({ feedback }) => feedback?.value.choices?.some(({ itemId }) => itemId === null));
  if (!hasNoPick || reviewsAfter(workspace, document).length > 0) return;
  // What a round with a fault of shape carries cannot be told.
  if (!isIntact(review) || !past.rounds.every((round) => round.review.readable && isIntact(round.review.value))) return;

  const progress = progressOf([...past.rounds.map((round) => roundView(workspace, round)), { review }]);
  for (const { title, round, statements } of droppedChoices(progress)) {
    const [feedback, [choice]] = [past.rounds[round - 1]?.feedback, ofKind(statements, 'choice')];
    if (!feedback || !choice) continue;
    const advice = 'Carry its options, or one of them as the statement of what is done instead.';
    const message = `Dropped: nothing was picked for ${quote(title)} in round ${round}, so the chain cannot be approved. ${advice}`;
    yield warning('choices-carried', keyAt(review, 'items'), message, {
      related: [related(feedback, at(choice.said, 'itemId'), 'The choice without a pick.')],
    });
  }
}
