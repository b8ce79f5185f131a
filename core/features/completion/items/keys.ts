import { follow } from '../../../base/json-path.ts';
import type { Schema } from '../../../schema/builders.ts';
import { childSchema, typesOf } from '../../../schema/navigate.ts';
import type { Site } from '../context.ts';
import { blankOf } from '../skeleton.ts';
import type { Offer } from './item.ts';
import { circumstancesOf, verdictSetOffers } from './snippets.ts';

export function keyOffers(site: Site): Offer[] {
  const { ownerSchema, owner } = site;
  // Until a block or diagram says what it is, that is the one key to offer.
  const tag = ownerSchema.discriminator?.propertyName;
  const keys = tag ? [tag] : Object.keys(ownerSchema.properties ?? {});
  const isRequired = (key: string) => key === tag || ownerSchema.required?.includes(key) === true;
  return keys
    .filter((key) => !Object.hasOwn(owner, key) && fits(site, key))
    .sort((a, b) => Number(isRequired(b)) - Number(isRequired(a)))
    .flatMap((key) => offersFor(site, key, isRequired(key)));
}

/** Leaves out the keys that the schema knows only in order to refuse them here. */
function fits({ ownerSchema, slot }: Site, key: string): boolean {
  if (ownerSchema.title === 'section') return key !== 'diagram';
  if (ownerSchema.title !== 'box' || key !== 'stop') return true;
  return follow(slot.written, [...slot.path.slice(0, 2), 'agent']) === true;
}

function offersFor(site: Site, key: string, isRequired: boolean): Offer[] {
  const schema = childSchema(site.ownerSchema, key) ?? {};
  if (schema.title === 'verdict set' && site.slot.lacks === 'colon and value') {
    return verdictSetOffers().map((offer) => ({ ...offer, kind: 'key', key, label: `${key}: ${offer.label}` }));
  }
  return [
    {
      label: key,
      kind: 'key',
      key,
      value: blankOf(schema, key, circumstancesOf(site)),
      beside: isRequired ? 'required' : undefined,
      documentation: schema.description,
      leadsOn: hasOffers(schema),
    },
  ];
}

/** An editor that is asked to suggest, and finds nothing, says so in the writer's way. */
function hasOffers(schema: Schema): boolean {
  const inner = schema.items ?? schema;
  const isOpenObject = typesOf(inner).includes('object') && (inner !== schema || !schema.required?.length);
  return isOpenObject || !!inner.enum || inner.refers === true;
}
