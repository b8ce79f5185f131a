// What the reviewer added to a plan, mostly comments on passages, on its way into the next round.

import { sanitize } from '../../base/text/placeholder.ts';
import { shorten } from '../../base/text/words.ts';
import { LINES_GONE } from '../../meaning/answers/line-targets.ts';
import { passageCommentIn } from '../../meaning/answers/passages.ts';
import {
  type Place,
  placeAsMarkdown,
  placeInMarkdown,
  quotedItemOf,
  type Target,
} from '../../meaning/answers/places.ts';
import type { AnsweredRound } from '../../meaning/answers/statements.ts';
import { type Plan, partIdOf } from '../../meaning/plan.ts';
import type { Item } from '../../schema/types.ts';
import { addedAsItem } from '../next-round/carry.ts';
import type { Stance } from './stance.ts';

export interface OpenRemark {
  item: Item;
  stance: Stance;
  /** The part that it was on, and the words in it. */
  partId?: string;
  target?: Target;
  /** Whether its lines were gone in that round already. Its place is then only where they stood. */
  wasGone?: boolean;
}

const RAISED: Stance = { is: 'objected', hasOwnWords: true, reason: 'asked', open: [] };
const WORDS_GONE = 'The words that this is about are no longer in the plan.';
const LONGEST_BODY = 4000;

/** Those of earlier rounds that are still open, and then the new ones. */
export function openRemarks(round: AnsweredRound, plan: Plan, stanceOn: (items: Item[]) => Stance): OpenRemark[] {
  const { review, feedback } = round;
  const placed = (place: Place | undefined) => {
    const id = place && quotedItemOf(review, place);
    return id ? { partId: partIdOf(id), target: place.target } : {};
  };
  const carried = plan.remarks.map(({ id, title, summary, body }, index) => ({
    item: { id, title, body },
    wasGone: summary === LINES_GONE,
    stance: stanceOn(plan.remarks.slice(index, index + 1)),
    ...placed(placeInMarkdown(body)),
  }));
  const added = (feedback.addedItems ?? []).map((raised) => {
    const { id, title, body } = addedAsItem(review, feedback, raised.id) as Item;
    return { item: { id, title, body }, stance: RAISED, ...placed(passageCommentIn(raised)?.place) };
  });
  return [...carried.filter(({ stance }) => stance.is !== 'agreed'), ...added];
}

export function placedAt(item: Item, place: Place, isGone: boolean): Item {
  const body = shorten(sanitize(placeAsMarkdown(place)), LONGEST_BODY);
  return { ...item, summary: isGone ? WORDS_GONE : undefined, body };
}
