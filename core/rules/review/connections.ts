// Checks how a diagram's boxes are connected. It takes a bare diagram, so that a proposed change meets
// the same rules. Messages name boxes by id: the same fault reads the same before and after a change.
import { byId } from '../../base/collections.ts';
import { Graph } from '../../base/graph.ts';
import { isBlank, quote, the } from '../../base/text/words.ts';
import { at, atOrAbsent, keyAt } from '../../document/place.ts';
import { isSound, isWhole } from '../../document/refusals.ts';
import { ANNOTATION_KINDS, END_KINDS, KINDS_OF, START_KINDS } from '../../schema/box-kinds.ts';
import type { Arrow, Box, BoxDiagram, Diagram, Flowchart } from '../../schema/types.ts';
import { error, type Finding } from '../findings.ts';

const CODE = 'diagrams-make-sense';

interface Connections {
  diagram: BoxDiagram;
  boxes: Map<string, Box>;
  /** The arrows that something flows along. */
  control: Arrow[];
  graph: Graph<Arrow>;
  /** Whether every box and arrow is readable and resolves: only then can something be called missing. */
  isComplete: boolean;
}

export function checkConnections(diagram: Diagram): Iterable<Finding> {
  if (diagram.kind === 'database') return [];
  const connections = connectionsOf(diagram);
  if (diagram.kind === 'flowchart') return checkFlowchart(connections, diagram);
  return diagram.kind === 'system' ? checkSystem(connections) : checkSequence(connections);
}

function connectionsOf(diagram: BoxDiagram): Connections {
  const boxes = byId(diagram.nodes);
  const arrows = diagram.edges ?? [];
  const isAgentFlow = diagram.kind === 'flowchart' && diagram.agent;
  const isAnnotation = (id: string) => ANNOTATION_KINDS.has(boxes.get(id)?.kind ?? '');
  const control = arrows.filter(
    (arrow) =>
      isSound(arrow, 'kind') &&
      arrow.kind !== 'association' &&
      !(isAgentFlow && (isAnnotation(arrow.from) || isAnnotation(arrow.to))),
  );
  const isComplete =
    isWhole(diagram, 'nodes', 'id', 'kind') &&
    isWhole(diagram, 'edges', 'from', 'to', 'kind') &&
    boxes.size === diagram.nodes.length &&
    arrows.every((arrow) => boxes.has(arrow.from) && boxes.has(arrow.to));
  return { diagram, boxes, control, graph: new Graph(control), isComplete };
}

function* checkFlowchart(connections: Connections, diagram: Flowchart) {
  yield* checkFlowchartArrows(connections, diagram);
  if (!isWhole(diagram, 'nodes', 'kind')) return;
  const { graph, isComplete } = connections;
  const boxes = diagram.nodes.filter((box) => !ANNOTATION_KINDS.has(box.kind));
  const starts = boxes.filter((box) => START_KINDS.has(box.kind));
  const isFinalHandoff = (box: Box) =>
    box.kind === 'human-handoff' && (!isComplete || graph.outOf(box.id).length === 0);
  const stops = boxes.filter((box) => END_KINDS.has(box.kind) || isFinalHandoff(box));

  if (!starts.length) {
    const message = 'This flowchart has no beginning. Give one box the kind "start" or "entry".';
    yield error(CODE, keyAt(diagram, 'nodes'), message);
  }
  if (!stops.length) {
    const message = 'This flowchart never ends. Give one box the kind "end", "end-failed" or "exit".';
    yield error(CODE, keyAt(diagram, 'nodes'), message);
  }
  if (!isComplete) return;

  const ids = (some: Box[]) => some.map((box) => box.id);
  for (const [id, behind] of starts.length ? graph.cutOff(ids(starts), ids(boxes)) : []) {
    const others = behind ? `, nor ${the(behind, 'box', 'boxes')} behind it` : '';
    const message = `No path from the start reaches ${quote(id)}${others}. Add an arrow to it, or remove it.`;
    yield error(CODE, at(connections.boxes.get(id) as Box, 'id'), message);
  }
  for (const box of boxes) yield* checkBranching(box, graph);
  if (diagram.agent && stops.length)
    yield* checkAgentStops(connections, boxes, new Set(ids(stops)), graph.reachedFrom(ids(starts)));
}

