import { USER_FLOW } from '../../core/base/protocol.ts';
import { withChanges } from '../../core/meaning/answers/proposed.ts';
import { edgesBetween, edgesOf, findNode } from '../../core/meaning/diagrams/targets.ts';
import { userFlow } from '../../core/meaning/diagrams/user-flow.ts';
import type { Diagram, DiagramEdge, Proposal } from '../../core/schema/types.ts';
import type { DiagramTarget } from '../diagram/DiagramView.tsx';
import type { TargetRef } from '../position.ts';
import { type Page, stepsOf } from '../state/page.ts';

/** A diagram as it is drawn, which may have more or fewer arrows than the one that answers refer to. */
export interface DrawnDiagram {
  /** Before the reviewer's changes. */
  whole: Diagram;
  drawn: Diagram;
  refOf(target: DiagramTarget): TargetRef | undefined;
  targetOf(targetRef: TargetRef): DiagramTarget | undefined;
}

/** In a later round, the user flow is drawn with the steps that earlier rounds settled. */
export function wholeDiagram(page: Page, written: Diagram): Diagram {
  const { flow } = page.review;
  return flow && written.id === USER_FLOW && page.lastGoodView.earlier.length > 0
    ? userFlow(flow, stepsOf(page))
    : written;
}

/** Converts an arrow's `nth` from its index in `counted` to its index in `other`. */
function reindexed<Target extends Pick<Proposal, 'from' | 'to' | 'nth'>>(
  target: Target,
  counted: Diagram,
  other: Diagram,
): Target {
  if (target.nth === undefined || counted === other) return target;
  const { from, to, nth } = target;
  const place = edgesBetween(counted, from, to).indexOf(edgesOf(counted)[nth] as DiagramEdge);
  const same = edgesBetween(other, from, to)[place];
  return { ...target, nth: same && edgesOf(other).indexOf(same) };
}

export function drawnDiagram(page: Page, written: Diagram, changes: Proposal[]): DrawnDiagram {
  const whole = wholeDiagram(page, written);
  const changed = withChanges(
    whole,
    changes.map((change) => reindexed(change, written, whole)),
  );
  const drawn = changes.length > 0 ? changed.diagram : whole;
  const nameEdge = (edge: DiagramEdge): TargetRef => reindexed(changed.targetOf(edge), whole, written);

  return {
    whole,
    drawn,
    refOf(target) {
      if ('node' in target) return target;
      const edge = edgesOf(drawn)[target.edge];
      return edge && nameEdge(edge);
    },
    targetOf(targetRef) {
      if ('node' in targetRef) return findNode(drawn, targetRef.node) && targetRef;
      const isMeant = (edge: DiagramEdge) => {
        const name = nameEdge(edge);
        return targetRef.nth === undefined || !('nth' in name) || name.nth === targetRef.nth;
      };
      const edge = edgesBetween(drawn, targetRef.from, targetRef.to).find(isMeant);
      return edge && { edge: edgesOf(drawn).indexOf(edge) };
    },
  };
}
