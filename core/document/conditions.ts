// The part of the shape in which one key depends on another. JSON Schema can say it with
// if/then, but not in a way that yields one clear message. These read the tolerant model.

import type { Path } from '../base/json-path.ts';
import { TRIMMED, TRIMMED_IN_WORDS } from '../base/protocol.ts';
import { quote, quoteAll } from '../base/text/words.ts';
import { AI_KINDS, STOP_KINDS } from '../schema/box-kinds.ts';
import type { ShapeFault } from '../schema/fault.ts';
import type { Box, BoxDiagram, Feedback, Review, Usage } from '../schema/types.ts';
import { isSound } from './refusals.ts';

const AGENT_FLOW_LIMITS = [
  { key: 'nodes', most: 80, noun: 'boxes' },
  { key: 'edges', most: 160, noun: 'arrows' },
] as const;

function lacks<T extends object>(owner: T, key: keyof T & string): boolean {
  return owner[key] === undefined && isSound<object>(owner, key as never);
}

function missing(path: Path, keys: string[], message: string): ShapeFault {
  return { path, message, doubts: keys.map((key) => [...path, key]) };
}

function forbidden(path: Path, message: string): ShapeFault {
  return { path, part: 'key', message, refuses: [path] };
}

export function* checkReviewConditions(review: Review): Iterable<ShapeFault> {
  if (review.usage && isSound(review.usage, 'status')) yield* checkUsageKeys(review.usage);
  for (const [index, diagram] of (review.diagrams ?? []).entries()) {
    if (diagram.kind !== 'database') yield* checkDiagramKeys(diagram, ['diagrams', index]);
  }
}

export function* checkFeedbackConditions(feedback: Feedback): Iterable<ShapeFault> {
  for (const [index, comment] of (feedback.comments ?? []).entries()) {
    const path = ['comments', index];
    if (lacks(comment, 'node') && lacks(comment, 'edge')) {
      yield missing(
        path,
        ['node', 'edge'],
        'This comment is on nothing. Add "node" for a box, or "edge" for an arrow.',
      );
    } else if (comment.node !== undefined && comment.edge) {
      const message = 'A comment is on a box or on an arrow, not both. Remove "node" or "edge".';
      yield { ...forbidden([...path, 'edge'], message), doubts: [[...path, 'node']] };
    }
  }
}

const USAGE_KEYS: Record<Usage['status'], Record<'needs' | 'refuses', (keyof Usage)[]>> = {
  measured: { needs: ['calls', 'tokens'], refuses: ['reason'] },
  partial: { needs: ['reason', 'calls', 'tokens'], refuses: [] },
  unavailable: { needs: ['reason'], refuses: ['calls', 'tokens', 'models'] },
};

function* checkUsageKeys(usage: Usage): Iterable<ShapeFault> {
  const subject = `Usage that is "${usage.status}"`;
  const absent = USAGE_KEYS[usage.status].needs.filter((key) => lacks(usage, key));
  const extra = USAGE_KEYS[usage.status].refuses.filter((key) => usage[key] !== undefined);
  const demands = [
    ...(absent.length ? [`needs ${quoteAll(absent, 'and')}`] : []),
    ...(extra.length ? [`takes no ${quoteAll(extra, 'or')}`] : []),
  ];
  const message = `${subject} ${demands.join(' and ')}. Mend that, or change "status".`;
  if (extra[0]) yield { ...forbidden(['usage', extra[0]], message), refuses: extra.map((key) => ['usage', key]) };
  else if (absent.length) yield missing(['usage'], absent, message);
}

function* checkDiagramKeys(diagram: BoxDiagram, path: Path): Iterable<ShapeFault> {
  let isAgentFlow: boolean | undefined = false;
  if (diagram.kind === 'flowchart') {
    isAgentFlow = diagram.agent ?? (isSound(diagram, 'agent') ? false : undefined);
    const aiBox = diagram.nodes.find((box) => AI_KINDS.has(box.kind));
    if (aiBox && isAgentFlow === false) {
      const message = `A flowchart with a "${aiBox.kind}" box is an agent flow. Add "agent": true, and a "stop" to each end.`;
      yield missing(path, ['agent'], message);
      isAgentFlow = undefined;
    }
  }
  if (isAgentFlow) {
    if (lacks(diagram, 'edges'))
      yield missing(path, ['edges'], 'An agent flow needs "edges": the arrows between its boxes.');
    for (const { key, most, noun } of AGENT_FLOW_LIMITS) {
      const message = `An agent flow takes at most ${most} ${noun}. Split it into several diagrams.`;
      if ((diagram[key]?.length ?? 0) > most) yield { path: [...path, key], message, doubts: [[...path, key]] };
    }
  }
  for (const [index, box] of diagram.nodes.entries()) {
    if (isSound(box, 'kind')) yield* checkBoxKeys(box, [...path, 'nodes', index], diagram, isAgentFlow);
  }
}

function* checkBoxKeys(box: Box, path: Path, diagram: BoxDiagram, isAgentFlow: boolean | undefined) {
  if (AI_KINDS.has(box.kind)) {
    const labelPath = [...path, 'label'];
    if (diagram.kind === 'sequence') {
      const message = `A sequence diagram takes no "${box.kind}" box. Use "service" or "external", or draw an agent flow.`;
      yield { path: [...path, 'kind'], message, doubts: [[...path, 'kind']] };
    } else if (lacks(box, 'label')) {
      yield missing(path, ['label'], `A "${box.kind}" box needs a "label" that says what it does.`);
    } else if (box.label !== undefined && isSound(box, 'label') && !TRIMMED.test(box.label)) {
      yield { path: labelPath, message: `This label must be ${TRIMMED_IN_WORDS}.`, doubts: [labelPath] };
    }
  }
  if (box.stop && isAgentFlow === false) {
    yield forbidden([...path, 'stop'], 'Only an agent flow (a flowchart with "agent": true) has stops. Remove "stop".');
  } else if (box.stop && !STOP_KINDS.has(box.kind)) {
    const message = `A ${quote(box.kind)} box is no place to stop. Only ${quoteAll(STOP_KINDS, 'and')} take a "stop".`;
    yield { ...forbidden([...path, 'stop'], message), doubts: [[...path, 'kind']] };
  } else if (isAgentFlow && STOP_KINDS.has(box.kind) && lacks(box, 'stop')) {
    yield missing(
      path,
      ['stop'],
      'An agent must say why it stops here. Add "stop" with a "reason" and what happens "next".',
    );
  }
}
