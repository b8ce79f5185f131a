import { findById, memoize } from '../../base/collections.ts';
import { USER_FLOW } from '../../base/protocol.ts';
import type { Arrow, Box, Diagram, Flow, Flowchart, Proposal, Review } from '../../schema/types.ts';
import { type StepItem, stepItems } from '../review.ts';

export const SCREEN_PREFIX = 'screen:';
export const STEP_PREFIX = 'step:';

/** Comments name these boxes and count these arrows, so the protocol fixes every id, label and the order. */
export function userFlow(flow: Flow, steps: readonly StepItem[]): Flowchart {
  const left = new Set(steps.map((item) => item.step.from));
  const finals = flow.screens.filter((screen) => screen.end || !left.has(screen.id));
  const nodes: Box[] = [
    { id: 'start', kind: 'start', label: 'Start' },
    ...flow.screens.map(({ id, title }): Box => ({ id: SCREEN_PREFIX + id, kind: 'screen', label: title })),
    ...steps.map(({ id, title }): Box => ({ id: STEP_PREFIX + id, kind: 'user-action', label: title, step: id })),
    ...(finals.length ? [{ id: 'end', kind: 'end', label: 'End' } as const] : []),
  ];
  const edges: Arrow[] = [
    { from: 'start', to: SCREEN_PREFIX + flow.start },
    ...finals.map((screen) => ({ from: SCREEN_PREFIX + screen.id, to: 'end' })),
    ...steps.map((item) => ({ from: SCREEN_PREFIX + item.step.from, to: STEP_PREFIX + item.id })),
    ...steps.flatMap(outcomeArrows),
  ];
  return { id: USER_FLOW, kind: 'flowchart', title: 'User flow', nodes, edges };
}

function outcomeArrows({ id, step }: StepItem): Arrow[] {
  return step.outcomes.map(({ to, label }) => ({
    from: STEP_PREFIX + id,
    to: SCREEN_PREFIX + to,
    ...(step.outcomes.length > 1 && { kind: 'conditional', label }),
  }));
}

/** The diagrams that feedback can refer to: the computed one first, then the written ones. */
export const diagramsOf = memoize((review: Review): Diagram[] => [
  ...(review.flow ? [userFlow(review.flow, stepItems(review))] : []),
  ...(review.diagrams ?? []),
]);

export function findDiagram(review: Review, id: string): Diagram | undefined {
  return findById(diagramsOf(review), id);
}

export function isOnUserFlow(review: Review, proposal: Proposal): boolean {
  return !!review.flow && proposal.diagram === USER_FLOW;
}
