// What differs between one round and the next, in the words that the page shows.

import { byId, canonical, sameJson } from '../../base/collections.ts';
import { BODY, wordingPartsOf } from '../../meaning/answers/item-wording.ts';
import { edgeLabel, edgesOf, nodeLabel, nodesOf } from '../../meaning/diagrams/targets.ts';
import type { Diagram, DiagramNode, Item, Review } from '../../schema/types.ts';

export interface TextChange {
  name: string;
  before: string;
  after: string;
  isMarkdown?: true;
}

export function textChanges(earlier: Review, before: Item, later: Review, after: Item): TextChange[] {
  // Both name screens as the later round does: a screen's new title is a change to the screen, and not to its steps.
  const [was, now] = [wordingPartsOf(before, { ...earlier, flow: later.flow }), wordingPartsOf(after, later)];
  return [...new Set([...now.keys(), ...was.keys()])]
    .map((name) => ({ name, before: was.get(name) ?? '', after: now.get(name) ?? '' }))
    .filter((change) => change.before !== change.after)
    .map((change) => (change.name === BODY && (before.body || after.body) ? { ...change, isMarkdown: true } : change));
}

type Mark = 'new' | 'changed';

export interface ListChanges<Entry> {
  /** By id. What is as it was has no mark. */
  marks: Map<string, Mark>;
  removed: Entry[];
}

export function listChanges<Entry extends { id: string }>(
  before: readonly Entry[],
  after: readonly Entry[],
  compared: (entry: Entry) => unknown = (entry) => entry,
): ListChanges<Entry> {
  const [was, now] = [byId(before), byId(after)];
  const marks = new Map<string, Mark>();
  for (const entry of after) {
    const earlier = was.get(entry.id);
    if (!earlier) marks.set(entry.id, 'new');
    else if (!sameJson(compared(earlier), compared(entry))) marks.set(entry.id, 'changed');
  }
  return { marks, removed: before.filter(({ id }) => !now.has(id)) };
}

export interface DiagramChanges {
  boxes: Map<string, Mark>;
  /** Each change in words. A box that is gone, and an arrow, can carry no mark. */
  lines: string[];
}

/** Where a box is pinned, and which item it leads to, changes nothing that it says. */
const boxContent = (box: DiagramNode) => ({ ...box, col: undefined, row: undefined, step: undefined });

export function diagramChanges(before: Diagram, after: Diagram): DiagramChanges {
  const { marks, removed } = listChanges(nodesOf(before), nodesOf(after), boxContent);
  const earlier = byId(nodesOf(before));
  const describe = (box: DiagramNode) => {
    const was = earlier.get(box.id);
    if (!was) return `New box: ${nodeLabel(box)}`;
    return was.label === box.label
      ? `Changed box: ${nodeLabel(box)}`
      : `“${nodeLabel(was)}” is now “${nodeLabel(box)}”`;
  };
  return {
    boxes: marks,
    lines: [
      ...nodesOf(after).flatMap((box) => (marks.has(box.id) ? describe(box) : [])),
      ...removed.map((box) => `Removed box: ${nodeLabel(box)}`),
      ...arrowsOnlyIn(after, before).map((label) => `New arrow: ${label}`),
      ...arrowsOnlyIn(before, after).map((label) => `Removed arrow: ${label}`),
    ],
  };
}

function arrowsOnlyIn(diagram: Diagram, other: Diagram): string[] {
  const known = new Set(edgesOf(other).map(canonical));
  return edgesOf(diagram).flatMap((edge) => (known.has(canonical(edge)) ? [] : edgeLabel(diagram, edge)));
}
