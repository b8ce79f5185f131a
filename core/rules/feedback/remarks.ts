// Comments, proposals and added items, held against the review that they were made on.
import { groupBy } from '../../base/collections.ts';
import { USER_FLOW } from '../../base/protocol.ts';
import { quote, shorten } from '../../base/text/words.ts';
import { at, atOrAbsent, keyAt } from '../../document/place.ts';
import { isIntact, isWhole } from '../../document/refusals.ts';
import { type Change, ChangedDiagram } from '../../meaning/diagrams/proposals.ts';
import { edgeLabel, findEdge, findNode, nodeLabel } from '../../meaning/diagrams/targets.ts';
import { findDiagram } from '../../meaning/diagrams/user-flow.ts';
import { stepItems } from '../../meaning/review.ts';
import type { FeedbackContext } from '../../meaning/symbols/context.ts';
import type { Diagram, Review } from '../../schema/types.ts';
import { error, warning } from '../findings.ts';
import { senseOf } from '../review/diagram-sense.ts';

const LONGEST_LABEL = 600;

/** The diagram, if all that it is drawn from could be read. */
export function intactDiagram(review: Review, id: string): Diagram | undefined {
  const diagram = findDiagram(review, id);
  if (id !== USER_FLOW || !review.flow) return diagram && isIntact(diagram) ? diagram : undefined;
  const isReadable = isIntact(review.flow) && isWhole(review, 'items', 'id', 'title', 'step');
  return isReadable && stepItems(review).every((item) => isIntact(item.step)) ? diagram : undefined;
}

export function* comments({ feedback, asked }: FeedbackContext) {
  for (const comment of feedback.comments ?? []) {
    const diagram = asked && intactDiagram(asked.value, comment.diagram);
    if (!diagram) continue;
    const node = findNode(diagram, comment.node);
    let label = node && nodeLabel(node);
    if (
      comment.edge &&
      isIntact(comment.edge) &&
      findNode(diagram, comment.edge.from) &&
      findNode(diagram, comment.edge.to)
    ) {
      const edge = findEdge(diagram, comment.edge);
      if (typeof edge === 'string') yield error('comments-resolve', atOrAbsent(comment.edge, 'nth'), edge);
      else label = edgeLabel(diagram, edge);
    }
    if (label !== undefined && comment.label !== label && comment.label !== shorten(label, LONGEST_LABEL)) {
      const message = `In the review, what this comment is on reads ${quote(label, 200)}. The comment may be about something that has changed since.`;
      yield error('comments-resolve', at(comment, 'label'), message);
    }
  }
}

export interface Objection<C> {
  change: C;
  key: keyof Change;
  message: string;
}

/**
 * The changes that cannot be applied, or that break the diagram. Only the end result counts, so
 * one change may mend what another broke; each new fault is laid on the change that brought it.
 */
export function objectionsTo<C extends Change>(original: Diagram, changes: readonly C[]): Objection<C>[] {
  const faultsOf = (diagram: Diagram) => [...senseOf(diagram)].map(({ message }) => message);
  // The count of boxes behind a stranded one may change without the fault being new.
  const identity = (fault: string) => fault.replace(/, nor the .* behind it/, '');
  const before = new Set(faultsOf(original).map(identity));
  const copy = new ChangedDiagram(original);
  const misfits: Objection<C>[] = [];
  let broken = new Map<string, Objection<C>>();
  for (const change of changes) {
    const misfit = copy.apply(change);
    if (misfit) misfits.push({ change, key: misfit.key, message: misfit.message });
    const faults = faultsOf(copy.diagram).filter((fault) => !before.has(identity(fault)));
    const earlier = broken;
    const objection = (fault: string) =>
      earlier.get(identity(fault)) ?? {
        change,
        key: 'op' as const,
        message: `This change would break the diagram. ${fault}`,
      };
    broken = new Map(faults.map((fault) => [identity(fault), objection(fault)]));
  }
  if (misfits.length > 0) return misfits;
  return [...groupBy(broken.values(), ({ change }) => change).values()].flatMap((same) => same.slice(0, 1));
}

export function* proposals({ feedback, asked }: FeedbackContext) {
  if (!asked || !isWhole(feedback, 'proposals', 'diagram', 'op', 'node', 'from', 'to', 'nth', 'text')) return;
  for (const [id, changes] of groupBy(feedback.proposals ?? [], (proposal) => proposal.diagram)) {
    const diagram = intactDiagram(asked.value, id);
    for (const { change, key, message } of diagram ? objectionsTo(diagram, changes) : []) {
      yield error('proposals-fit-the-diagram', atOrAbsent(change, key), message);
    }
  }
}

export function* addedItems({ feedback, asked }: FeedbackContext) {
  if (asked?.value.allowAddedItems !== false || !feedback.addedItems?.length) return;
  const message = 'The review did not allow added items. They still count, and the next round must carry them.';
  yield warning('added-items-not-permitted', keyAt(feedback, 'addedItems'), message);
}
