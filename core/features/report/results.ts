// What a settled point comes to: the last answer, the decisions that it leaves standing, and those that it overrules.

import { groupBy, memoize } from '../../base/collections.ts';
import { hasExpired } from '../../meaning/answers/approvals.ts';
import { describeRemark } from '../../meaning/answers/diagram-remarks.ts';
import { isTitleOfComment } from '../../meaning/answers/passages.ts';
import { ofKind } from '../../meaning/answers/statements.ts';
import { verdictLabel } from '../../meaning/answers/wording.ts';
import { hasChanged, isPassedOver } from '../../meaning/chains/points.ts';
import { type ChainPoint, lineageOf, type Progress } from '../../meaning/chains/progress.ts';
import { IS_GONE } from '../../meaning/change.ts';
import { REMOVED } from '../../meaning/plan.ts';
import { answeredId } from '../../meaning/review.ts';
import type { Choice, Response } from '../../schema/types.ts';
import { sentence } from './markdown.ts';
import type { Topic } from './topics.ts';

/** Of a point that is one item. */
function answerIn({ choice, statements }: ChainPoint): Response | undefined {
  return choice ? undefined : ofKind(statements, 'item')[0]?.said;
}

const pickIn = ({ choice, pick }: ChainPoint) => choice && pick;

function standingPicks(points: readonly ChainPoint[]): Choice[] {
  return points.flatMap((point) => (point.overruledBy ? [] : (pickIn(point) ?? [])));
}

const labelOf = ({ review }: ChainPoint, { verdict, approval }: Response) =>
  verdictLabel(review.verdictSet, verdict, !!approval);

/** The option, if the point only went on discussing one of a choice whose pick stands. */
function optionDiscussedIn(point: ChainPoint): { title: string; pick: Choice; isPicked: boolean } | undefined {
  const answer = answerIn(point);
  const lineage = lineageOf(point);
  for (const pick of answer ? standingPicks(lineage) : []) {
    if (pick.itemId === answer?.itemId) return { title: answer.title, pick, isPicked: true };
  }
  const asked = answer && lineage.find((earlier) => isPassedOver(earlier, answer.itemId));
  const title = asked?.items.find(({ id }) => id === answer?.itemId)?.title;
  const isContest = point.links.some(({ earlier }) => earlier.overruledBy === point && pickIn(earlier));
  if (!asked?.pick || !title || isContest || !answer?.title.endsWith(title)) return undefined;
  return { title, pick: asked.pick, isPicked: false };
}

/** A line for each result, with those first that are more, or less, than a plain yes. */
export function resultsOf({ settled }: Progress, now: number): string[] {
  const results = settled.flatMap((point) => [
    ...lineageOf(point)
      .filter((earlier) => earlier !== point && earlier.isOpen && !earlier.overruledBy)
      .flatMap((earlier) => decisionIn(earlier, now) ?? [])
      .map((text) => ({ text, isPlain: false })),
    ...resultOf(point, now),
    ...undrawnIn(point).map((text) => ({ text, isPlain: false })),
  ]);
  return [...new Set(results.sort((a, b) => Number(a.isPlain) - Number(b.isPlain)).map(({ text }) => text))];
}

function resultOf(point: ChainPoint, now: number): { text: string; isPlain: boolean }[] {
  const option = optionDiscussedIn(point);
  if (option?.isPicked) return [];
  if (option)
    return [{ text: `Not picked for “${option.pick.sectionLabel}”: ${sentence(option.title)}`, isPlain: false }];
  const answer = answerIn(point);
  const remarks = remarksOn(point);
  const decision = decisionIn(point, now);
  if (decision || !answer) return [{ text: [decision ?? sentence(point.title), ...remarks].join(' '), isPlain: false }];

  // Where several answers settle a point, as "Accept" and "Reject" do a finding, the first is the plain yes.
  const yes = point.review.verdictSet.options.find(({ tone }) => tone === 'positive');
  const summary = point.items[0]?.summary;
  if (summary === REMOVED) return [{ text: `Removed: ${sentence(answer.title)}`, isPlain: false }];
  if (summary === IS_GONE) return [{ text: `No longer in the change: ${sentence(answer.title)}`, isPlain: false }];
  const lead = answer.sectionKind ? 'Doubt dismissed' : labelOf(point, answer);
  const text = [`${lead}: ${sentence(answer.title)}`, ...remarks].join(' ');
  return [{ text, isPlain: answer.verdict === yes?.value && remarks.length === 0 }];
}

