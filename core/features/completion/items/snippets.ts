import { follow } from '../../../base/json-path.ts';
import { fillIn } from '../../../base/json-template.ts';
import { VERDICT_SETS } from '../../../meaning/verdict-sets.ts';
import { variantsOf } from '../../../schema/navigate.ts';
import { STARTERS, startReview } from '../../starters/starters.ts';
import type { Site } from '../context.ts';
import { type Circumstances, skeletonOf } from '../skeleton.ts';
import type { Offer } from './item.ts';

export function circumstancesOf({ workspace, slot }: Site): Circumstances {
  const has = (...path: string[]) => follow(slot.written, [...path, 0]) !== undefined;
  // A further outcome must be told from the first.
  const isFurther = slot.path.at(-2) === 'outcomes' && slot.path.at(-1) !== 0;
  return {
    now: workspace.now(),
    needed: {
      item: has('sections') ? ['sectionId'] : [],
      step: has('flow', 'parts') ? ['part'] : [],
      outcome: isFurther ? ['label'] : [],
    },
  };
}

export function verdictSetOffers(): Offer[] {
  return Object.entries(VERDICT_SETS).map(([label, value]) => {
    const beside = value.options.map((option) => option.label).join(' · ');
    return { label, kind: 'snippet', value, beside };
  });
}

/** Whole objects, where the slot takes one. */
export function snippetOffers(site: Site): Offer[] {
  const { schema } = site;
  if (schema.title === 'review') return starterOffers();
  if (schema.title === 'verdict set') return verdictSetOffers();
  const circumstances = circumstancesOf(site);
  const offer = (label: string, shape = schema, extraKeys: string[] = []): Offer => {
    const value = skeletonOf(shape, circumstances, extraKeys);
    return { label, kind: 'snippet', value, beside: shape.description };
  };
  if (schema.oneOf) return [...variantsOf(schema)].map(([name, shape]) => offer(name, shape));
  if (schema.type !== 'object' || !schema.title || !schema.required?.length) return [];
  if (schema.title !== 'item') return [offer(schema.title)];
  const withKey = (key: string) => ({ ...offer(key, schema, [key]), beside: schema.properties?.[key]?.description });
  return [offer('item'), withKey('step'), withKey('approval')];
}

function starterOffers(): Offer[] {
  const bare = { verdictSet: VERDICT_SETS.decision, items: [{ id: 'item-1', title: fillIn('what to judge') }] };
  const starters = { review: { purpose: 'Only what every review needs', content: bare }, ...STARTERS };
  return Object.entries(starters).map(([label, { purpose, content }]) => ({
    label,
    kind: 'snippet',
    value: startReview(content),
    beside: purpose,
  }));
}
