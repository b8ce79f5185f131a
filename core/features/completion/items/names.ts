import { excerpt } from '../../../base/text/excerpt.ts';
import { pastOf } from '../../../meaning/chains/chain.ts';
import { droppedPoints } from '../../../meaning/chains/open-points.ts';
import { answeredId } from '../../../meaning/review.ts';
import type { Reference } from '../../../meaning/symbols/scope.ts';
import { childSchema } from '../../../schema/navigate.ts';
import type { Site } from '../context.ts';
import { BEING_TYPED } from '../cursor.ts';
import { blankOf, skeletonOf } from '../skeleton.ts';
import type { Offer } from './item.ts';
import { circumstancesOf } from './snippets.ts';

/** The ids that are in scope, each with its title. */
export function nameOffers(site: Site): Offer[] {
  const reference = mayRefer(site) ? site.reference() : undefined;
  if (!reference) return [];
  const isWanted = wantedIn(site, reference);
  const offers = [...reference.scope.names]
    .filter(([name]) => isWanted(name))
    .map(([name, { title }]): Offer => {
      const beside = title && excerpt(title, 80);
      return { label: name, kind: 'reference', value: name, beside, isOptional: reference.use === 'item.id' };
    });
  if (site.slot.expects === 'key') return offers.map((offer) => asKey(site, offer));
  return reference.use === 'item.answers' ? offers.flatMap((offer) => withOutcome(site, offer)) : offers;
}

/** Spares prose and plain keys the cost of a model. */
function mayRefer({ slot, schema, ownerSchema }: Site): boolean {
  if (slot.expects === 'key') return typeof ownerSchema.additionalProperties === 'object';
  return schema.refers === true || schema.pattern !== undefined;
}

function wantedIn({ owner, slot, document, workspace }: Site, { use }: Reference): (name: string) => boolean {
  if (slot.expects === 'key') return (name) => !Object.hasOwn(owner, name);
  if (document.kind === 'review' && use === 'item.answers') {
    const answered = new Set(document.value.items.flatMap((item) => item.answers ?? []).map(answeredId));
    return (name) => !answered.has(name);
  }
  if (document.kind === 'review' && use === 'item.id') {
    const { review, feedback } = pastOf(workspace, document).rounds.at(-1) ?? {};
    const dropped = review && feedback ? droppedPoints(review.value, feedback.value, document.value) : [];
    const ids = new Set(dropped.flatMap((point) => ('itemId' in point ? [point.itemId] : [])));
    return (name) => ids.has(name);
  }
  if (use === 'part.parent') return (name) => name !== owner.id;
  return (name) => !name.endsWith(BEING_TYPED) && !(Array.isArray(owner) && owner.includes(name));
}

function asKey(site: Site, offer: Offer): Offer {
  const value = blankOf(childSchema(site.ownerSchema, offer.label) ?? {}, offer.label, circumstancesOf(site));
  return { ...offer, key: offer.label, value };
}

/** A proposal can also be answered by saying what became of it. */
function withOutcome(site: Site, offer: Offer): Offer[] {
  const { document, schema } = site;
  if (document.kind !== 'review' || !offer.label.startsWith('proposal-')) return [offer];
  const skeleton = skeletonOf(schema, circumstancesOf(site), ['why']);
  const value = { ...skeleton, review: document.value.continues, id: offer.label };
  return [offer, { ...offer, label: `${offer.label} with its outcome`, kind: 'snippet', value }];
}
