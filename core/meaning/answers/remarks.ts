// Comments and proposals: what the reviewer said on a diagram.

import type { Comment, Feedback, Proposal, Review } from '../../schema/types.ts';
import { findNode } from '../diagrams/targets.ts';
import { findDiagram } from '../diagrams/user-flow.ts';

export type Remark = Comment | Proposal;

export function isProposal(remark: Remark): remark is Proposal {
  return 'op' in remark;
}

export function remarksIn({ comments = [], proposals = [] }: Feedback): Remark[] {
  return [...comments, ...proposals];
}

export function wordsOf(remark: Remark): string | undefined {
  return isProposal(remark) ? remark.why : remark.note;
}

/** Words that follow "The reviewer". Unlike in a problem's message, nothing is cut or escaped. */
export function describeRemark(remark: Remark): string {
  if (!isProposal(remark)) return `commented on “${remark.label}”`;
  const [target, text] = [`“${remark.label}”`, `“${remark.text?.trim()}”`];
  const change = {
    rename: `rename ${target} to ${text}`,
    'remove-node': `remove ${target}`,
    'add-node': `add ${text} after ${target}`,
    'add-edge': `add the arrow ${target}${remark.text?.trim() ? `, labelled ${text}` : ''}`,
    'remove-edge': `remove the arrow ${target}`,
    'relabel-edge': `label the arrow ${target} with ${text}`,
  }[remark.op];
  return `proposed to ${change}`;
}

/** The box that a remark is on, or both ends of its arrow. */
function boxesOf(remark: Remark): string[] {
  const ends = isProposal(remark) ? remark : remark.edge;
  return [remark.node, ends?.from, ends?.to].filter((id) => id !== undefined);
}

/** The same for all remarks on one box or arrow. */
export function spotOf(remark: Remark): string {
  return [remark.diagram, ...boxesOf(remark)].join(' ');
}

/** The ids of the items that a remark's boxes stand for. */
export function itemsUnder(review: Review, remark: Remark): string[] {
  const diagram = findDiagram(review, remark.diagram);
  return diagram ? boxesOf(remark).flatMap((id) => findNode(diagram, id)?.step ?? []) : [];
}
