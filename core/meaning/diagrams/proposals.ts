import { LIMITS } from '../../base/limits.ts';
import { nearest } from '../../base/text/nearest.ts';
import { isBlank, lengthOf, quote } from '../../base/text/words.ts';
import type { Arrow, Box, Diagram, DiagramEdge, DiagramNode, Proposal } from '../../schema/types.ts';
import { type EdgeTarget, edgesBetween, edgesOf, findEdge, findNode, nodesOf } from './targets.ts';

export type Change = Pick<Proposal, 'op' | 'node' | 'from' | 'to' | 'nth' | 'text'>;

/** Why a change cannot be applied, and the key that shows it. */
export class InapplicableChange extends Error {
  constructor(
    readonly key: keyof Change,
    message: string,
  ) {
    super(message);
  }
}

/** A diagram with the reviewer's changes applied in order. The original is never touched. */
export class ChangedDiagram {
  private nodes: DiagramNode[];
  /** A removed arrow leaves a hole, so that `nth` keeps its meaning. */
  private edges: (DiagramEdge | undefined)[];
  private boxesAdded = 0;

  constructor(private readonly original: Diagram) {
    this.nodes = [...nodesOf(original)];
    this.edges = [...edgesOf(original)];
  }

  get diagram(): Diagram {
    return { ...this.original, nodes: [...this.nodes], edges: this.edges.filter(Boolean) } as Diagram;
  }

  /** How a further change names an arrow of the changed diagram. */
  targetOf(edge: DiagramEdge): EdgeTarget {
    const { from, to } = edge;
    const nth = this.edges.indexOf(edge);
    const isAmbiguous = nth < edgesOf(this.original).length && edgesBetween(this.original, from, to).length > 1;
    return isAmbiguous ? { from, to, nth } : { from, to };
  }

  /** Applies the change, or leaves the diagram as it is and returns the reason. */
  apply(change: Change): InapplicableChange | undefined {
    try {
      this.operations[change.op](change);
      return undefined;
    } catch (thrown) {
      if (thrown instanceof InapplicableChange) return thrown;
      throw thrown;
    }
  }

  private readonly operations: Record<Change['op'], (change: Change) => void> = {
    rename: (change) => {
      const node = this.node(change, 'node');
      this.nodes[this.nodes.indexOf(node)] = { ...node, label: labelOf(change, LIMITS.boxLabel) };
    },
    'remove-node': (change) => {
      const node = this.node(change, 'node');
      if (this.nodes.length === 1)
        throw new InapplicableChange('node', 'This is the last box, and a diagram needs one.');
      this.nodes = this.nodes.filter((other) => other !== node);
      this.edges = this.edges.map((edge) => (edge?.from === node.id || edge?.to === node.id ? undefined : edge));
    },
    'add-node': (change) => {
      if (this.original.kind !== 'flowchart' || this.original.agent) {
        throw new InapplicableChange(
          'op',
          'A box can be added only to a flowchart that is no agent flow. Use a comment instead.',
        );
      }
      const before = this.node(change, 'from') as Box;
      const label = labelOf(change, LIMITS.boxLabel);
      const id = this.nextBoxId();
      this.nodes.push({ id, kind: 'process', label, ...(before.lane && { lane: before.lane }) });
      this.edges.push({ from: before.id, to: id });
    },
    'add-edge': (change) => {
      if (this.original.kind === 'database') {
        throw new InapplicableChange(
          'op',
          'A relationship cannot be added, since it needs columns. Use a comment instead.',
        );
      }
      const [from, to] = [this.node(change, 'from').id, this.node(change, 'to').id];
      if (edgesBetween(this.diagram, from, to).length > 0) {
        throw new InapplicableChange('to', `An arrow already goes from ${quote(from)} to ${quote(to)}.`);
      }
      const label = isBlank(change.text) ? undefined : labelOf(change, LIMITS.arrowLabel);
      this.edges.push({ from, to, ...(label && { kind: 'conditional', label }) });
    },
    'remove-edge': (change) => {
      this.edges[this.edges.indexOf(this.edge(change))] = undefined;
    },
    'relabel-edge': (change) => {
      const edge = this.edge(change);
      const kind = this.original.kind === 'database' ? {} : { kind: (edge as Arrow).kind ?? 'conditional' };
      this.edges[this.edges.indexOf(edge)] = { ...edge, ...kind, label: labelOf(change, LIMITS.arrowLabel) };
    },
  };

  private node(change: Change, key: 'node' | 'from' | 'to'): DiagramNode {
    const id = change[key];
    if (id === undefined) throw new InapplicableChange(key, `A "${change.op}" change needs "${key}": the id of a box.`);
    const node = findNode(this.diagram, id);
    if (node) return node;
    if (findNode(this.original, id))
      throw new InapplicableChange(key, `An earlier proposal removed the box ${quote(id)}.`);
    const near = nearest(
      id,
      this.nodes.map((other) => other.id),
    );
    const hint = near ? ` Did you mean ${quote(near)}?` : '';
    throw new InapplicableChange(key, `The diagram ${quote(this.original.id)} has no box ${quote(id)}.${hint}`);
  }

  private edge(change: Change): DiagramEdge {
    const target = { from: this.node(change, 'from').id, to: this.node(change, 'to').id, nth: change.nth };
    const edge = findEdge(this.diagram, target, this.edges);
    if (typeof edge === 'string') throw new InapplicableChange(change.nth === undefined ? 'to' : 'nth', edge);
    return edge;
  }

  private nextBoxId(): string {
    do this.boxesAdded += 1;
    while (findNode(this.original, `added-${this.boxesAdded}`));
    return `added-${this.boxesAdded}`;
  }
}

function labelOf({ op, text = '' }: Change, limit: number): string {
  const label = text.trim();
  if (!label) throw new InapplicableChange('text', `A "${op}" change needs "text": the new label.`);
  if (lengthOf(label) > limit) {
    throw new InapplicableChange(
      'text',
      `This label has ${lengthOf(label)} characters, and the diagram takes ${limit}.`,
    );
  }
  return label;
}
