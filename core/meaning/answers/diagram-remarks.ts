// Comments and proposals: what the reviewer said on a diagram.

import { isBlank } from '../../base/text/words.ts';
import type { Comment, Feedback, Proposal, Review } from '../../schema/types.ts';
import { findNode } from '../diagrams/targets.ts';
import { findDiagram } from '../diagrams/user-flow.ts';
import type { StatementOf } from './statements.ts';
import { ofKind, statementsOf } from './statements.ts';

export type DiagramRemark = StatementOf<'comment' | 'proposal'>;

/** As much of a remark as a draft has. */
type BareRemark = { kind: 'comment'; said: Comment } | { kind: 'proposal'; said: Proposal };

export function diagramRemarksIn(feedback: Feedback): DiagramRemark[] {
  return ofKind(statementsOf(feedback), 'comment', 'proposal');
}

const inQuotes = (text: string) => `“${text}”`;

/** Words that follow "The reviewer". */
export function describeRemark(remark: DiagramRemark): string {
  return remark.kind === 'comment'
    ? `commented on ${inQuotes(remark.title)}`
    : `proposed to ${describeProposal(remark.said, inQuotes)}`;
}

/** What a proposal asks for, as words that follow "to". */
export function describeProposal(proposal: Proposal, quoted: (text: string) => string): string {
  const [target, text] = [quoted(proposal.label), quoted(proposal.text?.trim() ?? '')];
  return {
    rename: `rename ${target} to ${text}`,
    'remove-node': `remove ${target}`,
    'add-node': `add ${text} after ${target}`,
    'add-edge': `add the arrow ${target}${isBlank(proposal.text) ? '' : `, labelled ${text}`}`,
    'remove-edge': `remove the arrow ${target}`,
    'relabel-edge': `label the arrow ${target} with ${text}`,
  }[proposal.op];
}

/** The box that a remark is on, or both ends of its arrow. */
function boxesOf(remark: BareRemark): string[] {
  const ends = remark.kind === 'comment' ? remark.said.edge : remark.said;
  return [remark.said.node, ends?.from, ends?.to].filter((id) => id !== undefined);
}

/** The same for all remarks on one box or arrow. */
export function targetKeyOf(remark: DiagramRemark): string {
  return [remark.said.diagram, ...boxesOf(remark)].join(' ');
}

/** The ids of the items that a remark's boxes stand for. */
export function itemsUnder(review: Review, remark: BareRemark): string[] {
  const diagram = findDiagram(review, remark.said.diagram);
  return diagram ? boxesOf(remark).flatMap((id) => findNode(diagram, id)?.step ?? []) : [];
}