/** A pick, or the answer to an approval. */
function decisionIn(point: ChainPoint, now: number): string | undefined {
  const pick = pickIn(point);
  if (pick) return `Picked for “${pick.sectionLabel}”: ${sentence(pick.title ?? '')}`;
  const { approval, verdict } = answerIn(point) ?? {};
  if (approval && verdict === 'decline') return `Declined: ${sentence(approval.action)}`;
  if (!approval || verdict !== 'approve') return undefined;
  return hasExpired(approval, now)
    ? `Approved, but lapsed at ${approval.expiresAt} and void: ${sentence(approval.action)}`
    : `Approved until ${approval.expiresAt}: ${sentence(approval.action)}`;
}

/** Sentences on the earlier answers that no longer count, and on a choice that it ends without a pick. */
function remarksOn(point: ChainPoint): string[] {
  const lineage = lineageOf(point);
  const overruled = lineage.filter(({ overruledBy }) => overruledBy && lineage.includes(overruledBy));
  const unpicked = lineage.some(pickIn) ? undefined : lineage.find(({ choice }) => choice);
  return [
    ...new Set(overruled.flatMap((earlier) => describeOverruled(earlier, point) ?? [])),
    ...(unpicked ? [`No option was picked for “${unpicked.title}”.`] : []),
  ];
}

function describeOverruled(earlier: ChainPoint, point: ChainPoint): string | undefined {
  const [pick, was, now] = [pickIn(earlier), answerIn(earlier), answerIn(point)];
  const when = `in round ${earlier.round}`;
  if (pick) {
    const isPickedAgain = standingPicks(lineageOf(point)).some(({ title }) => title === pick.title);
    return isPickedAgain ? undefined : `This replaces the pick of “${pick.title}” ${when}.`;
  }
  if (was?.approval && was.verdict === 'approve') {
    const isApprovedAgain = now?.verdict === 'approve' && now.approval?.action === was.approval.action;
    return isApprovedAgain ? undefined : `This withdraws the approval of “${was.approval.action}” ${when}.`;
  }
  const isPickedOption = lineageOf(earlier).some((first) => pickIn(first)?.title === was?.title);
  if (!was || earlier.isOpen || was.title === now?.title || isPickedOption) return undefined;
  return `This replaces “${labelOf(earlier, was)}” on “${was.title}” ${when}.`;
}

function undrawnIn(point: ChainPoint): string[] {
  return lineageOf(point).flatMap(({ links, round }) =>
    links.flatMap(({ earlier, item: { answers = [] } }) => {
      const refused = answers.filter((one) => typeof one !== 'string' && one.outcome === 'not-drawn').map(answeredId);
      return ofKind(earlier.round === round - 1 ? earlier.statements : [], 'proposal')
        .filter(({ id }) => refused.includes(id))
        .map((remark) => `Not drawn: the Reviewer ${describeRemark(remark)}.`);
    }),
  );
}

const setOf = memoize((points: readonly ChainPoint[]) => new Set(points));

export function conclusionOf({ title, points }: Topic, { settled, open, dropped }: Progress): string {
  const among = (others: readonly ChainPoint[]) => points.filter((point) => setOf(others).has(point));
  const picks = standingPicks(points).map((pick) => `“${pick.title}”`);
  const waiting = among(open);
  if (waiting.length > 0) {
    return [whyOpen(waiting), ...picks.map((pick) => `The pick so far is ${pick}.`)].join(' ');
  }
  if (among(dropped).length > 0) return 'Open: nothing was picked, and it was not asked again.';

  const answers = describeAnswers(among(settled), title);
  const ways = [
    ...(picks.length > 0 ? [`by picking ${picks.join(', and ')}`] : []),
    ...(answers.length > 0 ? [`with ${answers.join(', and ')}`] : []),
  ];
  return [`${['Settled', ways.join(', and ')].join(' ').trim()}.`, ...new Set(among(settled).flatMap(remarksOn))].join(
    ' ',
  );
}

/** The answer to the topic's own item comes first. Several comments with one answer are counted. */
function describeAnswers(points: readonly ChainPoint[], topic: string): string[] {
  const answers = points.flatMap((point) => {
    const answer = optionDiscussedIn(point) ? undefined : answerIn(point);
    return answer ? { label: `“${labelOf(point, answer)}”`, title: answer.title } : [];
  });
  const own = answers.filter(({ title }) => title === topic);
  const others = answers.filter(({ title }) => title !== topic);
  const groups = groupBy(others, (answer) => (isTitleOfComment(answer.title) ? answer.label : answer));
  const rest = [...groups.values()].flatMap(([first, ...more]) => {
    if (!first) return [];
    return `${first.label} on ${more.length > 0 ? `${more.length + 1} comments` : `“${first.title}”`}`;
  });
  return [...own.map(({ label }) => label), ...rest];
}

function whyOpen(points: readonly ChainPoint[]): string {
  if (points.some(({ feedback }) => !feedback)) return 'Open: the Reviewer has yet to answer.';
  return points.some(hasChanged) ? 'Open: it changed after it was answered.' : 'Open: the Editor has yet to reply.';
}
