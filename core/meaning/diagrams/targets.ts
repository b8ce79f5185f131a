// How feedback names a box or an arrow.

import { findById, groupBy, memoize } from '../../base/collections.ts';
import { quote } from '../../base/text/words.ts';
import type { Diagram, DiagramEdge, DiagramNode } from '../../schema/types.ts';

export interface EdgeTarget {
  from: string;
  to: string;
  nth?: number;
}

export function nodesOf(diagram: Diagram): readonly DiagramNode[] {
  return diagram.nodes;
}

export function edgesOf(diagram: Diagram): readonly DiagramEdge[] {
  return diagram.edges ?? [];
}

export function findNode(diagram: Diagram, id: string | undefined): DiagramNode | undefined {
  return findById(nodesOf(diagram), id);
}

const edgesByEnds = memoize((edges: readonly DiagramEdge[]) =>
  groupBy(edges, ({ from, to }) => JSON.stringify([from, to])),
);

export function edgesBetween(diagram: Diagram, from: string | undefined, to: string | undefined): DiagramEdge[] {
  return edgesByEnds(edgesOf(diagram)).get(JSON.stringify([from, to])) ?? [];
}

export function nodeLabel(node: DiagramNode): string {
  return node.label || node.kind;
}

export function edgeLabel(diagram: Diagram, edge: DiagramEdge): string {
  const [from, to] = [edge.from, edge.to].map((id) => {
    const node = findNode(diagram, id);
    return node ? nodeLabel(node) : id;
  });
  const ends =
    'toColumn' in edge ? `${from}.${edge.fromColumn} (many) → ${to}.${edge.toColumn} (one)` : `${from} → ${to}`;
  return edge.label ? `${ends} (${edge.label})` : ends;
}

/** The arrow that feedback means, or why there is none. `nth` counts in `original`, whatever has changed since. */
export function findEdge(
  diagram: Diagram,
  { from, to, nth }: EdgeTarget,
  original: readonly (DiagramEdge | undefined)[] = edgesOf(diagram),
): DiagramEdge | string {
  const matches = edgesBetween(diagram, from, to);
  const pair = `from ${quote(from)} to ${quote(to)}`;
  if (!matches[0]) return `The diagram ${quote(diagram.id)} has no arrow ${pair}.`;
  const places = () => `Set "nth" to ${matches.map((edge) => original.indexOf(edge)).join(' or ')}.`;
  if (nth !== undefined) {
    return (
      matches.find((edge) => edge === original[nth]) ?? `Arrow ${nth} of the diagram does not go ${pair}. ${places()}`
    );
  }
  return diagram.kind === 'database' && matches.length > 1
    ? `Several relationships go ${pair}. ${places()}`
    : matches[0];
}

/** How feedback names the arrow at this index: with `nth` only where two boxes are joined more than once. */
export function edgeTargetAt(diagram: Diagram, nth: number): EdgeTarget | undefined {
  const edge = edgesOf(diagram)[nth];
  if (!edge) return undefined;
  const { from, to } = edge;
  return edgesBetween(diagram, from, to).length > 1 ? { from, to, nth } : { from, to };
}
