// All that the answers say, a line for each answer, as it is read over before sending.
import { groupBy, own } from '../../base/collections.ts';
import { UNSET } from '../../base/protocol.ts';
import type { AddedItem, Feedback, LayerVerdict, Proposal, Response, Tone } from '../../schema/types.ts';
import type { AnswerKey } from './answer-keys.ts';
import { answerId, standingOf, toneOf } from './derive.ts';
import { verdictLabel } from './wording.ts';

export interface RecapLine {
  answerKey: AnswerKey;
  /** `gap` is an answer that says something must change. */
  group: 'gap' | 'unanswered' | 'other';
  title: string;
  answer?: { label: string; tone?: Tone };
  /** The reviewer's own words. */
  words: string[];
  /** The requests that go with it. */
  extras: string[];
}

export const REQUEST_LABELS = { example: 'Show me an example', explain: 'Explain it differently' };

export const CHANGE_LABELS: Record<Proposal['op'], string> = {
  rename: 'Rename',
  'remove-node': 'Remove the box',
  'add-node': 'Add a box after it',
  'add-edge': 'Add an arrow',
  'remove-edge': 'Remove the arrow',
  'relabel-edge': 'Relabel',
};

/** In a doubt, agreeing is the bad news. An approval has no tone. */
export function answerOf(verdictSet: Feedback['verdictSet'], answer: Partial<Response> & { verdict: string }) {
  const label = verdictLabel(verdictSet, answer.verdict, !!answer.approval);
  const tone = answer.approval ? undefined : toneOf(verdictSet, answer.verdict);
  if (answer.sectionKind !== 'challenge' || (tone !== 'positive' && tone !== 'negative')) return { label, tone };
  return tone === 'positive'
    ? { label: `${label}: the concern is real`, tone: 'negative' as const }
    : { label: `${label}: no concern`, tone: 'positive' as const };
}

export function recapOf(feedback: Feedback): RecapLine[] {
  const requests = groupBy(feedback.requests ?? [], ({ itemId }) => itemId);
  const pictured = new Set(feedback.pictures?.map(({ on }) => on));
  const choices = new Set(feedback.choices?.map(({ sectionId }) => sectionId));
  const said = (...words: (string | null | undefined)[]) => words.filter((text): text is string => !!text);
  const extrasOn = (id: string) =>
    (requests.get(id) ?? []).map(({ kind, note }) => said(own(REQUEST_LABELS, kind), note).join(': '));

  function judged(kind: 'item' | 'added' | 'layer', title: string, answer: Response | AddedItem | LayerVerdict) {
    const id = answerId(answer);
    const isGap = standingOf(answer, feedback.verdictSet, feedback.choices) === 'gap';
    const isUnset = answer.verdict === UNSET;
    const isOption = 'sectionId' in answer && choices.has(answer.sectionId ?? '');
    const line: RecapLine = {
      answerKey: `${kind}:${id}`,
      group: isUnset && kind === 'item' ? (isOption ? 'other' : 'unanswered') : isGap ? 'gap' : 'other',
      title,
      answer: isUnset ? undefined : answerOf(feedback.verdictSet, answer),
      words: said('body' in answer ? answer.body : undefined, answer.note),
      extras: extrasOn(id),
    };
    // An option on which nothing was said is covered by the line of its choice.
    return isOption && isUnset && line.words.length + line.extras.length === 0 && !pictured.has(id) ? [] : [line];
  }

  return [
    ...(feedback.choices ?? []).map(
      ({ sectionId, sectionLabel, title }): RecapLine => ({
        answerKey: `choice:${sectionId}`,
        group: title === null ? 'unanswered' : 'other',
        title: title === null ? sectionLabel : `${sectionLabel}: ${title}`,
        answer: title === null ? undefined : { label: 'Picked', tone: 'positive' },
        words: [],
        extras: [],
      }),
    ),
    ...feedback.responses.flatMap((response) => judged('item', response.title, response)),
    ...(feedback.addedItems ?? []).flatMap((item) => judged('added', item.title, item)),
    ...(feedback.layerVerdicts ?? []).flatMap((entry) => judged('layer', `${entry.stepTitle}: ${entry.entry}`, entry)),
    ...(feedback.comments ?? []).map(
      ({ id, label, note }): RecapLine => ({
        answerKey: `comment:${id}`,
        group: 'other',
        title: label,
        answer: { label: 'Comment' },
        words: [note],
        extras: [],
      }),
    ),
    ...(feedback.proposals ?? []).map(
      ({ id, op, label, text, why }): RecapLine => ({
        answerKey: `proposal:${id}`,
        group: 'other',
        title: label,
        answer: { label: CHANGE_LABELS[op] },
        words: said(text, why),
        extras: [],
      }),
    ),
  ];
}
