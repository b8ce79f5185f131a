// What each side said on a topic, in their own words. The agent is the Editor, and the person the Reviewer.

import { own } from '../../base/collections.ts';
import { UNSET } from '../../base/protocol.ts';
import { capitalize, count, isBlank } from '../../base/text/words.ts';
import { WISHES } from '../../meaning/answers/answers.ts';
import { describeRemark } from '../../meaning/answers/diagram-remarks.ts';
import { describePassageComment, type PassageComment } from '../../meaning/answers/passages.ts';
import type { Statement } from '../../meaning/answers/statements.ts';
import { ofKind } from '../../meaning/answers/statements.ts';
import { verdictLabel } from '../../meaning/answers/wording.ts';
import { hasChanged } from '../../meaning/chains/points.ts';
import type { ChainPoint } from '../../meaning/chains/progress.ts';
import { changeOf } from '../../meaning/change.ts';
import { REMOVED } from '../../meaning/plan.ts';
import { sectionOf } from '../../meaning/review.ts';
import type { AddedItem, Affects, Item, Response, Review } from '../../schema/types.ts';
import { wordsOfItem } from '../change/items.ts';
import { addedAsItem } from '../next-round/carry.ts';
import { labelled, plain, quoteBlock, saying, sentence } from './markdown.ts';
import { codeOnOneLine, pointsIn } from './prose.ts';
import { type Topic, type Turn, turnsOf } from './topics.ts';

const OUTCOMES = { 'drawn-differently': 'Drawn differently', 'not-drawn': 'Not drawn', question: 'A question first' };

const EFFECTS: Partial<Record<Affects['effect'], string>> = { reopens: 'Reopens', contradicts: 'Goes against' };

const present = (texts: readonly (string | null | undefined)[]) =>
  texts.filter((text): text is string => !isBlank(text));

function labelOf({ review }: Turn, { verdict, approval }: Pick<Response, 'verdict' | 'approval'>): string {
  return verdictLabel(review.verdictSet, verdict, !!approval);
}

/** What the reviewer did, as a sentence. The ends of lines of code stay in sight. */
export function describeComment(comment: PassageComment): string {
  const quoted = comment.place.target?.lines ? (code: string) => `“${codeOnOneLine(code)}”` : undefined;
  return capitalize(describePassageComment(comment, quoted));
}

export function describeApproval({ action, scope }: NonNullable<Item['approval']>): string {
  return `${sentence(action)} Scope: ${scope}`;
}

/** Whether it drew a note, or an answer that left it open or was overruled. Plain agreement is no discussion. */
export function isMaterial({ points }: Topic): boolean {
  return points.some(({ feedback, isOpen, overruledBy, statements }) => {
    return feedback && (isOpen || overruledBy || statements.some(({ words }) => words.length > 0));
  });
}

export function discussionOf(topic: Topic, conclusion: string): string {
  let stated = new Set([topic.title]);
  const speeches = turnsOf(topic).flatMap((turn, index) => {
    const editor = editorsPoints(turn, stated, index === 0);
    const reviewer = turn.feedback ? reviewersPoints(turn) : [];
    stated = new Set([...(turn.items.length > 0 ? [] : stated), ...statedIn(turn)]);
    return [
      ...(editor.length > 0 ? [labelled(`E${turn.round}`, editor)] : []),
      ...(reviewer.length > 0 ? [labelled(`R${turn.round}`, reviewer)] : []),
    ];
  });
  return [`Topic: ${plain(topic.title)}`, quoteBlock(speeches), labelled('Conclusion', [conclusion])].join('\n\n');
}

/** All that stands after a turn. What the reviewer added is theirs, though the next round prints it as an item. */
function statedIn(turn: Turn): string[] {
  const { review, feedback, items, statements } = turn;
  const added = ofKind(statements, 'added', 'passage').flatMap(({ said }) => {
    const carried = feedback && addedAsItem(review, feedback, said.id);
    return [said.title, ...pointsIn(said.body), ...(carried ? claimsOf(carried, review) : [])];
  });
  return [...items.flatMap((item) => claimsOf(item, review)), ...adviceIn(turn), ...added];
}

