import { own } from '../../../base/collections.ts';
import { follow } from '../../../base/json-path.ts';
import { formatUtc } from '../../../base/text/time.ts';
import { FINDING_CLASSES, VERDICT_SETS } from '../../../meaning/verdict-sets.ts';
import { KINDS_OF } from '../../../schema/box-kinds.ts';
import { typesOf } from '../../../schema/navigate.ts';
import type { Site } from '../context.ts';
import type { Offer } from './item.ts';

/** The values that the schema spells out, or that the file itself does. */
export function valueOffers(site: Site): Offer[] {
  const meanings = isClassOfFinding(site) ? FINDING_CLASSES : site.schema.meanings;
  return valuesOf(site).map((value) => {
    const meaning = own(meanings, String(value));
    return { label: String(value), kind: 'value', value, beside: meaning, documentation: meaning };
  });
}

function isClassOfFinding({ ownerSchema, slot }: Site): boolean {
  const isClass = ownerSchema.title === 'field list' && slot.path.at(-1) === 'class';
  return isClass && follow(slot.written, ['verdictSet', 'id']) === VERDICT_SETS.findings.id;
}

function valuesOf(site: Site): unknown[] {
  const { schema, ownerSchema, slot, owner, workspace } = site;
  if (isClassOfFinding(site)) return Object.keys(FINDING_CLASSES);
  if (ownerSchema.title === 'select block' && slot.path.at(-1) === 'value') {
    return [owner.options].flat().filter((option) => typeof option === 'string' && option !== '');
  }
  if ('const' in schema) return [schema.const];
  if (schema.format === 'date-time') return [formatUtc(workspace.now())];
  if (!schema.enum) return typesOf(schema).includes('boolean') && !slot.typed.startsWith('"') ? [true, false] : [];
  if (Array.isArray(owner)) return schema.enum.filter((value) => !owner.includes(value));
  if (schema.title !== 'box kind') return schema.enum;
  const diagramKind = follow(slot.written, [...slot.path.slice(0, 2), 'kind']);
  return [...(own(KINDS_OF, String(diagramKind)) ?? schema.enum)];
}
