// An objection stands until the reviewer answers the item that carries it, however many rounds that takes.

import { UNSET } from '../../base/protocol.ts';
import type { Review } from '../../schema/types.ts';
import { type Statement, statementsIn } from '../answers/statements.ts';
import { carriersIn } from './open-points.ts';
import { carriedIds } from './points.ts';
import type { RoundView } from './round.ts';

/** The items of `review` that take up something the reviewer said, as opposed to something left unanswered. */
export function itemsWithObjections(earlier: readonly RoundView[], review: Review): Set<string> {
  const reviews = [...earlier.map((round) => round.review), review];
  const oldest = reviews[0] ?? review;
  // Where the round before is missing, any item may carry one.
  let ids = new Set(oldest.continues === undefined ? [] : oldest.items.map(({ id }) => id));
  for (const [index, round] of earlier.entries()) ids = carriedInto(reviews[index + 1] ?? review, round, ids);
  return ids;
}

function carriedInto(next: Review, { review, feedback, changed = [] }: RoundView, standing: Set<string>): Set<string> {
  if (!feedback) return new Set(next.items.map(({ id }) => id));
  const objects = (statement: Statement) => !isSilence(statement) || standing.has(statement.id);
  const objected = carriedIds(review, statementsIn({ review, feedback, changed }).filter(objects));
  const carriers = carriersIn(next, feedback);
  const items = [
    ...[...objected].flatMap((id) => carriers.get(id) ?? []),
    ...next.items.filter(({ answers }) => answers?.length),
  ];
  return new Set(items.map(({ id }) => id));
}

function isSilence(statement: Statement): boolean {
  return statement.kind === 'item' && statement.said.verdict === UNSET && statement.words.length === 0;
}
