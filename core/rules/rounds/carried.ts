import { findById } from '../../base/collections.ts';
import type { Code } from '../../base/problem-codes.ts';
import { UNSET } from '../../base/protocol.ts';
import { didYouMean } from '../../base/text/nearest.ts';
import { isBlank, quote } from '../../base/text/words.ts';
import { at, atOrAbsent, keyAt } from '../../document/place.ts';
import { isIntact, isSound, isWhole } from '../../document/refusals.ts';
import { WISHES } from '../../meaning/answers/answers.ts';
import { describeProposal } from '../../meaning/answers/diagram-remarks.ts';
import { describePassageComment } from '../../meaning/answers/passages.ts';
import { carriersIn, droppedPoints, type OpenPoint } from '../../meaning/chains/open-points.ts';
import { answeredRound } from '../../meaning/chains/wording-record.ts';
import { answeredId, itemsById } from '../../meaning/review.ts';
import { type ReviewContext, roundBefore } from '../../meaning/symbols/context.ts';
import { feedbackScopesOf } from '../../meaning/symbols/feedback-scopes.ts';
import { scopesOf } from '../../meaning/symbols/review-scopes.ts';
import type { AddedItem, Feedback, Item, Request, Review } from '../../schema/types.ts';
import { error, related } from '../findings.ts';
import { misspeltCarriers } from '../misspelt-ids.ts';

type Droppable = Exclude<OpenPoint, { kind: 'choice' }>;

/** Whether it can be told what an item carries. */
function isLegible(item: Item): boolean {
  const quotes = (item.affects ?? []).map(({ decision }) => decision);
  return (
    isSound(item, 'id') && isWhole(item, 'affects') && quotes.every((decision) => isSound(decision, 'review', 'itemId'))
  );
}

export function* checkNothingDropped(context: ReviewContext) {
  const { review } = context;
  const before = roundBefore(context);
  if (!before || !isWhole(review, 'items')) return;
  const feedback = before.feedback.value;
  const itemsAreLegible = review.items.every(isLegible);
  const { proposals } = feedbackScopesOf(before.feedback);
  const answersAreLegible = review.items.every(
    (item) =>
      isWhole(item, 'answers') &&
      (item.answers ?? []).every((a) => typeof a === 'string' || proposals.names.has(answeredId(a))),
  );
  const asked = scopesOf(before.review).items;

  const round = answeredRound(context.workspace, before.review, before.feedback);
  const all = droppedPoints(round, review).filter((point): point is Droppable => {
    const isStray = 'itemId' in point && !asked.names.has(point.itemId) && !isAdded(feedback, point.itemId);
    if (point.kind === 'choice' || isStray || !isSound<object>(point.said, ...(IDENTITY_KEYS as never[]))) return false;
    return 'itemId' in point ? itemsAreLegible : answersAreLegible;
  });
  const misspelt = all.length > 0 ? misspeltCarriers(review, feedback) : undefined;
  const carrierOf = (point: Droppable) => ('itemId' in point ? misspelt?.get(point.itemId) : undefined);
  const absent = all.filter((point) => !carrierOf(point));
  for (const point of all) {
    const { code, message } = describeDrop(point, feedback);
    const answer = related(
      before.feedback,
      'id' in point.said ? at(point.said, 'id') : at(point.said, 'itemId'),
      'The earlier answer.',
    );
    const carrier = carrierOf(point);
    if (carrier && 'itemId' in point) {
      const [place, name] = [at(carrier, 'id'), point.itemId];
      const slip = `This item has the title of ${quote(name)} in the round before, but not its id, so that point is dropped. ${didYouMean(name)}`;
      yield error(code, place, slip, { related: [answer], fix: { kind: 'near-name', place, name } });
      continue;
    }
    yield error(code, keyAt(review, 'items'), message, {
      related: [answer],
      fix: { kind: 'dropped', point, all: absent, ...round },
    });
  }
}

const IDENTITY_KEYS = ['id', 'itemId', 'stepId', 'verdict', 'sectionId', 'sectionKind'];

function isAdded(feedback: Feedback, id: string): boolean {
  return !!findById(feedback.addedItems, id);
}

