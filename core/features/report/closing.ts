// What the report says below its rule: what came of the rounds, and what is left.

import { UNSET } from '../../base/protocol.ts';
import { capitalize, count, series } from '../../base/text/words.ts';
import { WISHES } from '../../meaning/answers/answers.ts';
import { hasExpired } from '../../meaning/answers/approvals.ts';
import { toneOf } from '../../meaning/answers/derive.ts';
import { describeRemark } from '../../meaning/answers/diagram-remarks.ts';
import { ofKind } from '../../meaning/answers/statements.ts';
import { answeredId, itemsIn } from '../../meaning/review.ts';
import type { Item, Response, Review, Section } from '../../schema/types.ts';
import { describeApproval, labelOf, pickIn, responsesIn } from './dialogue.ts';
import { saying, sentence } from './markdown.ts';
import { lastTurn, type Topic, type Turn } from './topics.ts';

/** The count, and then each settled point that is more, or less, than a plain yes. */
export function outcomeOf(topics: readonly Topic[], now: number): string[] {
  const settled = topics.filter((topic) => !lastTurn(topic).isOpen);
  const open = topics.map(lastTurn).filter(isStillOpen).length;
  // A choice without a pick may lapse, once each of its options has been agreed to.
  const lapsed = topics.filter((topic) => lastTurn(topic).isOpen && !lastTurn(topic).isInLastRound);
  const tally = `${count(settled.length, 'point')} settled${open > 0 ? `, and ${open} open` : ''}.`;
  const results = settled.flatMap((topic) => {
    const turn = lastTurn(topic);
    return [
      ...topic.turns.filter(pickIn).slice(-1).map(chosenIn),
      ...responsesIn(turn).flatMap((response) => resultOf(turn, response, now) ?? []),
      ...undrawnIn(topic),
    ];
  });
  return [tally, ...new Set(results), ...lapsed.map(({ title }) => `Undecided: ${sentence(title)}`)];
}

const isStillOpen = ({ isOpen, isInLastRound }: Turn) => isOpen && isInLastRound;

function chosenIn(turn: Turn): string {
  return `Picked for “${turn.choice?.label}”: ${sentence(pickIn(turn) ?? '')}`;
}

function resultOf(turn: Turn, response: Response, now: number): string | undefined {
  const { approval, verdict, title } = response;
  if (verdict === UNSET) return undefined;
  if (approval) {
    const action = sentence(approval.action);
    if (verdict !== 'approve') return `Declined: ${action}`;
    return hasExpired(approval, now)
      ? `Approved, but lapsed at ${approval.expiresAt} and void: ${action}`
      : `Approved until ${approval.expiresAt}: ${action}`;
  }
  const { verdictSet } = turn.review;
  if (toneOf(verdictSet, verdict) === 'negative') return `Doubt dismissed: ${sentence(title)}`;
  // Where several answers settle a point, as "Accept" and "Reject" do a finding, the first is the plain yes.
  const yes = verdictSet.options.find(({ tone }) => tone === 'positive');
  return verdict === yes?.value ? undefined : `${labelOf(turn, response)}: ${sentence(title)}`;
}

function undrawnIn({ turns }: Topic): string[] {
  return turns.flatMap(({ statements }, index) => {
    const answers = turns[index + 1]?.items.flatMap((item) => item.answers ?? []) ?? [];
    const refused = answers.filter((one) => typeof one !== 'string' && one.outcome === 'not-drawn').map(answeredId);
    return ofKind(statements, 'proposal')
      .filter(({ id }) => refused.includes(id))
      .map((remark) => `Not drawn: the Reviewer ${describeRemark(remark)}.`);
  });
}

/** Each open point, in the words in which it was last put. */
export function openQuestions(topics: readonly Topic[]): string[] {
  const open = topics.map(lastTurn).filter(isStillOpen);
  return [...new Set(open.flatMap(questionsIn))];
}

/** What is settled is no question, though a request or a remark on it may be. */
function questionsIn(turn: Turn): string[] {
  const { choice, review, feedback, items, statements } = turn;
  const open = statements.filter(({ standing }) => standing !== 'settled');
  const isOpen = ({ id }: Item) => !feedback || ofKind(open, 'item', 'layer').some(({ itemId }) => itemId === id);
  return [
    ...(choice && ofKind(statements, 'choice')[0]?.standing !== 'settled'
      ? [askChoice(review, choice)]
      : items.filter(isOpen).map(askItem)),
    ...ofKind(open, 'added').map(({ title }) => title),
    ...ofKind(open, 'request').map(({ said }) =>
      saying(`Asked for ${WISHES[said.kind]} of “${said.title}”`, said.note),
    ),
    ...ofKind(open, 'comment', 'proposal').map((remark) => saying(capitalize(describeRemark(remark)), remark.words[0])),
  ];
}

function askChoice(review: Review, choice: Section): string {
  const options = itemsIn(review, choice).map(({ title }) => `“${title}”`);
  return `${choice.label.replace(/\?$/, '')}: ${series(options, 'or', options.length)}?`;
}

function askItem({ title, summary, approval }: Item): string {
  return approval ? `Approve or decline: ${describeApproval(approval)}` : [title, summary].filter(Boolean).join(' — ');
}
