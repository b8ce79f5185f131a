// Checks comments, proposals and added items against the review that they were made on.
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
import { checkConnections } from '../review/connections.ts';

const LONGEST_LABEL = 600;

/** The diagram, if all that it is drawn from could be read. */
export function intactDiagram(review: Review, id: string): Diagram | undefined {
  const diagram = findDiagram(review, id);
  if (id !== USER_FLOW || !review.flow) return diagram && isIntact(diagram) ? diagram : undefined;
  const isReadable = isIntact(review.flow) && isWhole(review, 'items', 'id', 'title', 'step');
  return isReadable && stepItems(review).every((item) => isIntact(item.step)) ? diagram : undefined;
}

export function* checkComments({ feedback, asked }: FeedbackContext) {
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

interface ChangeFault<C> {
  change: C;
  key: keyof Change;
  message: string;
}

/**
 * The changes that cannot be applied, or that break the diagram. Only the end result counts, so
 * one change may fix what another broke. Each new fault is reported on the change that caused it.
 */
export function faultsOfChanges<C extends Change>(original: Diagram, changes: readonly C[]): ChangeFault<C>[] {
  const faultsOf = (diagram: Diagram) => [...checkConnections(diagram)].map(({ message }) => message);
  // The number of boxes behind an unreachable one may change without the fault being new.
  const identity = (fault: string) => fault.replace(/, nor the .* behind it/, '');
  const before = new Set(faultsOf(original).map(identity));
  const copy = new ChangedDiagram(original);
  const inapplicable: ChangeFault<C>[] = [];
  let broken = new Map<string, ChangeFault<C>>();
  for (const change of changes) {
    const failure = copy.apply(change);
    if (failure) inapplicable.push({ change, key: failure.key, message: failure.message });
    const faults = faultsOf(copy.diagram).filter((fault) => !before.has(identity(fault)));
    const earlier = broken;
    const blame = (fault: string) =>
      earlier.get(identity(fault)) ?? {
        change,
        key: 'op' as const,
        message: `This change would break the diagram. ${fault}`,
      };
    broken = new Map(faults.map((fault) => [identity(fault), blame(fault)]));
  }
  if (inapplicable.length > 0) return inapplicable;
  return [...groupBy(broken.values(), ({ change }) => change).values()].flatMap((same) => same.slice(0, 1));
}

export function* checkProposals({ feedback, asked }: FeedbackContext) {
  if (!asked || !isWhole(feedback, 'proposals', 'diagram', 'op', 'node', 'from', 'to', 'nth', 'text')) return;
  for (const [id, changes] of groupBy(feedback.proposals ?? [], (proposal) => proposal.diagram)) {
    const diagram = intactDiagram(asked.value, id);
    for (const { change, key, message } of diagram ? faultsOfChanges(diagram, changes) : []) {
      yield error('proposals-fit-the-diagram', atOrAbsent(change, key), message);
    }
  }
}

export function* checkAddedItems({ feedback, asked }: FeedbackContext) {
  if (asked?.value.allowAddedItems !== false || !feedback.addedItems?.length) return;
  const message = 'The review did not allow added items. They still count, and the next round must carry them.';
  yield warning('added-items-not-permitted', keyAt(feedback, 'addedItems'), message);
}
