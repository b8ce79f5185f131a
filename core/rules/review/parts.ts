import { byId } from '../../base/collections.ts';
import { quote, quoteAll, shorten } from '../../base/text/words.ts';
import { at, atOrAbsent } from '../../document/place.ts';
import { isWhole } from '../../document/refusals.ts';
import { stepItems } from '../../meaning/review.ts';
import { isLaterRound, type ReviewContext } from '../../meaning/symbols/context.ts';
import type { Part } from '../../schema/types.ts';
import { error, warning } from '../findings.ts';
import { CHECK_TOGETHER, knownSteps } from './flow.ts';

export function* checkParts(context: ReviewContext) {
  const { review } = context;
  if (!review.flow?.parts?.length) return;
  const known = byId(review.flow.parts);
  const own = stepItems(review).map((item) => item.step);

  for (const step of own.filter(({ part }) => part === undefined)) {
    const message = `The flow has parts, so each step must name its own. Add "part": ${quoteAll(known.keys(), 'or')}.`;
    yield error('flow-parts-resolve', atOrAbsent(step, 'part'), message);
  }
  const loops = [...loopsAmong(known)];
  for (const loop of loops) {
    const route = shorten([...loop, loop[0]].map((part) => quote(part.id)).join(' in '), 200);
    const message = `This part is inside itself: ${route}. Remove one "parent".`;
    yield error('flow-parts-resolve', at(loop[0], 'parent'), message);
  }

  const all = knownSteps(context, 'part');
  const linksHold =
    isWhole(review.flow, 'parts', 'id', 'parent') &&
    own.every((step) => known.has(step.part ?? '')) &&
    review.flow.parts.every((part) => part.parent === undefined || known.has(part.parent));
  if (!all || !linksHold || loops.length > 0) return;

  // Only the innermost empty part is reported, so a part with children counts as used.
  const used = new Set([...all.map((step) => step.part), ...review.flow.parts.map((part) => part.parent)]);
  for (const part of [...known.values()].filter(({ id }) => !used.has(id))) {
    const advice =
      isLaterRound(context) && context.past.reach !== 'whole' ? CHECK_TOGETHER : 'Give it one, or remove it.';
    const message = `No step is in this part. ${advice}`;
    yield isLaterRound(context)
      ? warning('part-settled-earlier', at(part, 'id'), message)
      : error('flow-parts-resolve', at(part, 'id'), message);
  }
}

function* loopsAmong(known: Map<string, Part>): Iterable<[Part, ...Part[]]> {
  const seen = new Set<Part>();
  for (const start of known.values()) {
    const trail: Part[] = [];
    let part: Part | undefined = start;
    while (part && !seen.has(part)) {
      seen.add(part);
      trail.push(part);
      part = part.parent === undefined ? undefined : known.get(part.parent);
    }
    if (part && trail.includes(part)) yield [part, ...trail.slice(trail.indexOf(part) + 1)];
  }
}
