// A drawing identifies an arrow by index (`DiagramTarget`), and an answer by its ends (`TargetRef`).
import { isOnArrow } from '../../core/meaning/answers/proposed.ts';
import { edgeLabel, edgesOf, findEdge, findNode, nodeLabel } from '../../core/meaning/diagrams/targets.ts';
import type { Comment, Diagram, Proposal } from '../../core/schema/types.ts';
import type { DiagramTarget } from '../diagram/DiagramView.tsx';
import type { TargetRef } from '../position.ts';

export function refOfComment({ edge, node = '' }: Comment): TargetRef {
  return edge ?? { node };
}

export function refOfProposal({ op, node, from = '', to = '', nth }: Proposal): TargetRef {
  return isOnArrow(op) ? { from, to, nth } : { node: node ?? from };
}

/** The box or arrow of the written diagram that a reference means, if it has one. */
export function resolveRef(diagram: Diagram, targetRef: TargetRef): DiagramTarget | undefined {
  if ('node' in targetRef) return findNode(diagram, targetRef.node) && targetRef;
  const edge = findEdge(diagram, targetRef);
  return typeof edge === 'string' ? undefined : { edge: edgesOf(diagram).indexOf(edge) };
}

export function labelOf(diagram: Diagram, target: DiagramTarget | undefined): string | undefined {
  if (!target) return undefined;
  if ('node' in target) {
    const node = findNode(diagram, target.node);
    return node && nodeLabel(node);
  }
  const edge = edgesOf(diagram)[target.edge];
  return edge && edgeLabel(diagram, edge);
}
