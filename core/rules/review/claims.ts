// What a review claims about the world: its examples, its usage, and what exists already.

import { gather } from '../../base/collections.ts';
import { isWebAddress } from '../../base/text/links.ts';
import { parseDateTime } from '../../base/text/time.ts';
import { isBlank, quote } from '../../base/text/words.ts';
import { at, atOrAbsent } from '../../document/place.ts';
import { isSound } from '../../document/refusals.ts';
import { entriesOf, stepItems } from '../../meaning/review.ts';
import type { ReviewContext } from '../../meaning/symbols/context.ts';
import type { Claim } from '../../schema/types.ts';
import { error, warning } from '../findings.ts';

const CLOCK_DRIFT = 10 * 60_000;

export function* checkExamples({ review }: ReviewContext) {
  for (const example of [...(review.brief?.examples ?? []), ...gather(review.items, (item) => item.examples)]) {
    if (isBlank(example.what)) {
      const message = 'A name alone is no example. Say in "what" what they did.';
      yield error('examples-are-honest', atOrAbsent(example, 'what'), message);
    }
    if (!example.source) {
      const message = 'This example has no "source", so it is shown as unverified. Add a web address if there is one.';
      yield warning('examples-are-unverified', atOrAbsent(example, 'source'), message);
    } else if (!isWebAddress(example.source)) {
      const message = `${quote(example.source)} is not an http(s) address that the reviewer could open. Give one, or remove "source".`;
      yield error('examples-are-honest', at(example, 'source'), message);
    }
  }
}

export function* checkUsageTimes({ review, workspace }: ReviewContext) {
  const source = review.usage?.source;
  const [since, captured] = [parseDateTime(source?.since), parseDateTime(source?.capturedAt)];
  if (!source || captured === undefined) return;
  if (captured > workspace.now() + CLOCK_DRIFT) {
    const message = 'This is in the future. Give the time at which the log was read.';
    yield error('usage-is-honest', at(source, 'capturedAt'), message);
  }
  if (since !== undefined && since > captured) {
    const message = `Counting cannot begin after the log was read, at ${source.capturedAt}. Correct one of the two times.`;
    yield error('usage-is-honest', at(source, 'since'), message);
  }
}

export function* checkClaims({ review }: ReviewContext) {
  for (const part of review.flow?.parts ?? []) yield* checkBasis(part, 'part');
  for (const { step } of stepItems(review)) {
    if (step.basis || step.status) yield* checkBasis(step, 'step');
    const entries = entriesOf(step);
    if (entries.length === 0) continue;
    const existing = entries.map(({ entry }) => entry).filter(({ status }) => status === 'exists');
    for (const entry of existing.filter(({ ref }) => ref === undefined)) {
      const message =
        'This entry says that it exists, but not where. Add "ref" with a path:line, or make it "proposed".';
      yield error('layer-entries-honest', atOrAbsent(entry, 'ref'), message);
    }
    if (step.status === 'suggested' && existing[0]) {
      const message = `This step is only suggested, yet its entry ${quote(existing[0].id)} says that it exists. Change one of the two.`;
      yield error('suggestions-stay-suggestions', at(step, 'status'), message);
    }
  }
}

function* checkBasis(claim: Claim, noun: string) {
  const { basis } = claim;
  if (!basis && claim.status === 'exists') {
    const message = `This ${noun} says that it exists, but not how that is known. Add a "basis", or make it "proposed".`;
    yield error('claims-have-a-basis', atOrAbsent(claim, 'basis'), message);
  }
  if (!basis || !isSound(basis, 'kind')) return;
  const key = basis.kind === 'conversation' || basis.kind === 'assumption' ? 'note' : 'ref';
  if (isBlank(basis[key])) {
    const wanted = key === 'note' ? 'what was said or assumed' : 'where to look it up';
    const message = `A basis of the kind "${basis.kind}" needs a "${key}" that says ${wanted}.`;
    yield error('claims-have-a-basis', atOrAbsent(basis, key), message);
  }
}
