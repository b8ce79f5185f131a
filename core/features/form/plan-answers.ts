// The answers to a plan are given by part, and not by item: a long part has several, and a part has its comments.

import { groupBy, memoize, own } from '../../base/collections.ts';
import { GO_AHEAD } from '../../base/protocol.ts';
import { isBlank } from '../../base/text/words.ts';
import type { AnswerKey } from '../../meaning/answers/answer-keys.ts';
import { type Answers, withEntry } from '../../meaning/answers/answers.ts';
import { answered, type Draft, staleAnswers } from '../../meaning/answers/draft.ts';
import { commentedItemIds, passageCommentIn, saysNothing } from '../../meaning/answers/passages.ts';
import { placeInMarkdown, quotedItemOf } from '../../meaning/answers/places.ts';
import type { RoundView } from '../../meaning/chains/round.ts';
import { threadOf } from '../../meaning/chains/thread.ts';
import { AGREE, CHANGE, DROP, madeFrom, type Plan, type PlanPart, partIdOf, reasonOf } from '../../meaning/plan.ts';
import type { Item, Review } from '../../schema/types.ts';

type Verdicts = Pick<Answers, 'verdicts'>;

export const keysOf = (items: readonly Item[]) => items.map(({ id }): AnswerKey => `item:${id}`);

/** The comments of earlier rounds, by the id of the part that they stand in. Other remarks have none. */
export const remarksByPart = memoize((review: Review) =>
  groupBy(madeFrom(review)?.remarks ?? [], ({ body }) => {
    const place = placeInMarkdown(body);
    const id = place && quotedItemOf(review, place);
    return id && partIdOf(id);
  }),
);

/** Items are agreed only if each of them is. */
export function markOn(items: readonly Item[], { verdicts }: Verdicts): string | undefined {
  const given = items.map(({ id }) => own(verdicts, id));
  return given.find((verdict) => verdict && verdict !== AGREE) ?? (given.every(Boolean) ? given[0] : undefined);
}

export function withMark(answers: Answers, items: readonly Item[], verdict: string | undefined): Answers {
  return { ...answers, verdicts: items.reduce((all, { id }) => withEntry(all, id, verdict), answers.verdicts) };
}

/** Agreeing with a part settles its earlier comments that have no answer yet. Taking that back opens them again. */
export function withPartMarked(review: Review, part: PlanPart, verdict: string | undefined, answers: Answers) {
  const remarks = remarksByPart(review).get(part.id) ?? [];
  const settled = verdict === AGREE ? remarks.filter((item) => isUnmarked([item], answers)) : [];
  const isTakenBack = verdict !== AGREE && markOn(part.items, answers) === AGREE;
  const reopened = isTakenBack ? remarks.filter((item) => markOn([item], answers) === AGREE) : [];
  const items = [...part.items, ...settled];
  return { answers: withMark(withMark(answers, reopened, undefined), items, verdict), given: keysOf(items) };
}

const hasNote = (items: readonly Item[], { notes }: Answers) => items.some(({ id }) => !isBlank(own(notes, id)));

export function hasNoteOrPicture(items: readonly Item[], answers: Answers): boolean {
  return hasNote(items, answers) || answers.pictures.some(({ on }) => items.some(({ id }) => id === on));
}

function isUnmarked(items: readonly Item[], answers: Answers): boolean {
  return markOn(items, answers) === undefined && !hasNoteOrPicture(items, answers);
}

/** Whether it is objected to as a whole, and not only by a mark that its comments put there. */
function isOpposed({ id, items }: PlanPart, answers: Answers, commented: ReadonlySet<string>): boolean {
  const mark = markOn(items, answers);
  return mark === DROP || (mark === CHANGE && !commented.has(id));
}

/** The parts with a comment of this round, or with an earlier one that is kept open. */
export function commentedParts(review: Review, answers: Pick<Answers, 'added' | 'verdicts'>): Set<string> {
  const isKeptOpen = (item: Item) => (markOn([item], answers) ?? AGREE) !== AGREE;
  const reopened = [...remarksByPart(review)].flatMap(([id, items]) => (id && items.some(isKeptOpen) ? id : []));
  return new Set([...[...commentedItemIds(review, answers)].map(partIdOf), ...reopened]);
}