function* checkFlowchartArrows({ boxes, control }: Connections, diagram: Flowchart) {
  for (const arrow of control) {
    const [from, to] = [boxes.get(arrow.from), boxes.get(arrow.to)];
    const name = () => `The arrow from ${quote(arrow.from)} to ${quote(arrow.to)}`;
    if (to?.kind === 'start') {
      yield error(CODE, at(arrow, 'to'), `${name()} leads into the start. Point it at the box after the start.`);
    }
    if (from && END_KINDS.has(from.kind) && (diagram.agent || from.kind !== 'exit')) {
      const message = `${name()} leaves an "${from.kind}" box, where the flow is over. Remove the arrow, or change the box's kind.`;
      yield error(diagram.agent ? 'diagrams-resolve' : CODE, at(arrow, 'from'), message);
    }
    if (from?.kind === 'decision' && isBlank(arrow.label)) {
      const message = `${name()} leaves a decision. Give it a "label" that says when it is taken.`;
      yield error(CODE, atOrAbsent(arrow, 'label'), message);
    }
    if (arrow.kind === 'message' && from?.lane !== undefined && from.lane === to?.lane) {
      const message = `${name()} is a message, but stays in the lane ${quote(from.lane)}. Remove its "kind".`;
      yield error(CODE, at(arrow, 'kind'), message);
    }
  }
}

function* checkBranching(box: Box, graph: Graph) {
  const splits = box.kind === 'decision' || box.kind === 'parallel-start';
  if (!splits && box.kind !== 'parallel-join') return;
  if ((splits ? graph.outOf(box.id) : graph.into(box.id)).length >= 2) return;
  const message = `The ${box.kind} ${quote(box.id)} needs two or more arrows ${splits ? 'out' : 'in'}. Add one, or make it a "process".`;
  yield error(CODE, at(box, 'id'), message);
}

function* checkAgentStops({ graph }: Connections, boxes: Box[], stops: Set<string>, reachable: Set<string>) {
  const deadEnds = boxes.filter((box) => !stops.has(box.id) && graph.outOf(box.id).length === 0);
  for (const box of deadEnds) {
    const message = `The agent would stop at ${quote(box.id)} without saying why. Lead it on to an end or a "human-handoff".`;
    yield error('diagrams-resolve', at(box, 'id'), message);
  }
  // Only a loop itself is at fault, not each box that leads into it or into a dead end.
  const explained = graph.leadingTo([...stops, ...deadEnds.map((box) => box.id)]);
  for (const box of boxes) {
    if (explained.has(box.id) || !reachable.has(box.id)) continue;
    const before = graph.leadingTo([box.id]);
    if ([...graph.reachedFrom([box.id])].some((id) => !before.has(id))) continue;
    for (const id of before) explained.add(id);
    const message = `From ${quote(box.id)} the agent loops for ever. Add a way out to an end or a "human-handoff".`;
    yield error('diagrams-resolve', at(box, 'id'), message);
  }
}

function* checkSystem({ diagram, graph, isComplete }: Connections) {
  if (!isComplete) return;
  const joined = new Set(diagram.edges?.flatMap((arrow) => [arrow.from, arrow.to]));
  for (const box of diagram.nodes.filter(({ kind }) => !ANNOTATION_KINDS.has(kind))) {
    if (!joined.has(box.id)) {
      yield error(CODE, at(box, 'id'), `No arrow touches ${quote(box.id)}. Connect it, or remove it.`);
    } else if (box.kind === 'guard' && !(graph.into(box.id).length && graph.outOf(box.id).length)) {
      const message = `Nothing passes through the guard ${quote(box.id)}. It needs an arrow in and an arrow out.`;
      yield error(CODE, at(box, 'id'), message);
    }
  }
}

function* checkSequence({ diagram, control, isComplete }: Connections) {
  const sent = new Set<string>();
  for (const arrow of control) {
    const ends = `from ${quote(arrow.from)} to ${quote(arrow.to)}`;
    if (isBlank(arrow.label))
      yield error(CODE, atOrAbsent(arrow, 'label'), `The message ${ends} says nothing. Give it a "label".`);
    if (isComplete && arrow.kind === 'return' && !sent.has(`${arrow.to} ${arrow.from}`)) {
      const message = `The return ${ends} answers nothing: no earlier message goes the other way. Put the call before it.`;
      yield error(CODE, at(arrow, 'kind'), message);
    }
    sent.add(`${arrow.from} ${arrow.to}`);
  }
  if (!isComplete) return;
  const speakers = new Set(control.flatMap((arrow) => [arrow.from, arrow.to]));
  for (const box of diagram.nodes) {
    if (speakers.has(box.id) || box.kind === 'note' || !KINDS_OF.sequence.has(box.kind)) continue;
    yield error(CODE, at(box, 'id'), `${quote(box.id)} sends and gets no message. Add one, or remove it.`);
  }
}
