import { UNSET } from '../../base/protocol.ts';
import { nearest } from '../../base/text/nearest.ts';
import { isBlank, quoteAll } from '../../base/text/words.ts';
import { at } from '../../document/place.ts';
import { isSound } from '../../document/refusals.ts';
import type { ReviewContext } from '../../meaning/symbols/context.ts';
import { VERDICT_SETS } from '../../meaning/verdict-sets.ts';
import type { Item } from '../../schema/types.ts';
import { warning } from '../findings.ts';

const SUPPORTS = ['criterion', 'evidence', 'risk', 'outcome'];

export function* checkBlockers(context: ReviewContext) {
  if (context.review.verdictSet.id !== VERDICT_SETS.findings.id) return;
  for (const item of context.review.items) {
    const { fields } = item;
    if (fields?.class?.trim().toUpperCase() !== 'BLOCKER' || isRaisedByReviewer(item)) continue;
    // A misspelt field is reported as unknown, so it is not reported as missing too.
    const misspelt = Object.keys(fields).filter((key) => !context.scopes.fields.names.has(key));
    const lacking = SUPPORTS.filter((key) => isSound(fields, key) && isBlank(fields[key]) && !nearest(key, misspelt));
    if (lacking.length === 0) continue;
    const place = at(fields, 'class');
    const isJudged = hasVerdict(context, item);
    const otherwise = isJudged
      ? 'It has been answered as a BLOCKER, so it stays one.'
      : 'Or make it a QUESTION or a NOTE.';
    const message = `A BLOCKER stops the work, so it needs its supports: fill in ${quoteAll(lacking, 'and')}. ${otherwise}`;
    yield warning('blocker-is-supported', place, message, isJudged ? {} : { fix: { kind: 'weak-blocker', place } });
  }
}

/** A finding that the reviewer added needs no evidence. It is known by its id, or by the id that it quotes. */
function isRaisedByReviewer({ id, affects = [] }: Item): boolean {
  return [id, ...affects.map(({ decision }) => decision.itemId)].some((name) => name.startsWith('added-'));
}

function hasVerdict({ review, quotable }: ReviewContext, item: Item): boolean {
  const responses = quotable?.(review.id).flatMap(({ value }) => value.responses) ?? [];
  return responses.some(({ itemId, verdict }) => itemId === item.id && verdict !== UNSET);
}
