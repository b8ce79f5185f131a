// Draws the reviewer's proposals into the next round's diagrams, and gives each its outcome.

import { PLACEHOLDER } from '../../base/protocol.ts';
import { findSecrets } from '../../base/text/secrets.ts';
import { checkReviewConditions } from '../../document/conditions.ts';
import { describeRemark } from '../../meaning/answers/diagram-remarks.ts';
import type { StatementOf } from '../../meaning/answers/statements.ts';
import { isDrawn } from '../../meaning/diagrams/drawn.ts';
import { ChangedDiagram } from '../../meaning/diagrams/proposals.ts';
import { nodesOf } from '../../meaning/diagrams/targets.ts';
import { diagramsOf, findDiagram, isOnUserFlow, STEP_PREFIX } from '../../meaning/diagrams/user-flow.ts';
import type { Brief, Diagram, Item, Proposal, ProposalOutcome, Review } from '../../schema/types.ts';
import { prompt } from './prompt.ts';

const LONGEST_WHY = 1000;

/** One proposal may depend on another, so either all of a diagram's proposals are drawn or none is. */
export function withProposals(review: Review, diagram: Diagram, all: readonly Proposal[]): Diagram {
  const proposals = all.filter((proposal) => proposal.diagram === diagram.id);
  const isUnfit = ({ text = '' }: Proposal) => text.includes(PLACEHOLDER) || findSecrets(text).length > 0;
  if (proposals.length === 0 || proposals.some(isUnfit)) return diagram;
  const changed = new ChangedDiagram(diagram);
  for (const proposal of proposals) changed.apply(proposal);
  const [beyondLimits] = checkReviewConditions({ ...review, diagrams: [changed.diagram] });
  return beyondLimits ? diagram : changed.diagram;
}

/** The protocol lets a box point at an item of an earlier round, but not a table. */
export function withoutSettledSteps(diagram: Diagram, items: readonly Item[]): Diagram {
  if (diagram.kind !== 'database') return diagram;
  const isCarried = (step: string | undefined) => items.some(({ id }) => id === step);
  return {
    ...diagram,
    nodes: diagram.nodes.map((table) => (isCarried(table.step) ? table : { ...table, step: undefined })),
  };
}

export function outcomeOf(
  remark: StatementOf<'proposal'>,
  all: readonly Proposal[],
  review: Review,
  next: Review,
): ProposalOutcome {
  const proposal = remark.said;
  const [before, after] = [findDiagram(review, proposal.diagram), findDiagram(next, proposal.diagram)];
  const shows = !!before && !!after && isDrawn(proposal, before, after, all);
  const isComputed = isOnUserFlow(review, proposal);
  const about = { review: review.id, id: proposal.id };
  if (shows && !isComputed) return { ...about, outcome: 'drawn' };

  const how = isComputed ? 'change the screens and steps that the user flow is drawn from' : 'draw it';
  const wanted = `why this is not drawn as proposed; or ${how}, and set "outcome".`;
  const said = { lead: `The reviewer ${describeRemark(remark)}`, words: proposal.why };
  // The check refuses "not-drawn" for what the user flow shows anyway, such as a new name that is the old one.
  return { ...about, outcome: shows ? 'drawn-differently' : 'not-drawn', why: prompt(wanted, [said], LONGEST_WHY) };
}

/** The brief without highlights of boxes and steps that `next` no longer has. */
export function briefFor(next: Review): Brief | undefined {
  if (!next.brief?.highlights?.nodes) return next.brief;
  const present = new Set([
    ...diagramsOf(next).flatMap((diagram) => nodesOf(diagram).map(({ id }) => id)),
    ...(next.flow ? [] : next.items.map(({ id }) => STEP_PREFIX + id)),
  ]);
  const { screens } = next.brief.highlights;
  const kept = next.brief.highlights.nodes.filter((id) => present.has(id));
  const nodes = kept.length > 0 ? kept : undefined;
  return { ...next.brief, highlights: nodes || screens ? { nodes, screens } : undefined };
}
