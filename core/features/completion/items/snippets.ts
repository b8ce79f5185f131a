import { follow } from '../../../base/json-path.ts';
import { fillIn } from '../../../base/json-template.ts';
import { VERDICT_SETS } from '../../../meaning/verdict-sets.ts';
import { variantsOf } from '../../../schema/navigate.ts';
import { STARTERS, startReview } from '../../starters/starters.ts';
import type { CompletionContext } from '../context.ts';
import { type SkeletonOptions, skeletonOf } from '../skeleton.ts';
import type { CompletionItem } from './item.ts';

export function skeletonOptionsOf({ workspace, cursor }: CompletionContext): SkeletonOptions {
  const has = (...path: string[]) => follow(cursor.written, [...path, 0]) !== undefined;
  // Each outcome after the first needs a label to tell it apart.
  const isFurther = cursor.path.at(-2) === 'outcomes' && cursor.path.at(-1) !== 0;
  return {
    now: workspace.now(),
    needed: {
      item: has('sections') ? ['sectionId'] : [],
      step: has('flow', 'parts') ? ['part'] : [],
      outcome: isFurther ? ['label'] : [],
    },
  };
}

export function verdictSetSnippets(): CompletionItem[] {
  return Object.entries(VERDICT_SETS).map(([label, value]) => {
    const detail = value.options.map((option) => option.label).join(' · ');
    return { label, kind: 'snippet', value, detail };
  });
}

/** Whole objects, where the schema expects one. */
export function completeSnippets(context: CompletionContext): CompletionItem[] {
  const { schema } = context;
  if (schema.title === 'review') return starterSnippets();
  if (schema.title === 'verdict set') return verdictSetSnippets();
  const options = skeletonOptionsOf(context);
  const snippet = (label: string, shape = schema, extraKeys: string[] = []): CompletionItem => {
    const value = skeletonOf(shape, options, extraKeys);
    return { label, kind: 'snippet', value, detail: shape.description };
  };
  if (schema.oneOf) return [...variantsOf(schema)].map(([name, shape]) => snippet(name, shape));
  if (schema.type !== 'object' || !schema.title || !schema.required?.length) return [];
  if (schema.title !== 'item') return [snippet(schema.title)];
  const withKey = (key: string) => ({ ...snippet(key, schema, [key]), detail: schema.properties?.[key]?.description });
  return [snippet('item'), withKey('step'), withKey('approval')];
}

function starterSnippets(): CompletionItem[] {
  const bare = { verdictSet: VERDICT_SETS.decision, items: [{ id: 'item-1', title: fillIn('what to judge') }] };
  const starters = { review: { purpose: 'Only what every review needs', content: bare }, ...STARTERS };
  return Object.entries(starters).map(([label, { purpose, content }]) => ({
    label,
    kind: 'snippet',
    value: startReview(content),
    detail: purpose,
  }));
}
