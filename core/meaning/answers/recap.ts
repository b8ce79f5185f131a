// All that the answers say, a line for each answer, as it is read over before sending.

import { groupBy } from '../../base/collections.ts';
import { UNSET } from '../../base/protocol.ts';
import type { Feedback, Proposal, Response, Tone } from '../../schema/types.ts';
import type { AnswerKey } from './answer-keys.ts';
import { toneOf } from './derive.ts';
import { commentedItemIds, labelOfComment, type PassageComment } from './passages.ts';
import { ofKind, statementsAbout, statementsOf } from './statements.ts';
import { verdictLabel } from './wording.ts';

export interface RecapLine {
  answerKey: AnswerKey;
  /** `gap` is an answer that says something must change. `open` is any other that the next round must take up. */
  group: 'gap' | 'unanswered' | 'open' | 'other';
  title: string;
  answer?: { label: string; tone?: Tone };
  /** The reviewer's own words. */
  words: string[];
  /** The requests that go with it. */
  extras: string[];
  /** Set for a comment on a passage. */
  passage?: PassageComment;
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
  const statements = statementsOf(feedback);
  const attached = groupBy(ofKind(statements, 'request', 'picture'), ({ answerKey }) => answerKey);
  const choices = new Set(feedback.choices?.map(({ sectionId }) => sectionId));
  const unpicked = new Set(feedback.choices?.flatMap(({ sectionId, itemId }) => (itemId === null ? sectionId : [])));
  const items = feedback.responses.map(({ itemId, title }) => ({ id: itemId, title }));
  const commented = commentedItemIds({ items }, { added: feedback.addedItems ?? [] });
  // An item is asked again for the sake of a request, a comment, an entry or its choice, whatever its own verdict.
  const isCarried = ({ itemId, sectionId = '' }: Response) =>
    unpicked.has(sectionId) ||
    commented.has(itemId) ||
    statementsAbout(feedback, itemId).some(({ standing }) => standing !== 'settled');

  return statements.flatMap((statement): RecapLine | [] => {
    const { answerKey, title, words, standing } = statement;
    const extras = ofKind(attached.get(answerKey) ?? [], 'request').map(({ said, words }) =>
      [REQUEST_LABELS[said.kind], ...words].join(': '),
    );
    const isOpen = standing !== 'settled' || (statement.kind === 'item' && isCarried(statement.said));
    const rest = isOpen ? 'open' : 'other';
    const line: RecapLine = { answerKey, title, words, extras, group: standing === 'gap' ? 'gap' : rest };
    switch (statement.kind) {
      case 'choice':
        if (statement.said.title === null) return { ...line, group: 'unanswered' };
        return { ...line, title: `${title}: ${statement.said.title}`, answer: { label: 'Picked', tone: 'positive' } };
      case 'item':
        if (statement.said.verdict !== UNSET) return { ...line, answer: answerOf(feedback.verdictSet, statement.said) };
        if (!choices.has(statement.said.sectionId ?? '')) return { ...line, group: 'unanswered' };
        // An option on which nothing was said is covered by the line of its choice.
        return words.length > 0 || attached.has(answerKey) ? { ...line, group: rest } : [];
      case 'added':
      case 'layer':
        return statement.said.verdict === UNSET
          ? line
          : { ...line, answer: answerOf(feedback.verdictSet, statement.said) };
      case 'passage': {
        const { passage } = statement;
        const { subject } = passage.place;
        const where = subject.on === 'brief' ? 'The brief' : subject.title;
        return { ...line, title: where, group: 'open', passage, answer: { label: labelOfComment(passage) } };
      }
      case 'comment':
        return { ...line, answer: { label: 'Comment' } };
      case 'proposal': {
        const { op, text } = statement.said;
        return { ...line, words: text ? [text, ...words] : words, answer: { label: CHANGE_LABELS[op] } };
      }
      case 'request':
      case 'picture':
        return [];
      default:
        return statement satisfies never;
    }
  });
}
