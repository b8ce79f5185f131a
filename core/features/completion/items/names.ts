import { excerpt } from '../../../base/text/excerpt.ts';
import { pastOf } from '../../../meaning/chains/chain.ts';
import { droppedPoints } from '../../../meaning/chains/open-points.ts';
import { answeredRound } from '../../../meaning/chains/wording-record.ts';
import { answeredId } from '../../../meaning/review.ts';
import type { Reference } from '../../../meaning/symbols/scope.ts';
import { childSchema } from '../../../schema/navigate.ts';
import type { CompletionContext } from '../context.ts';
import { BEING_TYPED } from '../cursor.ts';
import { blankOf, skeletonOf } from '../skeleton.ts';
import type { CompletionItem } from './item.ts';
import { skeletonOptionsOf } from './snippets.ts';

/** The ids that are in scope, each with its title. */
export function completeNames(context: CompletionContext): CompletionItem[] {
  const reference = mayRefer(context) ? context.reference() : undefined;
  if (!reference) return [];
  const isWanted = wantedIn(context, reference);
  const items = [...reference.scope.names]
    .filter(([name]) => isWanted(name))
    .map(([name, { title }]): CompletionItem => {
      const detail = title && excerpt(title, 80);
      return { label: name, kind: 'reference', value: name, detail, isOptional: reference.use === 'item.id' };
    });
  if (context.cursor.expects === 'key') return items.map((item) => asKey(context, item));
  return reference.use === 'item.answers' ? items.flatMap((item) => withOutcome(context, item)) : items;
}

/** Whether a reference can stand here. Only then is the costly model of the document built. */
function mayRefer({ cursor, schema, ownerSchema }: CompletionContext): boolean {
  if (cursor.expects === 'key') return typeof ownerSchema.additionalProperties === 'object';
  return schema.refers === true || schema.pattern !== undefined;
}

function wantedIn(
  { owner, cursor, document, workspace }: CompletionContext,
  { use }: Reference,
): (name: string) => boolean {
  if (cursor.expects === 'key') return (name) => !Object.hasOwn(owner, name);
  if (document.kind === 'review' && use === 'item.answers') {
    const answered = new Set(document.value.items.flatMap((item) => item.answers ?? []).map(answeredId));
    return (name) => !answered.has(name);
  }
  if (document.kind === 'review' && use === 'item.id') {
    const { review, feedback } = pastOf(workspace, document).rounds.at(-1) ?? {};
    const dropped = review && feedback ? droppedPoints(answeredRound(workspace, review, feedback), document.value) : [];
    const ids = new Set(dropped.flatMap((point) => ('itemId' in point ? [point.itemId] : [])));
    return (name) => ids.has(name);
  }
  if (use === 'part.parent') return (name) => name !== owner.id;
  return (name) => !name.endsWith(BEING_TYPED) && !(Array.isArray(owner) && owner.includes(name));
}

function asKey(context: CompletionContext, item: CompletionItem): CompletionItem {
  const value = blankOf(childSchema(context.ownerSchema, item.label) ?? {}, item.label, skeletonOptionsOf(context));
  return { ...item, key: item.label, value };
}

/** A proposal can also be answered by saying what became of it. */
function withOutcome(context: CompletionContext, item: CompletionItem): CompletionItem[] {
  const { document, schema } = context;
  if (document.kind !== 'review' || !item.label.startsWith('proposal-')) return [item];
  const skeleton = skeletonOf(schema, skeletonOptionsOf(context), ['why']);
  const value = { ...skeleton, review: document.value.continues, id: item.label };
  return [item, { ...item, label: `${item.label} with its outcome`, kind: 'snippet', value }];
}
