import type { Diagram, Proposal } from '../../schema/types.ts';
import { ChangedDiagram } from './proposals.ts';
import { edgesBetween, findNode, nodesOf } from './targets.ts';

/** Whether a later round's diagram shows what a proposal asked for. `all` are the proposals of the same feedback. */
export function isDrawn(proposal: Proposal, original: Diagram, later: Diagram, all: readonly Proposal[]): boolean {
  const proposed = new ChangedDiagram(original);
  for (const other of all) if (other.diagram === proposal.diagram) proposed.apply(other);
  // The agent may draw a box that the reviewer added under any id, so that one is known by its label.
  const inLater = (id: string | undefined) => {
    const added = findNode(original, id) || findNode(later, id) ? undefined : findNode(proposed.diagram, id);
    return added ? nodesOf(later).find((node) => node.label === added.label)?.id : id;
  };
  const [node, from, to] = [inLater(proposal.node), inLater(proposal.from), inLater(proposal.to)];
  const text = proposal.text?.trim();
  const arrows = edgesBetween(later, from, to);
  const arrowsBefore = edgesBetween(original, proposal.from, proposal.to);
  switch (proposal.op) {
    case 'rename':
      return findNode(later, node)?.label?.trim() === text;
    case 'remove-node':
      return !findNode(later, node);
    case 'add-node':
      return nodesOf(later).some((box) => box.label?.trim() === text && edgesBetween(later, from, box.id).length > 0);
    case 'add-edge':
      return arrows.length > arrowsBefore.length;
    case 'remove-edge':
      return arrows.length < arrowsBefore.length;
    case 'relabel-edge':
      return arrows.some((arrow) => arrow.label?.trim() === text);
  }
}
