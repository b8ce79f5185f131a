import { byId, gather } from '../../base/collections.ts';
import { quote } from '../../base/text/words.ts';
import { at } from '../../document/place.ts';
import { isIntact, isSound, isWhole } from '../../document/refusals.ts';
import { describeProposal } from '../../meaning/answers/diagram-remarks.ts';
import { isDrawn } from '../../meaning/diagrams/drawn.ts';
import { findDiagram } from '../../meaning/diagrams/user-flow.ts';
import { type ReviewContext, roundBefore } from '../../meaning/symbols/context.ts';
import type { ProposalOutcome } from '../../schema/types.ts';
import { intactDiagram } from '../feedback/additions.ts';
import { error, related } from '../findings.ts';

const CODE = 'proposal-outcomes-true';

export function* checkProposalOutcomes(context: ReviewContext) {
  const { review, document } = context;
  const before = roundBefore(context);
  if (!before) return;
  const earlier = before.review.value;
  const all = before.feedback.value.proposals ?? [];
  const proposals = byId(all);
  const stated = new Map<string, ProposalOutcome>();

  for (const answer of gather(review.items, (item) => item.answers)) {
    if (typeof answer === 'string') continue;
    if (answer.review !== earlier.id && isSound(earlier, 'id')) {
      const place = at(answer, 'review');
      const message = `An outcome is about the round before, which is ${quote(earlier.id)}. Write that id.`;
      yield error(CODE, place, message, { fix: { kind: 'near-name', place, name: earlier.id } });
    }
    const proposal = proposals.get(answer.id);
    if (!proposal || !isIntact(proposal) || !isSound(answer, 'id', 'outcome')) continue;
    const first = stated.get(answer.id);
    if (first && first.outcome !== answer.outcome) {
      const message = `Another item says that "${answer.id}" is "${first.outcome}". A proposal has one outcome.`;
      yield error(CODE, at(answer, 'outcome'), message, {
        related: [related(document, at(first, 'outcome'), 'The other outcome.')],
      });
    }
    if (first) continue;
    stated.set(answer.id, answer);

    const [original, later] = [intactDiagram(earlier, proposal.diagram), intactDiagram(review, proposal.diagram)];
    const isGone =
      !findDiagram(review, proposal.diagram) && isWhole(review, 'diagrams', 'id') && isSound(review, 'flow');
    if (!original || !(later || isGone)) continue;
    const drawn = later !== undefined && isDrawn(proposal, original, later, all);
    if (answer.outcome !== (drawn ? 'not-drawn' : 'drawn')) continue;
    const change = `the proposal to ${describeProposal(proposal, quote)}`;
    const message = drawn
      ? `This says "not-drawn", but the diagram ${quote(proposal.diagram)} follows ${change}. Write "drawn".`
      : `This says "drawn", but the diagram ${quote(proposal.diagram)} ${later ? 'does not follow' : 'is gone, and cannot follow'} ${change}. Draw it as proposed, or give another outcome and say why.`;
    yield error(CODE, at(answer, 'outcome'), message, {
      related: [related(before.feedback, at(proposal, 'id'), 'The proposal.')],
    });
  }
}
