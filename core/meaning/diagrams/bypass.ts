import { indexBy } from '../../base/collections.ts';
import type { Diagram } from '../../schema/types.ts';
import type { Change } from './proposals.ts';
import { edgesBetween, edgesOf } from './targets.ts';

/** The arrows that keep a flow whole without a box: from each box that led to it, to each that it led to. */
export function arrowsAround(diagram: Diagram, box: string): Change[] {
  const edges = edgesOf(diagram).filter(({ from, to }) => from !== to);
  const onward = edges.filter(({ from }) => from === box);
  const arrows = edges
    .filter(({ to }) => to === box)
    .flatMap((into) => onward.map((out) => ({ from: into.from, to: out.to, text: into.label ?? out.label })))
    .filter(({ from, to }) => from !== to && edgesBetween(diagram, from, to).length === 0);
  return [...indexBy(arrows, ({ from, to }) => `${from} ${to}`).values()].map((arrow) => ({
    op: 'add-edge',
    ...arrow,
  }));
}
