import { own } from '../../collections.ts';
import { KINDS_OF } from '../../diagrams/kinds.ts';
import { follow } from '../../document/place.ts';
import { typesOf } from '../../schema/navigate.ts';
import { formatUtc } from '../../text/time.ts';
import type { Site } from '../site.ts';
import type { Offer } from './offer.ts';

/** The values that the schema spells out. */
export function valueOffers(site: Site): Offer[] {
  const { meanings } = site.schema;
  return valuesOf(site).map((value) => {
    const meaning = own(meanings, String(value));
    return { label: String(value), kind: 'value', value, beside: meaning, documentation: meaning };
  });
}

function valuesOf({ schema, slot, owner, host }: Site): unknown[] {
  if ('const' in schema) return [schema.const];
  if (schema.format === 'date-time') return [formatUtc(host.now())];
  if (!schema.enum) return typesOf(schema).includes('boolean') && !slot.typed.startsWith('"') ? [true, false] : [];
  if (Array.isArray(owner)) return schema.enum.filter((value) => !owner.includes(value));
  if (schema.title !== 'box kind') return schema.enum;
  const diagramKind = follow(slot.written, [...slot.path.slice(0, 2), 'kind']);
  return [...(own(KINDS_OF, String(diagramKind)) ?? schema.enum)];
}
