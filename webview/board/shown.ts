import { withChanges } from '../../core/answers/proposed.ts';
import { edgesBetween, edgesOf } from '../../core/diagrams/targets.ts';
import { userFlow } from '../../core/diagrams/user-flow.ts';
import { USER_FLOW } from '../../core/protocol.ts';
import type { Diagram, DiagramEdge, Proposal } from '../../core/schema/types.ts';
import type { DiagramTarget } from '../diagram/DiagramView.tsx';
import { type Page, stepsOf } from '../state/page.ts';
import type { Spot } from '../state/position.ts';
import { spotOfEdge } from './spots.ts';

/** A diagram as it is drawn, which may have more or fewer arrows than the one that answers refer to. */
export interface Shown {
  drawn: Diagram;
  spotOf(target: DiagramTarget): Spot | undefined;
  targetOf(spot: Spot): DiagramTarget | undefined;
}

/** In a later round, the user flow is drawn with the steps that earlier rounds settled. */
export function wholeDiagram(page: Page, written: Diagram): Diagram {
  const { flow } = page.review;
  return flow && written.id === USER_FLOW && page.shown.earlier.length > 0 ? userFlow(flow, stepsOf(page)) : written;
}

export function shownDiagram(page: Page, written: Diagram, changes: Proposal[]): Shown {
  const changed = changes.length > 0 ? withChanges(written, changes) : undefined;
  const drawn = changed?.diagram ?? wholeDiagram(page, written);

  function nameEdge(edge: DiagramEdge): Spot {
    if (changed) return changed.targetOf(edge);
    const { from, to } = edge;
    const same = edgesBetween(written, from, to)[edgesBetween(drawn, from, to).indexOf(edge)];
    return (same && spotOfEdge(written, edgesOf(written).indexOf(same))) ?? { from, to };
  }

  return {
    drawn,
    spotOf(target) {
      if ('node' in target) return target;
      const edge = edgesOf(drawn)[target.edge];
      return edge && nameEdge(edge);
    },
    targetOf(spot) {
      if ('node' in spot) return spot;
      const isMeant = (edge: DiagramEdge) => {
        const name = nameEdge(edge);
        return spot.nth === undefined || !('nth' in name) || name.nth === spot.nth;
      };
      const edge = edgesBetween(drawn, spot.from, spot.to).find(isMeant);
      return edge && { edge: edgesOf(drawn).indexOf(edge) };
    },
  };
}