function describeDrop(point: Droppable, feedback: Feedback): { code: Code; message: string } {
  const words = (note: string | null | undefined) => (note?.trim() ? `, with the note ${quote(note, 120)}` : '');
  if (point.kind === 'comment' || point.kind === 'proposal') {
    const { id, label } = point.said;
    const said =
      point.kind === 'comment'
        ? `commented on ${quote(label)}: ${quote(point.said.note, 120)}`
        : `proposed to ${describeProposal(point.said, quote)}`;
    return {
      code: `${point.kind}s-answered`,
      message: `Dropped: the reviewer ${said}. List "${id}" in the "answers" of the item that deals with it.`,
    };
  }
  const advice = `Carry it: add an item with the id ${quote(point.itemId)}, or quote it in an item's "affects".`;
  if (point.kind === 'added') {
    return {
      code: 'added-items-carried',
      message: `Dropped: the reviewer added ${quote(point.said.title)}${words(point.said.note)}. ${advice}`,
    };
  }
  if (point.kind === 'passage') {
    const { passage } = point;
    const deed = describePassageComment(passage, (text) => quote(text, 60));
    return {
      code: 'added-items-carried',
      message: `Dropped: the reviewer ${deed}${words(passage.comment)}. ${advice}`,
    };
  }
  if (point.kind === 'request') {
    return {
      code: 'requests-answered',
      message: `Dropped: the reviewer asked for ${WISHES[point.said.kind]} of ${quote(point.said.title)}. ${advice}`,
    };
  }
  const { verdict, note } = point.said;
  const label = feedback.verdictSet.options.find((option) => option.value === verdict)?.label ?? verdict;
  const isDoubt = point.kind === 'item' && point.said.sectionKind === 'challenge';
  const subject =
    point.kind === 'layer'
      ? `the entry ${quote(point.said.entry)}`
      : `${isDoubt ? 'the doubt ' : ''}${quote(point.said.title)}`;
  let fate = verdict === UNSET ? 'was left unanswered' : `was answered ${quote(label)}`;
  if (point.isChanged) fate = 'changed after it was answered';
  return {
    code: point.standing === 'gap' ? 'gaps-carried' : 'open-answers-carried',
    message: `Dropped: ${subject} ${fate}${words(note)}. ${advice}`,
  };
}

export function* checkRequestsMet(context: ReviewContext) {
  const before = roundBefore(context);
  const requests = before?.feedback.value.requests;
  if (!before || !requests) return;
  const carriers = carriersIn(context.review, before.feedback.value);
  for (const request of requests.filter(isIntact)) {
    const items = carriers.get(request.itemId) ?? [];
    const earlier = earlierWording(request, before.review.value, before.feedback.value);
    if (!items[0] || items.some((item) => meets(item, request, earlier))) continue;
    const extras = { related: [related(before.feedback, at(request, 'kind'), 'The request.')] };
    const why = request.note?.trim() ? ` (${quote(request.note, 120)})` : '';
    if (request.kind === 'example') {
      yield error(
        'requests-answered',
        atOrAbsent(items[0], 'examples'),
        `The reviewer asked for an example of this${why}. Add "examples".`,
        extras,
      );
    } else {
      const message = `The reviewer asked to have this explained differently${why}. Write a new "summary" or "body".`;
      yield error('requests-answered', atOrAbsent(items[0], 'summary'), message, extras);
    }
  }
}

type Wording = Pick<Item, 'summary' | 'body'>;

function earlierWording({ itemId }: Request, review: Review, feedback: Feedback): Wording {
  const added: AddedItem | undefined = findById(feedback.addedItems, itemId);
  return itemsById(review).get(itemId) ?? added ?? {};
}

function meets(item: Item, request: Request, earlier: Wording): boolean {
  if (request.kind === 'example') return !!item.examples?.length || !isSound(item, 'examples');
  const old = [earlier.summary?.trim(), earlier.body?.trim()];
  return (
    !isSound(item, 'summary', 'body') ||
    [item.summary, item.body].some((text) => !isBlank(text) && !old.includes(text?.trim()))
  );
}

export function* checkReplies(context: ReviewContext) {
  const { review, past } = context;
  const before = roundBefore(context);
  const isFirst = past.reach === 'whole' && past.rounds.length === 0;
  if (past.reach === 'partial' || (before ? !feedbackScopesOf(before.feedback).answers.whole : !isFirst)) return;
  const carrying = new Set(before ? [...carriersIn(review, before.feedback.value).values()].flat() : []);
  const strays = review.items.filter((item) => item.reply !== undefined && !carrying.has(item) && isLegible(item));
  const misspelt = before && strays.length > 0 ? [...misspeltCarriers(review, before.feedback.value)] : [];
  const meantBy = new Map(misspelt.map(([id, item]) => [item, id]));
  for (const item of strays) {
    const name = meantBy.get(item);
    if (name !== undefined) {
      const place = at(item, 'id');
      const slip = `This item's reply answers nothing, since the round before has no ${quote(item.id)}. ${didYouMean(name)}`;
      yield error('replies-answer-something', place, slip, { fix: { kind: 'near-name', place, name } });
      continue;
    }
    const advice = before
      ? 'Keep the earlier item\'s id, quote it in "affects", or move this text to "summary".'
      : 'Add "continues", or move this text to "summary".';
    yield error(
      'replies-answer-something',
      keyAt(item, 'reply'),
      `This reply answers nothing: the item carries no answer from a round before. ${advice}`,
    );
  }
}
