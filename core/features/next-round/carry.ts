// What a next round starts from: each open point as an item, with a placeholder for all that the agent must say.

import { findById, indexBy, memoize } from '../../base/collections.ts';
import { LIMITS } from '../../base/limits.ts';
import { UNSET } from '../../base/protocol.ts';
import { excerpt } from '../../base/text/excerpt.ts';
import { escapeText } from '../../base/text/markdown.ts';
import { placeholder, sanitize } from '../../base/text/placeholder.ts';
import { count, shorten } from '../../base/text/words.ts';
import { WISHES } from '../../meaning/answers/answers.ts';
import { toneOf } from '../../meaning/answers/derive.ts';
import { type DiagramRemark, describeRemark } from '../../meaning/answers/diagram-remarks.ts';
import { describePassageComment, passageCommentIn } from '../../meaning/answers/passages.ts';
import { placeAsMarkdown, placeAsNamedIn, quotedItemOf } from '../../meaning/answers/places.ts';
import type { AnsweredRound } from '../../meaning/answers/statements.ts';
import { ofKind, statementsAbout, statementsIn } from '../../meaning/answers/statements.ts';
import { verdictLabel } from '../../meaning/answers/wording.ts';
import { isPassedOver, type Point, pointsOf, quotedIds } from '../../meaning/chains/points.ts';
import { itemsById, sectionOf } from '../../meaning/review.ts';
import type { Feedback, Item, Request, Response, Review } from '../../schema/types.ts';
import { prompt, type Quoted } from './prompt.ts';
import { realDoubtsSection } from './sections.ts';

const MOST_EXAMPLES = 5;
const LONGEST = { reply: 2000, summary: 300, body: 4000, example: 600, quote: 200 };

/**
 * An answered or added item as the next round asks it again. Undefined if there is no such item.
 * Its reply also quotes `remarks`.
 */
export function carriedItem(
  round: AnsweredRound,
  itemId: string,
  remarks: readonly DiagramRemark[] = [],
): Item | undefined {
  const { review, feedback } = round;
  const earlier = itemsById(review).get(itemId) ?? addedAsItem(review, feedback, itemId);
  if (!earlier) return undefined;
  // biome-ignore lint/style/noRestrictedGlobals: the copy is only written out, and no rule reads it
  const { reply: _reply, answers: _answers, ...item }: Item = structuredClone(earlier);
  const requests = ofKind(statementsAbout(feedback, itemId), 'request').map(({ said }) => said);
  const [explain, example] = ['explain', 'example'].map((kind) => requests.find((one) => one.kind === kind));

  if (explain) {
    const wanted = `say this in other words: ${shorten(item.summary ?? item.title, explain.note ? 140 : 260)}`;
    item.summary = prompt(wanted, questionIn(explain), LONGEST.summary);
  }
  if (example) {
    const blank = {
      name: placeholder('who or what solved this'),
      what: prompt('what they did.', questionIn(example), LONGEST.example),
      source: placeholder('a web address to check it at'),
    };
    item.examples = [...(item.examples ?? []).slice(0, MOST_EXAMPLES - 1), blank];
  }
  if (item.approval) item.approval.expiresAt = placeholder('a new end for this approval, in UTC');
  const said = [
    ...whatWasSaid(feedback, earlier),
    ...whatChanged(round, earlier),
    ...remarks.flatMap((remark) => remarked(feedback, remark)),
  ];
  const { asked, advice } = restated(round, item);
  if (isOnlyQuoted(round, itemId) && remarks.length === 0) return asked;
  return { ...asked, reply: prompt(['what you did about it.', ...advice].join(' '), said, LONGEST.reply) };
}

/** An item that comes only because a comment stands in it needs no reply: the comment has its own. */
function isOnlyQuoted(round: AnsweredRound, itemId: string): boolean {
  const statements = pointsByItem(round).get(itemId)?.statements ?? [];
  const isQuiet = statements.every(({ standing, words }) => standing === 'settled' && words.length === 0);
  return isQuiet && commentedIn(round).has(itemId);
}

const commentedIn = memoize((round: AnsweredRound) => quotedIds(round.review, statementsIn(round)));

/** Agreeing must settle the item without saying the opposite of what the reviewer decided. */
function restated(round: AnsweredRound, item: Item): { asked: Item; advice: string[] } {
  const point = pointsByItem(round).get(item.id);
  const titled = (lead: string) => shorten(`${lead}: ${item.title}`, LIMITS.title);
  if (point && isPassedOver(point, item.id)) {
    return { asked: { ...item, title: titled('Not picked'), affects: undefined }, advice: [] };
  }
  if (point && isRealDoubt(point, round.review)) {
    const asked = { ...item, sectionId: realDoubtsSection(round.review).id, title: titled('Known and accepted') };
    return { asked, advice: ['If that removes the doubt, say so in the title.'] };
  }
  const isContrary = item.affects?.some(({ effect }) => effect === 'contradicts');
  const advice = isContrary ? ['If this no longer goes against the earlier answer, take that out of "affects".'] : [];
  return { asked: item, advice };
}

const pointsByItem = memoize(
  (round: AnsweredRound) => new Map(pointsOf(round).flatMap((point) => point.items.map(({ id }) => [id, point]))),
);