/** What an edit does besides: a first comment or note marks its part "Change", and the last comment takes that along. */
export function withFollowingMarks(review: Review, before: Answers, edited: Answers) {
  const plan = madeFrom(review);
  const marks = new Map<readonly Item[], string | undefined>();
  for (const item of plan?.remarks ?? []) {
    if (isUnmarked([item], before) && hasNote([item], edited)) marks.set([item], CHANGE);
  }
  const apply = (answers: Answers) => [...marks].reduce((all, [items, mark]) => withMark(all, items, mark), answers);
  const after = apply(edited);
  const [was, is] = plan ? [commentedParts(review, before), commentedParts(review, after)] : [];
  for (const { id, items } of plan?.parts ?? []) {
    const mark = markOn(items, after);
    if (is?.has(id) && !was?.has(id) && mark !== DROP) marks.set(items, CHANGE);
    else if (mark === undefined && hasNote(items, after) && !hasNote(items, before)) marks.set(items, CHANGE);
    else if (was?.has(id) && !is?.has(id) && mark === CHANGE && !hasNote(items, after)) marks.set(items, undefined);
  }
  // A note that was written to other words must still be confirmed by the reviewer.
  const given = [...marks.keys()].flat().filter((item) => !hasNote([item], before));
  return { answers: apply(after), given: keysOf(given) };
}

/** How many things the agent is asked to take up. A mark that only comments put there is not one more. */
export function pointsIn(review: Review, answers: Answers): number {
  const { parts, remarks } = madeFrom(review) as Plan;
  const commented = commentedParts(review, answers);
  const isKeptOpen = (item: Item) => (markOn([item], answers) ?? AGREE) !== AGREE;
  const ofParts = parts.filter((part) => hasNoteOrPicture(part.items, answers) || isOpposed(part, answers, commented));
  const ofRemarks = remarks.filter((item) => isKeptOpen(item) || hasNoteOrPicture([item], answers));
  const added = answers.added.filter((item) => {
    const comment = passageCommentIn(item);
    return !comment || !saysNothing(comment);
  });
  return ofParts.length + ofRemarks.length + added.length;
}

export interface Unmarked {
  /** What a decision may agree with, and how many of each kind that is. */
  items: Item[];
  parts: number;
  comments: number;
  /** How many points were not taken up. Only an answer of their own settles them. */
  held: number;
}

export function unmarkedIn(review: Review, answers: Answers, earlier: readonly RoundView[]): Unmarked {
  const plan = madeFrom(review) as Plan;
  const commented = commentedParts(review, answers);
  const isPassedOver = (item: Item | undefined) => reasonOf(item) === 'not-taken-up';
  const remarks = plan.remarks.filter((item) => isUnmarked([item], answers));
  const parts = plan.parts.filter(({ id, items }) => items[0] && isUnmarked(items, answers) && !commented.has(id));

  /** A part that was objected to only through its comments stands and falls with them. */
  const hasOwnObjection = ({ id }: PlanPart) =>
    !remarksByPart(review).has(id) ||
    threadOf([...earlier, { review }], id).some(
      (turn) =>
        'said' in turn &&
        (turn.said.words.length > 0 || (turn.said.kind === 'item' && turn.said.said.verdict === DROP)),
    );
  const heldRemarks = remarks.filter(isPassedOver);
  const heldParts = parts.filter((part) => isPassedOver(part.items[0]) && hasOwnObjection(part));
  const hostsHeld = ({ id }: PlanPart) =>
    remarksByPart(review)
      .get(id)
      ?.some((item) => heldRemarks.includes(item));
  const freeParts = parts.filter((part) => !heldParts.includes(part) && !hostsHeld(part));
  // An objection to a part may well mean that its earlier comments were not met.
  const disputed = plan.parts
    .filter((part) => isOpposed(part, answers, commented))
    .flatMap(({ id }) => remarksByPart(review).get(id) ?? []);
  const freeRemarks = remarks.filter((item) => !isPassedOver(item) && !disputed.includes(item));
  return {
    items: [...freeParts.flatMap(({ items }) => items), ...freeRemarks],
    parts: freeParts.length,
    comments: freeRemarks.length,
    held: heldParts.length + heldRemarks.length + Number(isPassedOver(plan.decision)),
  };
}

/** The draft as it is sent: with the decision, and agreeing with `agreed`. */
export function decided(draft: Draft, review: Review, verdict: string, agreed: readonly Item[]): Draft {
  const { decision } = madeFrom(review) as Plan;
  const answers = withMark(withMark(draft.answers, agreed, AGREE), [decision], verdict);
  return answered(draft, review, answers, keysOf([...agreed, decision]));
}

/** Any edit to a plan changes what is decided on. The overall comment stays in its field, and a decision is void. */
export function withDecisionRenewed(draft: Draft, review: Review): Draft {
  const plan = madeFrom(review);
  const isStale = plan && staleAnswers(draft, review).some(({ answerKey }) => answerKey === `item:${GO_AHEAD}`);
  if (!isStale) return draft;
  return answered(draft, review, withMark(draft.answers, [plan.decision], undefined), keysOf([plan.decision]));
}