/** With several items in one turn, each point says which it is about. */
function about(turn: Turn, title: string, point: string): string {
  return turn.items.length > 1 && point !== title ? `${title} — ${point}` : point;
}

/** `stated` holds what the turn before has stated, which this one does not repeat. */
function editorsPoints(turn: Turn, stated: ReadonlySet<string>, isFirst: boolean): string[] {
  const isNew = (point: string) => !stated.has(point);
  const points = turn.items.flatMap((item) => {
    const claims = claimsOf(item, turn.review);
    const told = isFirst && isBystander(turn, item) ? [item.summary ?? item.title] : claims.filter(isNew);
    // Among several items each line begins with the title, which then needs none of its own.
    const lines = turn.items.length > 1 && told.length > 1 ? told.filter((point) => point !== item.title) : told;
    return present([...pointsIn(item.reply), ...reasonsIn(item), ...lines]).map((line) =>
      about(turn, item.title, line),
    );
  });
  if (points.length > 0) return [...new Set([...points, ...adviceIn(turn).filter(isNew)])];
  return isFirst || turn.items.length === 0
    ? turn.items.map(({ title }) => title)
    : ['Asked again, in the same words.'];
}

/** An option that was neither picked nor discussed gets one line: its detail only served the choosing. */
function isBystander({ choice, statements }: Turn, { id }: Item): boolean {
  const isPicked = ofKind(statements, 'choice').some(({ said }) => said.itemId === id);
  const own = ofKind(statements, 'item', 'request').filter(({ itemId }) => itemId === id);
  return !!choice && !isPicked && !own.some(({ kind, words }) => kind === 'request' || words.length > 0);
}

function adviceIn({ choice, items }: Turn): string[] {
  const favourite = items.find(({ id }) => id === choice?.recommended?.itemId);
  return favourite ? [saying(`Recommended “${favourite.title}”`, choice?.recommended?.why)] : [];
}

function claimsOf(item: Item, review: Review): string[] {
  const { title, summary, body, step, approval, fields, examples, reply, affects = [] } = item;
  const effects = step?.outcomes.map(({ label, effect }) => (label ? `${label}: ${effect}` : effect)) ?? [];
  const details = present([
    summary,
    // The body of a part that left a plan is what is no longer claimed.
    ...(summary === REMOVED ? [] : pointsIn(changeOf(review) ? wordsOfItem(item) : body)),
    ...effects,
    approval && describeApproval(approval),
    ...(review.fields ?? []).map(({ key, label }) => own(fields, key) && `${label}: ${own(fields, key)}`),
    // Only where they answer a request are examples part of the discussion.
    ...(reply ? (examples ?? []) : []).map(({ name, what }) => saying(name, what)),
    ...affects.map(
      ({ effect, decision, why }) => EFFECTS[effect] && saying(`${EFFECTS[effect]} “${decision.title}”`, why),
    ),
  ]);
  // A reworded title is repeated, since the verdict is given to it. A doubt is marked, since agreeing keeps it open.
  return [sectionOf(review, item)?.kind ? `A doubt: ${title}` : title, ...details];
}

function reasonsIn({ answers = [] }: Item): string[] {
  return answers.flatMap((answer) =>
    typeof answer === 'string' || answer.outcome === 'drawn' ? [] : saying(OUTCOMES[answer.outcome], answer.why),
  );
}

/** What the reviewer said on points that are open, each under its title. */
export function openAnswers(points: readonly ChainPoint[]): string[] {
  return points.flatMap((point) => {
    const isOnPassage = point.statements.every(({ kind }) => kind === 'passage');
    const isOnlyCarried = point.statements.every(({ standing, words }) => standing === 'settled' && !words[0]);
    if (isOnlyCarried) return [];
    const said = reviewersPoints(point).join(' ');
    return isOnPassage ? said : `${point.title} — ${said}`;
  });
}

function reviewersPoints(turn: Turn): string[] {
  const pictures = ofKind(turn.statements, 'picture').length;
  const points = present([
    ...turn.statements.flatMap((statement) => pointsOf(statement, turn)),
    hasChanged(turn) ? 'That answer was given to an earlier wording.' : undefined,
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
    case 'passage':
      return [saying(describeComment(statement.passage), words[0])];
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
