// What each side said on a topic, in their own words. The agent is the Editor, and the person the Reviewer.

import { own } from '../../base/collections.ts';
import { UNSET } from '../../base/protocol.ts';
import { capitalize, count, isBlank } from '../../base/text/words.ts';
import { WISHES } from '../../meaning/answers/answers.ts';
import { describeRemark } from '../../meaning/answers/diagram-remarks.ts';
import type { Statement } from '../../meaning/answers/statements.ts';
import { ofKind } from '../../meaning/answers/statements.ts';
import { verdictLabel } from '../../meaning/answers/wording.ts';
import { sectionOf } from '../../meaning/review.ts';
import type { AddedItem, Item, Response, Review } from '../../schema/types.ts';
import { labelled, plain, quoteBlock, saying, sentence } from './markdown.ts';
import { pointsIn } from './prose.ts';
import { lastTurn, type Topic, type Turn } from './topics.ts';

const OUTCOMES = { 'drawn-differently': 'Drawn differently', 'not-drawn': 'Not drawn', question: 'A question first' };

const present = (texts: readonly (string | null | undefined)[]) =>
  texts.filter((text): text is string => !isBlank(text));

export function responsesIn({ statements }: Turn): Response[] {
  return ofKind(statements, 'item').map(({ said }) => said);
}

export function labelOf({ review }: Turn, { verdict, approval }: Pick<Response, 'verdict' | 'approval'>): string {
  return verdictLabel(review.verdictSet, verdict, !!approval);
}

export function pickIn({ statements }: Turn): string | undefined {
  return ofKind(statements, 'choice')[0]?.said.title ?? undefined;
}

export function isChanged({ statements }: Turn): boolean {
  return statements.some((statement) => statement.isChanged);
}

export function describeApproval({ action, scope }: NonNullable<Item['approval']>): string {
  return `${sentence(action)} Scope: ${scope}`;
}

/** Whether it drew a note, or an answer that left it open. Plain agreement is no discussion. */
export function isMaterial({ turns }: Topic): boolean {
  return turns.some((turn) => turn.feedback && (turn.isOpen || turn.statements.some(({ words }) => words.length > 0)));
}

export function discussionOf(topic: Topic): string {
  const said = new Set([topic.title]);
  const speeches = topic.turns.flatMap((turn) => {
    const editor = editorsPoints(turn, said);
    const reviewer = turn.feedback ? reviewersPoints(turn) : [];
    return [
      ...(editor.length > 0 ? [labelled(`E${turn.round}`, editor)] : []),
      ...(reviewer.length > 0 ? [labelled(`R${turn.round}`, reviewer)] : []),
    ];
  });
  const conclusion = labelled('Conclusion', [conclusionOf(topic)]);
  return [`Topic: ${plain(topic.title)}`, quoteBlock(speeches), conclusion].join('\n\n');
}

/** With several items in one turn, each point says which it is about. */
function about(turn: Turn, title: string, point: string): string {
  return turn.items.length > 1 && point !== title ? `${title} — ${point}` : point;
}

/** `said` holds what earlier turns have stated, which a later one does not repeat. */
function editorsPoints(turn: Turn, said: Set<string>): string[] {
  const isNew = (point: string) => !said.has(point) && !!said.add(point);
  const points = turn.items.flatMap((item) => {
    // An option gets one line. Its detail served the choosing, and the report is about the pick.
    const stated = turn.choice ? [item.summary ?? item.title] : claimsOf(item, turn.review);
    const replies = present([...pointsIn(item.reply), ...reasonsIn(item)]).map((reply) =>
      about(turn, item.title, reply),
    );
    return [...replies, ...stated.map((point) => about(turn, item.title, point)).filter(isNew)];
  });
  const { recommended } = turn.choice ?? {};
  const favourite = turn.items.find(({ id }) => id === recommended?.itemId);
  const advice = favourite ? [saying(`Recommended “${favourite.title}”`, recommended?.why)].filter(isNew) : [];
  return points.length > 0 ? [...points, ...advice] : turn.items.map(({ title }) => title);
}

function claimsOf(item: Item, review: Review): string[] {
  const { title, summary, body, step, approval, fields, examples, reply } = item;
  const effects = step?.outcomes.map(({ label, effect }) => (label ? `${label}: ${effect}` : effect)) ?? [];
  const [main = []] = [[summary], pointsIn(body), effects].map(present).filter(({ length }) => length > 0);
  const details = present([
    ...main,
    approval && describeApproval(approval),
    ...(review.fields ?? []).map(({ key, label }) => own(fields, key) && `${label}: ${own(fields, key)}`),
    // Only where they answer a request are examples part of the discussion.
    ...(reply ? (examples ?? []) : []).map(({ name, what }) => saying(name, what)),
  ]);
  // A reworded title is repeated, since the verdict is given to it. A doubt is marked, since agreeing keeps it open.
  return [sectionOf(review, item)?.kind ? `A doubt: ${title}` : title, ...details];
}

function reasonsIn({ answers = [] }: Item): string[] {
  return answers.flatMap((answer) =>
    typeof answer === 'string' || answer.outcome === 'drawn' ? [] : saying(OUTCOMES[answer.outcome], answer.why),
  );
}

function reviewersPoints(turn: Turn): string[] {
  const pictures = ofKind(turn.statements, 'picture').length;
  const points = present([
    ...turn.statements.flatMap((statement) => pointsOf(statement, turn)),
    isChanged(turn) ? 'That answer was given to an earlier wording.' : undefined,
    pictures > 0 ? `Attached ${count(pictures, 'picture')}.` : undefined,
  ]);
  return points.length > 0 ? points : ['No answer.'];
}

function pointsOf(statement: Statement, turn: Turn): (string | null | undefined)[] {
  const judged = (answer: Response | AddedItem) =>
    answer.verdict === UNSET ? answer.note : saying(labelOf(turn, answer), answer.note);
  const { title, words } = statement;
  switch (statement.kind) {
    case 'choice':
      return [statement.said.title ? `Picked “${statement.said.title}”.` : 'Picked no option.'];
    case 'item':
      return present([judged(statement.said)]).map((point) => about(turn, title, point));
    case 'added':
      return [saying('Added this point', statement.said.body), judged(statement.said)];
    case 'layer':
      return [saying(`${labelOf(turn, statement.said)}, on “${statement.said.entry}”`, words[0])];
    case 'request':
      return [about(turn, title, saying(`Asked for ${WISHES[statement.said.kind]}`, words[0]))];
    case 'comment':
    case 'proposal':
      return [saying(capitalize(describeRemark(statement)), words[0])];
    case 'picture':
      return [];
    default:
      return statement satisfies never;
  }
}

function conclusionOf(topic: Topic): string {
  const turn = lastTurn(topic);
  if (!turn.feedback) return 'Open: the Reviewer has yet to answer.';
  if (isChanged(turn)) return 'Open: it changed after it was answered.';
  if (turn.isOpen) return turn.isInLastRound ? 'Open: the Editor has yet to reply.' : 'Undecided, and not asked again.';
  const pick = pickIn(turn);
  if (pick) return `Settled by picking “${pick}”.`;
  const answers = responsesIn(turn).map(
    (response) => `“${labelOf(turn, response)}”${response.title === topic.title ? '' : ` on “${response.title}”`}`,
  );
  return `Settled with ${answers.join(', and ')}.`;
}
