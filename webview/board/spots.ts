// Between the drawing, which counts arrows, and answers, which name them.
import {
  edgeLabel,
  edgesBetween,
  edgesOf,
  findEdge,
  findNode,
  nodeLabel,
} from '../../core/meaning/diagrams/targets.ts';
import type { Comment, Diagram, Proposal } from '../../core/schema/types.ts';
import type { DiagramTarget } from '../diagram/DiagramView.tsx';
import type { Spot } from '../state/position.ts';

export function spotOfEdge(diagram: Diagram, nth: number): Spot | undefined {
  const edge = edgesOf(diagram)[nth];
  if (!edge) return undefined;
  const { from, to } = edge;
  return edgesBetween(diagram, from, to).length > 1 ? { from, to, nth } : { from, to };
}

export function spotOfRemark(remark: Comment | Proposal): Spot {
  if (!('op' in remark)) return remark.edge ?? { node: remark.node ?? '' };
  const { op, node, from = '', to = '', nth } = remark;
  return op === 'remove-edge' || op === 'relabel-edge' ? { from, to, nth } : { node: node ?? from };
}

/** The box or arrow of the written diagram that a spot means, if it has one. */
export function resolveSpot(diagram: Diagram, spot: Spot): DiagramTarget | undefined {
  if ('node' in spot) return findNode(diagram, spot.node) && spot;
  const edge = findEdge(diagram, spot);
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
