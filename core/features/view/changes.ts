// What differs between one round and the next, in the words that the page shows.

import { byId, canonical, sameJson } from '../../base/collections.ts';
import { entryText } from '../../meaning/answers/derive.ts';
import { edgeLabel, edgesOf, nodeLabel, nodesOf } from '../../meaning/diagrams/targets.ts';
import { entriesOf } from '../../meaning/review.ts';
import type { Diagram, DiagramNode, Flow, Item, Review, Step } from '../../schema/types.ts';

export interface TextChange {
  name: string;
  before: string;
  after: string;
}

type Part = [name: string, text: string | undefined];

const lines = (...parts: (string | undefined)[]) => parts.filter(Boolean).join('\n');

/** All that an item says, but for the agent's reply, which is new in every round. */
function partsOf(review: Review, item: Item, flow: Flow | undefined): Map<string, string | undefined> {
  const { title, summary, body, fields = {}, ref, examples = [], approval, step } = item;
  const fieldName = (key: string) => review.fields?.find((field) => field.key === key)?.label ?? key;
  const parts: Part[] = [
    ['Title', title],
    ['Summary', summary],
    ['Details', body],
    ...Object.entries(fields).map(([key, value]): Part => [fieldName(key), value]),
    ['Source', ref],
    ['Examples', lines(...examples.map(({ name, what, shows, source }) => lines(name, what, shows, source)))],
    ['Action', approval?.action],
    ['Scope', approval?.scope],
    ['Risk', approval?.risk],
    ['Valid until', approval?.expiresAt],
    ['What would be done', approval?.preview],
    ...(step ? stepParts(flow, step) : []),
  ];
  // A field may be labelled like a fixed part, such as "Risk". Neither may hide the other.
  const named = new Map<string, string | undefined>();
  for (const [name, text] of parts) named.set(name, lines(named.get(name), text));
  return named;
}

function stepParts(flow: Flow | undefined, step: Step): Part[] {
  const titleOf = (id: string) => flow?.screens.find((screen) => screen.id === id)?.title || id;
  const outcomes = step.outcomes.map(({ label, effect, because, canNow, to }) =>
    lines(label, effect, because, canNow, `Leads to ${titleOf(to)}`),
  );
  return [
    ['Goal', step.goal],
    ['Starts at', `${step.on} on ${titleOf(step.from)}`],
    ['Status', lines(step.status, step.basis?.ref, step.basis?.note)],
    ['Outcomes', lines(...outcomes)],
    ['System and data', lines(...entriesOf(step).map(entryText))],
  ];
}

export function textChanges(earlier: Review, before: Item, later: Review, after: Item): TextChange[] {
  // Both name screens as the later round does: a screen's new title is a change to the screen, and not to its steps.
  const [was, now] = [partsOf(earlier, before, later.flow), partsOf(later, after, later.flow)];
  return [...new Set([...now.keys(), ...was.keys()])]
    .map((name) => ({ name, before: was.get(name) ?? '', after: now.get(name) ?? '' }))
    .filter((change) => change.before !== change.after);
}

export type Mark = 'new' | 'changed';

export interface ListChanges<Entry> {
  /** By id. What is as it was has no mark. */
  marks: Map<string, Mark>;
  removed: Entry[];
}

export function listChanges<Entry extends { id: string }>(
  before: readonly Entry[],
  after: readonly Entry[],
  gistOf: (entry: Entry) => unknown = (entry) => entry,
): ListChanges<Entry> {
  const [was, now] = [byId(before), byId(after)];
  const marks = new Map<string, Mark>();
  for (const entry of after) {
    const earlier = was.get(entry.id);
    if (!earlier) marks.set(entry.id, 'new');
    else if (!sameJson(gistOf(earlier), gistOf(entry))) marks.set(entry.id, 'changed');
  }
  return { marks, removed: before.filter(({ id }) => !now.has(id)) };
}

export interface DiagramChanges {
  boxes: Map<string, Mark>;
  /** Each change in words. A box that is gone, and an arrow, can carry no mark. */
  lines: string[];
}

/** Where a box is pinned, and which item it leads to, changes nothing that it says. */
const boxGist = (box: DiagramNode) => ({ ...box, col: undefined, row: undefined, step: undefined });

export function diagramChanges(before: Diagram, after: Diagram): DiagramChanges {
  const { marks, removed } = listChanges(nodesOf(before), nodesOf(after), boxGist);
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
