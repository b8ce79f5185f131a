import type { Review } from '../../schema/types.ts';
import { findDiagram } from '../diagrams/user-flow.ts';
import type { Answers } from './answers.ts';
import { addedBoxLabel } from './proposed.ts';
import { echoed, wordingOf } from './wording.ts';

/** A proposal on a box that the reviewer added is labelled with that box's name, which may still be being typed. */
export function withOwnBoxNames(review: Review, answers: Answers): Answers {
  const relabelled = answers.proposals.map((proposal) => {
    const diagram = findDiagram(review, proposal.diagram);
    const isOwn = (box?: string) => diagram && box && addedBoxLabel(diagram, answers.proposals, box);
    const now =
      [proposal.node, proposal.from, proposal.to].some(isOwn) && wordingOf(review, answers, `proposal:${proposal.id}`);
    return now && echoed(now.title) !== proposal.label ? { ...proposal, label: echoed(now.title) } : proposal;
  });
  return relabelled.every((one, index) => one === answers.proposals[index])
    ? answers
    : { ...answers, proposals: relabelled };
}
