import { canonical, findById, own } from '../../base/collections.ts';
import { APPROVAL_VERDICTS } from '../../base/protocol.ts';
import { hashOf } from '../../base/text/hash.ts';
import { shorten } from '../../base/text/words.ts';
import type { Comment, Proposal, Review, Tone, VerdictSet } from '../../schema/types.ts';
import { edgeLabel, findEdge, findNode, nodeLabel } from '../diagrams/targets.ts';
import { findDiagram } from '../diagrams/user-flow.ts';
import { choiceSections, findEntry, itemsById, itemsIn, sectionOf } from '../review.ts';
import { type AnswerKey, saidOn, splitAnswerKey } from './answer-keys.ts';
import type { Answers } from './answers.ts';
import { entryText, toneOf } from './derive.ts';
import { detailOf, itemHash } from './item-wording.ts';
import { addedBoxLabel, hasTarget, isOnArrow } from './proposed.ts';

/** A question as it stood when it was answered. Drafts and records store these, so a new hash needs a migration. */
export interface Wording {
  /** The question and the verdict as the reviewer saw them, to show once the review has moved on. */
  title: string;
  detail?: string;
  verdictLabel?: string;
  verdictTone?: Tone;
  /** A hash of all that the question says. When this differs, the answer was given to another question. */
  wordingHash: string;
  /** The approval that was asked for. When this differs, the verdict cannot be confirmed. */
  approval?: string;
  /** Whether another question had the same words. The answer then cannot be told by its words alone. */
  hasTwin?: boolean;
}

/** By answer key. */
export type Wordings = Record<string, Wording>;

export const DOUBT = 'This is a doubt: agreeing means that the concern is real.';

const APPROVAL_LABELS: Record<string, string> = { approve: 'Approve', decline: 'Decline' };

export function verdictLabel(verdictSet: VerdictSet, verdict: string, isApproval = false): string {
  const option = isApproval ? undefined : verdictSet.options.find(({ value }) => value === verdict);
  return option?.label ?? own(APPROVAL_LABELS, verdict) ?? verdict;
}

export function isAllowed(review: Review, verdict: string, isApproval: boolean): boolean {
  return isApproval
    ? APPROVAL_VERDICTS.includes(verdict)
    : review.verdictSet.options.some(({ value }) => value === verdict);
}

/** How the review words the question of an answer now. Undefined when it no longer asks it. */
export function wordingOf(review: Review, answers: Answers, answerKey: AnswerKey): Wording | undefined {
  const question = questionOf(review, answers, answerKey, itemHash);
  if (!question) return undefined;
  const { title, detail, approval, content } = question;
  const { verdict } = saidOn(answers, answerKey);
  return {
    title,
    detail,
    verdictLabel: verdict && verdictLabel(review.verdictSet, verdict, !!approval),
    verdictTone: approval ? undefined : toneOf(review.verdictSet, verdict),
    wordingHash: hashOf(JSON.stringify([review.id, content])),
    approval,
  };
}

interface QuestionWording extends Pick<Wording, 'title' | 'detail' | 'approval'> {
  /** All that an answer to it rests on. */
  content: string;
}

export function questionOf(
  review: Review,
  answers: Answers,
  answerKey: AnswerKey,
  hashOfItem: typeof itemHash,
): QuestionWording | undefined {
  const [kind, id] = splitAnswerKey(answerKey);
  const items = itemsById(review);
  const find = <T extends { id: string }>(entries: T[]) => findById(entries, id);
  const named = (title: string | undefined, content = title ?? '') =>
    title === undefined ? undefined : { title, content };
  switch (kind) {
    case 'item': {
      const item = items.get(id);
      if (!item) return undefined;
      const sectionKind = sectionOf(review, item)?.kind;
      const content = `${sectionKind ?? ''}${hashOfItem(item)}`;
      const detail = [detailOf(review, item), sectionKind === 'challenge' && DOUBT].filter(Boolean).join('\n');
      return { title: item.title, detail, content, approval: item.approval && canonical(item.approval) };
    }
    case 'choice': {
      const section = find(choiceSections(review));
      const picked = section && itemsIn(review, section).find((item) => item.id === own(answers.choices, id));
      if (!picked) return undefined;
      const content = section.label + hashOfItem(picked);
      return { title: `${section.label}: ${picked.title}`, detail: detailOf(review, picked), content };
    }
    case 'layer': {
      const found = findEntry(review, id);
      const said = found && { ...found.entry, id: undefined, ref: undefined };
      return found && named(entryText(found), canonical([said, found.outcome.label]));
    }
    case 'added':
      return named(find(answers.added)?.title, items.has(id) ? 'id taken' : '');
    case 'comment':
      return named(targetLabel(review, find(answers.comments)));
    case 'proposal': {
      const proposal = find(answers.proposals);
      const diagram = proposal && findDiagram(review, proposal.diagram);
      if (!proposal || !diagram || !hasTarget(diagram, answers.proposals, proposal)) return undefined;
      const ownLabel = (box: string) => addedBoxLabel(diagram, answers.proposals, box);
      // Renaming or renumbering a box of the reviewer's own is no change in the review.
      const content = proposalLabel(review, proposal, (box) => ownLabel(box) && 'an added box');
      return named(proposalLabel(review, proposal, ownLabel), content);
    }
    case 'screenshot': {
      const screen = findById(review.flow?.screens, find(answers.pictures)?.screen);
      return named(screen && `Your screenshot of ${screen.title}`, '');
    }
  }
}

/** A box's or arrow's words, at the length that feedback takes. */
export function echoed(label: string): string {
  return shorten(label, 600);
}

/** The words for the box or arrow that a comment is on, as the review has them now. */
export function targetLabel(
  review: Review,
  target: Pick<Comment, 'diagram' | 'node' | 'edge'> | undefined,
): string | undefined {
  const diagram = target && findDiagram(review, target.diagram);
  if (!target || !diagram) return undefined;
  const node = findNode(diagram, target.node);
  const edge = target.edge && findEdge(diagram, target.edge);
  if (typeof edge === 'object') return edgeLabel(diagram, edge);
  return node && nodeLabel(node);
}

/** A box that an earlier proposal added is not in the review. `ownLabel` names it, or else its id does. */
export function proposalLabel(
  review: Review,
  proposal: Proposal | undefined,
  ownLabel?: (box: string) => string | undefined,
): string | undefined {
  const diagram = proposal && findDiagram(review, proposal.diagram);
  if (!proposal || !diagram) return undefined;
  const { op, node, from = '', to, nth } = proposal;
  const arrow = isOnArrow(op)
    ? targetLabel(review, { diagram: diagram.id, edge: { from, to: to ?? '', nth } })
    : undefined;
  const boxes = [node ?? from, to ?? []]
    .flat()
    .map((id) => targetLabel(review, { diagram: diagram.id, node: id }) ?? ownLabel?.(id) ?? id);
  return arrow ?? boxes.join(' → ');
}
