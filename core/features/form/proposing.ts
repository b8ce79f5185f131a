// What comes of pressing a button that proposes a change to a diagram.

import { sameJson } from '../../base/collections.ts';
import type { AnswerKey } from '../../meaning/answers/answer-keys.ts';
import type { Answers } from '../../meaning/answers/answers.ts';
import type { Draft } from '../../meaning/answers/draft.ts';
import { confirmed } from '../../meaning/answers/draft.ts';
import { freeId, withComment } from '../../meaning/answers/edits.ts';
import { withChanges } from '../../meaning/answers/proposed.ts';
import { echoed, proposalLabel, targetLabel } from '../../meaning/answers/wording.ts';
import { arrowsAround } from '../../meaning/diagrams/bypass.ts';
import type { Change } from '../../meaning/diagrams/proposals.ts';
import type { Comment, Diagram, Proposal, Review } from '../../schema/types.ts';
import type { Obstacle } from './obstacles.ts';
import { proposalObstacles } from './obstacles.ts';

export interface Proposed {
  /** Absent if nothing was added. */
  answers?: Answers;
  /** The proposal or comment to go on typing in. */
  answerKey?: AnswerKey;
  /** Why it is not a proposal. */
  notice?: string;
}

/**
 * Feedback may hold no proposal that breaks its diagram. So a removed box is bypassed where that is needed, and a
 * removal that still breaks it is asked for in a comment.
 */
export function proposing(review: Review, draft: Draft, diagram: Diagram, change: Change, label: string): Proposed {
  const valid = confirmed(draft, review).answers.proposals;
  // Added boxes are numbered in order, so while one is stale a new change could name the wrong box.
  const isStaleBox = (one: Proposal) =>
    one.op === 'add-node' && one.diagram === diagram.id && !valid.some(({ id }) => id === one.id);
  if (draft.answers.proposals.some(isStaleBox)) {
    return { notice: 'The review has changed under a box that you added. Keep or discard that change first.' };
  }

  const drawn = withChanges(
    diagram,
    valid.filter((one) => one.diagram === diagram.id),
  ).diagram;
  const bypass =
    change.op === 'remove-node' && diagram.kind === 'flowchart' ? arrowsAround(drawn, change.node ?? '') : [];
  const tries = [[change], [change, ...bypass]].map((changes) => {
    const answers = changes.reduce(
      (so, one) => withProposal(review, so, diagram, one, one === change ? label : undefined),
      draft.answers,
    );
    const added = answers.proposals.slice(draft.answers.proposals.length);
    return { answers, first: added[0] as Proposal, obstacle: obstacleTo(review, valid, added) };
  });
  const fitting = tries.find(({ obstacle }) => !obstacle);
  if (fitting) return { answers: fitting.answers, answerKey: `proposal:${fitting.first.id}` };
  return askingInComment(review, draft.answers, diagram, change) ?? { notice: tries[0]?.obstacle };
}

function withProposal(review: Review, answers: Answers, diagram: Diagram, change: Change, label?: string): Answers {
  const proposal = { id: freeId(review, answers, 'proposal'), diagram: diagram.id, ...change, label: '' };
  const named = { ...proposal, label: echoed(label ?? proposalLabel(review, proposal) ?? '') };
  return { ...answers, proposals: [...answers.proposals, named] };
}

function obstacleTo(review: Review, earlier: readonly Proposal[], added: readonly Proposal[]): string | undefined {
  // Labels that are still to be typed must not hide what this change would break.
  const proposals = [...earlier, ...added].map((one) => (one.text === undefined ? one : { ...one, text: '…' }));
  const isOurs = ({ answerKey }: Obstacle) => !answerKey || added.some(({ id }) => answerKey === `proposal:${id}`);
  return [...proposalObstacles(review, { proposals })].find(isOurs)?.message;
}

function askingInComment(review: Review, answers: Answers, diagram: Diagram, change: Change): Proposed | undefined {
  const { op, node, from = '', to = '', nth } = change;
  const target = { diagram: diagram.id, ...(op === 'remove-node' ? { node } : { edge: { from, to, nth } }) };
  const label = op === 'remove-node' || op === 'remove-edge' ? targetLabel(review, target) : undefined;
  if (label === undefined) return undefined;

  const wish = op === 'remove-node' ? 'Remove this box.' : 'Remove this arrow.';
  const isThere = ({ diagram, node, edge }: Comment) => sameJson({ diagram, node, edge }, target);
  const comment = answers.comments.find(isThere) ?? {
    id: freeId(review, answers, 'comment'),
    ...target,
    label: echoed(label),
    note: '',
  };
  const note = comment.note.includes(wish) ? comment.note : `${comment.note}\n${wish}`.trim();
  return {
    answers: withComment(answers, { ...comment, note }),
    answerKey: `comment:${comment.id}`,
    notice: 'The diagram cannot simply be drawn without it, so your comment asks the agent to remove it.',
  };
}
