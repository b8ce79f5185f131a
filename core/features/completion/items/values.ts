import { own } from '../../../base/collections.ts';
import { follow } from '../../../base/json-path.ts';
import { formatUtc } from '../../../base/text/time.ts';
import { FINDING_CLASSES, VERDICT_SETS } from '../../../meaning/verdict-sets.ts';
import { namesThatFit, typesOf } from '../../../schema/navigate.ts';
import type { CompletionContext } from '../context.ts';
import type { CompletionItem } from './item.ts';

/** The values that the schema spells out, or that the file itself does. */
export function completeValues(context: CompletionContext): CompletionItem[] {
  const meanings = isClassOfFinding(context) ? FINDING_CLASSES : context.schema.meanings;
  return valuesOf(context).map((value) => {
    const meaning = own(meanings, String(value));
    return { label: String(value), kind: 'value', value, detail: meaning, documentation: meaning };
  });
}

function isClassOfFinding({ ownerSchema, cursor }: CompletionContext): boolean {
  const isClass = ownerSchema.title === 'field list' && cursor.path.at(-1) === 'class';
  return isClass && follow(cursor.written, ['verdictSet', 'id']) === VERDICT_SETS.findings.id;
}

function valuesOf(context: CompletionContext): unknown[] {
  const { schema, ownerSchema, cursor, owner, workspace } = context;
  if (isClassOfFinding(context)) return Object.keys(FINDING_CLASSES);
  if (ownerSchema.title === 'select block' && cursor.path.at(-1) === 'value') {
    return [owner.options].flat().filter((option) => typeof option === 'string' && option !== '');
  }
  if ('const' in schema) return [schema.const];
  if (schema.format === 'date-time') return [formatUtc(workspace.now())];
  if (!schema.enum) return typesOf(schema).includes('boolean') && !cursor.typed.startsWith('"') ? [true, false] : [];
  if (Array.isArray(owner)) return schema.enum.filter((value) => !owner.includes(value));
  return namesThatFit(cursor.written, cursor.path, schema);
}
