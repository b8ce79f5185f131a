// What feedback states about itself. Writing and checking share this, so they cannot disagree.
import { memoize } from '../../base/collections.ts';
import { UNSET } from '../../base/protocol.ts';
import type {
  AddedItem,
  Choice,
  Feedback,
  LayerVerdict,
  Response,
  Summary,
  Tone,
  VerdictSet,
} from '../../schema/types.ts';
import type { LayerEntry } from '../review.ts';

type Answered = Omit<Feedback, 'summary'>;

/** How an answer stands: a gap and an open answer must both be carried into the next round. */
export type Standing = 'gap' | 'open' | 'settled';

export function toneOf(verdictSet: VerdictSet, verdict: string | undefined): Tone | undefined {
  return verdictSet.options.find((option) => option.value === verdict)?.tone;
}

const decidedIn = memoize(
  (choices: readonly Choice[]) =>
    new Set(choices.flatMap(({ sectionId, itemId }) => (itemId === null ? [] : sectionId))),
);

export function standingOf(
  answer: Response | AddedItem | LayerVerdict,
  verdictSet: VerdictSet,
  choices: readonly Choice[] = [],
): Standing {
  const { sectionId, sectionKind, approval } = answer as Partial<Response>;
  if (answer.verdict === UNSET) {
    return sectionId !== undefined && decidedIn(choices).has(sectionId) ? 'settled' : 'gap';
  }
  if (approval) return 'settled';
  const tone = toneOf(verdictSet, answer.verdict);
  if (tone === (sectionKind === 'challenge' ? 'positive' : 'negative')) return 'gap';
  return tone === 'caution' || tone === 'neutral' ? 'open' : 'settled';
}

export function answerId(answer: Response | { id: string }): string {
  return 'itemId' in answer ? answer.itemId : answer.id;
}

/** Everything that has a verdict, in the order of `gaps`. */
export function verdictsIn(feedback: Answered): (Response | AddedItem | LayerVerdict)[] {
  return [...feedback.responses, ...(feedback.addedItems ?? []), ...(feedback.layerVerdicts ?? [])];
}

export function gapsOf(feedback: Answered): string[] {
  return verdictsIn(feedback)
    .filter((answer) => standingOf(answer, feedback.verdictSet, feedback.choices) === 'gap')
    .map(answerId);
}

export function summaryOf({ responses, addedItems, verdictSet }: Answered): Summary {
  const withVerdict = (verdict: string) => responses.filter((response) => response.verdict === verdict).length;
  const verdicts = [UNSET, ...verdictSet.options.map((option) => option.value)];
  return {
    total: responses.length,
    answered: responses.length - withVerdict(UNSET),
    unset: withVerdict(UNSET),
    added: addedItems?.length ?? 0,
    byVerdict: Object.fromEntries(verdicts.map((verdict) => [verdict, withVerdict(verdict)])),
  };
}

export function followedRecommendation({ itemId, recommended }: Choice): boolean | null {
  return itemId === null || !recommended ? null : itemId === recommended.itemId;
}

export function entryText({ layer, entry }: LayerEntry): string {
  if (layer === 'system') {
    return [`${entry.kind} ${entry.name}`, entry.status, ...(entry.ref ? [entry.ref] : [])].join(' · ');
  }
  const fields = entry.fields?.map(({ name, before, after }) => `${name} ${before ?? '—'} → ${after ?? '—'}`) ?? [];
  return `${entry.entity} ${entry.change}${fields.length ? `: ${fields.join(', ')}` : ''}`;
}