function isRealDoubt({ choice, statements }: Point, { verdictSet }: Review): boolean {
  const [answer] = choice ? [] : ofKind(statements, 'item');
  return !!answer?.said.sectionKind && !answer.isChanged && toneOf(verdictSet, answer.said.verdict) === 'positive';
}

const questionIn = ({ note }: Request): Quoted[] => (note?.trim() ? [{ lead: 'The reviewer asked', words: note }] : []);

export function addedAsItem(review: Review, feedback: Feedback, id: string): Item | undefined {
  const added = findById(feedback.addedItems, id);
  if (!added) return undefined;
  const place = passageCommentIn(added)?.place;
  const quoted = place && itemsById(review).get(quotedItemOf(review, place) ?? '');
  const section = quoted
    ? sectionOf(review, quoted)
    : review.sections?.find(({ label }) => label === added.sectionLabel);
  // What the reviewer typed is text, and an item's body is Markdown.
  const body = place
    ? sanitize(placeAsMarkdown(placeAsNamedIn(review, place)))
    : added.body && escapeText(sanitize(added.body));
  // In a section of options or doubts, a verdict on this item would mean something else.
  const isPlain = section && section.mode !== 'choose-one' && !section.kind;
  return {
    id,
    ...(isPlain && { sectionId: section.id }),
    title: shorten(sanitize(added.title), LIMITS.title),
    ...(body && { body: shorten(body, LONGEST.body) }),
  };
}

const choicesBySection = memoize(({ choices = [] }: Feedback) =>
  indexBy(choices, ({ sectionId }): string | undefined => sectionId),
);

function whatWasSaid(feedback: Feedback, { id, sectionId }: Item): Quoted[] {
  const choice = choicesBySection(feedback).get(sectionId);
  const pick = choice?.itemId === id ? 'this option' : choice?.title ? `“${choice.title}”` : 'none of the options';
  const judged = (subject: string, { verdict, note, approval }: Partial<Response> & { verdict: string }): Quoted => {
    const label = verdictLabel(feedback.verdictSet, verdict, !!approval);
    const deed = verdict === UNSET ? `left ${subject} unanswered` : `answered ${subject} with “${label}”`;
    return { lead: `The reviewer ${deed}`, words: note };
  };
  const statements = statementsAbout(feedback, id).flatMap((statement): Quoted | [] => {
    const { kind, said } = statement;
    switch (kind) {
      case 'item':
        if (!choice || said.verdict !== UNSET) return judged(said.sectionKind ? 'this doubt' : 'this', said);
        return said.note ? { lead: 'They noted', words: said.note } : [];
      case 'added':
        if (said.verdict !== UNSET) return judged('their own item', said);
        return { lead: 'The reviewer added this', words: said.note };
      case 'passage': {
        const deed = describePassageComment(statement.passage, (text) => `“${excerpt(text, LONGEST.quote)}”`);
        return { lead: `The reviewer ${deed}`, words: statement.passage.comment };
      }
      case 'layer':
        return judged(`“${said.entry}”`, said);
      case 'request':
        return { lead: `They asked for ${WISHES[said.kind]}`, words: said.note };
      default:
        return kind satisfies never;
    }
  });
  return [...(choice ? [{ lead: `The reviewer picked ${pick}` }] : []), ...statements, ...picturesOn(feedback, id)];
}

/** A changed entry of a step counts as a change to its item. */
const changedIn = memoize(
  ({ changed }: AnsweredRound) => new Set(changed.map((key) => key.replace(/^layer:([^/]*)\/.*/, 'item:$1'))),
);

function whatChanged(round: AnsweredRound, { id, sectionId }: Item): Quoted[] {
  const hasChanged = [`item:${id}`, `choice:${sectionId}`].some((key) => changedIn(round).has(key));
  return hasChanged ? [{ lead: 'It changed after it was answered, so say what changed' }] : [];
}

function picturesOn({ pictures = [] }: Feedback, id: string): Quoted[] {
  const { length } = pictures.filter(({ on }) => on === id);
  return length > 0 ? [{ lead: `They attached ${count(length, 'picture')}, in the feedback file` }] : [];
}

function remarked(feedback: Feedback, remark: DiagramRemark): Quoted[] {
  const said = { lead: `The reviewer ${describeRemark(remark)}`, words: remark.words[0] };
  return [said, ...picturesOn(feedback, remark.id)];
}

/** A new item with this `id`, which answers a comment or a proposal, and quotes `others` on the same box too. */
export function answeringItem(
  feedback: Feedback,
  remark: DiagramRemark,
  id: string,
  others: readonly DiagramRemark[] = [],
): Item {
  const said = [remark, ...others].flatMap((one) => remarked(feedback, one));
  const outcome = placeholder('drawn, drawn-differently, not-drawn or question') as 'drawn';
  return {
    id,
    title: placeholder(`your answer about “${shorten(remark.title, 120)}”, as a statement to judge`),
    body: prompt('what you did about it.', said, LONGEST.body),
    answers: [remark.kind === 'proposal' ? { review: feedback.review.id, id: remark.id, outcome } : remark.id],
  };
}
