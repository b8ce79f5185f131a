import { LIMITS } from '../../base/limits.ts';
import { count } from '../../base/text/words.ts';
import type { Diagram } from '../../schema/types.ts';
import { edgesOf } from '../diagrams/targets.ts';
import { layoutDatabase } from './database.ts';
import { layoutFlow } from './flow.ts';
import { layoutSequence } from './sequence.ts';
import type { Direction, Layout } from './types.ts';

/** Why a diagram is not drawn, if it is not. Ask before `layoutDiagram`. */
export function whyNotDrawn(diagram: Diagram): string | undefined {
  const lanes = diagram.kind === 'database' ? [] : (diagram.lanes ?? []);
  const excess = (amount: number, most: number, noun: string, plural?: string) =>
    amount > most
      ? `This diagram has ${count(amount, noun, plural)}, and at most ${most} can be drawn. Split it into smaller ones.`
      : undefined;
  return (
    excess(diagram.nodes.length, LIMITS.drawnBoxes, 'box', 'boxes') ??
    excess(edgesOf(diagram).length, LIMITS.drawnArrows, 'arrow') ??
    excess(lanes.length, LIMITS.drawnLanes, 'lane')
  );
}

/** The ways in which a diagram can be drawn. Pins name columns and rows, so a pinned one is never rotated. */
export function directionsOf(diagram: Diagram): Direction[] {
  if (diagram.kind === 'sequence') return ['down'];
  const isPinned = diagram.kind !== 'database' && diagram.nodes.some(({ col, row }) => (col ?? row) !== undefined);
  return isPinned ? ['right'] : ['right', 'down'];
}

export function layoutDiagram(diagram: Diagram, wanted: Direction = 'right'): Layout {
  if (diagram.kind === 'sequence') return layoutSequence(diagram);
  const direction = directionsOf(diagram).includes(wanted) ? wanted : 'right';
  return diagram.kind === 'database' ? layoutDatabase(diagram, direction) : layoutFlow(diagram, direction);
}
