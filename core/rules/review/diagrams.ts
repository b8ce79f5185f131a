import { USER_FLOW } from '../../base/protocol.ts';
import { quote, quoteEvery } from '../../base/text/words.ts';
import { at } from '../../document/place.ts';
import { isSound, isWhole } from '../../document/refusals.ts';
import type { ReviewContext } from '../../meaning/symbols/context.ts';
import { KINDS_OF } from '../../schema/box-kinds.ts';
import type { Box, BoxDiagram, Flowchart, TokenUsage } from '../../schema/types.ts';
import { error, related, warning } from '../findings.ts';
import { checkConnections } from './connections.ts';
import { checkDatabase } from './database.ts';

export function* checkDiagrams(context: ReviewContext) {
  for (const diagram of context.review.diagrams ?? []) {
    if (diagram.id === USER_FLOW && context.review.flow) {
      const message = 'The chart that is drawn from "flow" already has this id. Choose another.';
      yield error('diagrams-resolve', at(diagram, 'id'), message);
    }
    if (diagram.kind === 'database') {
      yield* checkDatabase(diagram, context);
      continue;
    }
    yield* checkBoxKinds(diagram);
    yield* checkConnections(diagram);
    if (diagram.kind === 'flowchart') yield* checkPins(diagram, context);
    if (diagram.kind !== 'sequence' && diagram.tokenUsage) yield* checkTokenSum(diagram.tokenUsage);
  }
}

function* checkBoxKinds(diagram: BoxDiagram) {
  const allowed = KINDS_OF[diagram.kind];
  for (const box of diagram.nodes.filter(({ kind }) => !allowed.has(kind))) {
    if (diagram.kind === 'flowchart') {
      const message = `A "${box.kind}" box belongs in a system diagram. In a flowchart, say what happens: "system-action", "decision" or "wait".`;
      yield warning('box-from-another-kind', at(box, 'kind'), message);
    } else {
      const message = `A ${diagram.kind} diagram takes no "${box.kind}" box. Use ${quoteEvery(allowed, 'or')}.`;
      yield error('diagrams-resolve', at(box, 'kind'), message);
    }
  }
}

function* checkPins(diagram: Flowchart, { document }: ReviewContext) {
  const taken = new Map<string, Box>();
  for (const box of diagram.nodes) {
    if (box.col === undefined || box.row === undefined || !isSound(box, 'lane', 'col', 'row')) continue;
    const cell = `${box.lane ?? ''} ${box.col} ${box.row}`;
    const first = taken.get(cell);
    if (first) {
      const message = `${quote(first.id)} is already pinned to column ${box.col}, row ${box.row} of this lane. Change "col" or "row".`;
      yield error('diagram-pins-don-t-collide', at(box, 'col'), message, {
        related: [related(document, at(first, 'col'), 'The other box.')],
      });
    } else {
      taken.set(cell, box);
    }
  }
}

function* checkTokenSum(usage: TokenUsage) {
  const sum = usage.parts.reduce((total, part) => total + part.tokens, 0);
  if (sum === usage.total || !isWhole(usage, 'parts', 'tokens')) return;
  const place = at(usage, 'total');
  const message = `The parts add up to ${sum}, not ${usage.total}. Correct the total or a part.`;
  const title = `Set the total to ${sum}`;
  yield error('diagrams-resolve', place, message, { fix: { kind: 'value', place, value: sum, title } });
}
