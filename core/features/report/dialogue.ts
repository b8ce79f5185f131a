// What each side said on a topic, in their own words. The agent is the Editor, and the person the Reviewer.

import { own } from '../../base/collections.ts';
import { UNSET } from '../../base/protocol.ts';
import { capitalize, count, isBlank } from '../../base/text/words.ts';
import { describeRemark, wordsOf } from '../../meaning/answers/remarks.ts';
import { verdictLabel } from '../../meaning/answers/wording.ts';
import { sectionOf } from '../../meaning/review.ts';
import type { Feedback, Item, Response, Review } from '../../schema/types.ts';
import { WISHES } from '../next-round/carry.ts';
import { labelled, plain, quoteBlock, saying, sentence } from './markdown.ts';
import { pointsIn } from './prose.ts';
import { lastTurn, type Topic, type Turn } from './topics.ts';

const OUTCOMES = { 'drawn-differently': 'Drawn differently', 'not-drawn': 'Not drawn', question: 'A question first' };

const present = (texts: readonly (string | null | undefined)[]) =>
  texts.filter((text): text is string => !isBlank(text));

export function responsesIn({ items, feedback }: Turn): Response[] {
  return feedback?.responses.filter(({ itemId }) => items.some(({ id }) => id === itemId)) ?? [];
}

export function labelOf({ review }: Turn, { verdict, approval }: Pick<Response, 'verdict' | 'approval'>): string {
  return verdictLabel(review.verdictSet, verdict, !!approval);
}

export function pickIn({ choice, feedback }: Turn): string | undefined {
  return feedback?.choices?.find(({ sectionId }) => sectionId === choice?.id)?.title ?? undefined;
}

export function describeApproval({ action, scope }: NonNullable<Item['approval']>): string {
  return `${sentence(action)} Scope: ${scope}`;
}

/** Whether it drew a note, or an answer that left it open. Plain agreement is no discussion. */
export function isMaterial({ turns }: Topic): boolean {
  return turns.some((turn) => {
    const answers = [...responsesIn(turn), ...layersIn(turn)];
    return turn.feedback && (turn.isOpen || answers.some(({ note }) => !isBlank(note)));
  });
}

function layersIn({ items, feedback }: Turn) {
  return feedback?.layerVerdicts?.filter(({ stepId }) => items.some(({ id }) => id === stepId)) ?? [];
}

export function discussionOf(topic: Topic): string {
  const said = new Set([topic.title]);
  const speeches = topic.turns.flatMap((turn) => {
    const editor = editorsPoints(turn, said);
    const reviewer = turn.feedback ? reviewersPoints(turn, turn.feedback) : [];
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
    // An option is told in a line: its detail is for choosing, and the choice is what is reported.
    const stated = turn.choice ? [item.summary ?? item.title] : statementsOf(item, turn.review);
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

function statementsOf(item: Item, review: Review): string[] {
  const { title, summary, body, step, approval, fields, examples, reply } = item;
  const effects = step?.outcomes.map(({ label, effect }) => (label ? `${label}: ${effect}` : effect)) ?? [];
  const [gist = []] = [[summary], pointsIn(body), effects].map(present).filter(({ length }) => length > 0);
  const details = present([
    ...gist,
    approval && describeApproval(approval),
    ...(review.fields ?? []).map(({ key, label }) => own(fields, key) && `${label}: ${own(fields, key)}`),
    // Only where they answer a request are examples part of the discussion.
    ...(reply ? (examples ?? []) : []).map(({ name, what }) => saying(name, what)),
  ]);
  // The title is what is judged, so a new one is said too. A doubt is named as one: agreeing keeps it open.
  return [sectionOf(review, item)?.kind ? `A doubt: ${title}` : title, ...details];
}

function reasonsIn({ answers = [] }: Item): string[] {
  return answers.flatMap((answer) =>
    typeof answer === 'string' || answer.outcome === 'drawn' ? [] : saying(OUTCOMES[answer.outcome], answer.why),
  );
}

function reviewersPoints(turn: Turn, feedback: Feedback): string[] {
  const ids = [...turn.items, ...turn.added, ...turn.remarks].map(({ id }) => id);
  const requests = (feedback.requests ?? []).filter(({ itemId }) => ids.includes(itemId));
  const pictures = (feedback.pictures ?? []).filter(({ on }) => ids.includes(on));
  const pick = pickIn(turn);
  const points = present([
    turn.choice && (pick ? `Picked “${pick}”.` : 'Picked no option.'),
    ...responsesIn(turn).map((response) => {
      const words = response.verdict === UNSET ? response.note : saying(labelOf(turn, response), response.note);
      return words && about(turn, response.title, words);
    }),
    ...turn.added.flatMap((added) => [
      saying('Added this point', added.body),
      added.verdict === UNSET ? added.note : saying(labelOf(turn, added), added.note),
    ]),
    ...layersIn(turn).map((layer) => saying(`${labelOf(turn, layer)}, on “${layer.entry}”`, layer.note)),
    ...requests.map(({ kind, title, note }) => about(turn, title, saying(`Asked for ${WISHES[kind]}`, note))),
    ...turn.remarks.map((remark) => saying(capitalize(describeRemark(remark)), wordsOf(remark))),
    pictures.length > 0 ? `Attached ${count(pictures.length, 'picture')}.` : undefined,
  ]);
  return points.length > 0 ? points : ['No answer.'];
}

function conclusionOf(topic: Topic): string {
  const turn = lastTurn(topic);
  if (!turn.feedback) return 'Open: the Reviewer has yet to answer.';
  if (turn.isOpen) return turn.isInLastRound ? 'Open: the Editor has yet to reply.' : 'Undecided, and not asked again.';
  const pick = pickIn(turn);
  if (pick) return `Settled by picking “${pick}”.`;
  const answers = responsesIn(turn).map(
    (response) => `“${labelOf(turn, response)}”${response.title === topic.title ? '' : ` on “${response.title}”`}`,
  );
  return `Settled with ${answers.join(', and ')}.`;
}
