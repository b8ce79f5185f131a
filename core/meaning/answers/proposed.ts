// The reviewer's proposals for one diagram, while they are still being made.

import { LIMITS } from '../../base/limits.ts';
import { shorten } from '../../base/text/words.ts';
import type { Diagram, Proposal, Review } from '../../schema/types.ts';
import { ChangedDiagram } from '../diagrams/proposals.ts';
import { findEdge, findNode } from '../diagrams/targets.ts';
import { findDiagram } from '../diagrams/user-flow.ts';

export function labelLimitOf({ op }: Pick<Proposal, 'op'>): number {
  return op === 'rename' || op === 'add-node' ? LIMITS.boxLabel : LIMITS.arrowLabel;
}

/** A half-typed label still draws, so that no added box loses its number meanwhile. */
export function withChanges(diagram: Diagram, proposals: readonly Proposal[]): ChangedDiagram {
  const changed = new ChangedDiagram(diagram);
  for (const proposal of proposals) {
    const typed = shorten(proposal.text?.trim() ?? '', labelLimitOf(proposal));
    changed.apply({ ...proposal, text: typed || (proposal.op === 'add-node' ? '…' : '') });
  }
  return changed;
}

/** The ids that the boxes added by these proposals get, in order. */
function addedBoxIds(diagram: Diagram | undefined, count: number): string[] {
  const ids: string[] = [];
  for (let number = 1; ids.length < count; number++) {
    if (!diagram || !findNode(diagram, `added-${number}`)) ids.push(`added-${number}`);
  }
  return ids;
}

const WITHDRAWN = ' (withdrawn)';

/** The words for a box that the reviewer added, or added and took back. Undefined for any other box. */
export function addedBoxLabel(diagram: Diagram, proposals: readonly Proposal[], id: string): string | undefined {
  if (id.endsWith(WITHDRAWN)) return id;
  const additions = proposals.filter((proposal) => proposal.op === 'add-node' && proposal.diagram === diagram.id);
  const addition = additions[addedBoxIds(diagram, additions.length).indexOf(id)];
  return addition && (addition.text?.trim() || id);
}

/** Added boxes are numbered in order, so taking one away must not hand its number to the next. */
export function withoutProposal(review: Review, proposals: Proposal[], id: string): Proposal[] {
  const gone = proposals.find((proposal) => proposal.id === id);
  const others = proposals.filter((proposal) => proposal !== gone);
  if (gone?.op !== 'add-node') return others;

  const additions = proposals.filter(({ op, diagram }) => op === 'add-node' && diagram === gone.diagram);
  const ids = addedBoxIds(findDiagram(review, gone.diagram), additions.length);
  const place = additions.indexOf(gone);
  const renumber = (box: string | undefined) => {
    const index = ids.indexOf(box ?? '');
    if (index < place) return box;
    return index === place ? `${gone.text?.trim() || box}${WITHDRAWN}` : ids[index - 1];
  };
  return others.map((proposal) => {
    const { diagram, node, from, to } = proposal;
    if (diagram !== gone.diagram) return proposal;
    return { ...proposal, node: renumber(node), from: renumber(from), to: renumber(to) };
  });
}

/** Whether the boxes and the arrow that a proposal names are in the diagram, or were added by the reviewer. */
export function hasTarget(diagram: Diagram, proposals: readonly Proposal[], proposal: Proposal): boolean {
  const { op, node, from = '', to = '', nth } = proposal;
  const isOwnBox = (id: string) => addedBoxLabel(diagram, proposals, id) !== undefined;
  const boxes = [node, proposal.from, proposal.to].filter((id) => id !== undefined);
  if (!boxes.every((id) => findNode(diagram, id) || isOwnBox(id))) return false;
  if (!isOnArrow(op) || boxes.some(isOwnBox)) return true;
  const isOwnArrow = proposals.some((other) => other.op === 'add-edge' && other.from === from && other.to === to);
  return isOwnArrow || typeof findEdge(diagram, { from, to, nth }) === 'object';
}

export function isOnArrow(op: Proposal['op']): boolean {
  return op === 'remove-edge' || op === 'relabel-edge';
}
