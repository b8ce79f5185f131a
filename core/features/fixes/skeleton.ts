import { follow, type Path } from '../../base/json-path.ts';
import { placeholder } from '../../base/text/placeholder.ts';
import { lowerFirst, series } from '../../base/text/words.ts';
import type { AnyDocument } from '../../document/document.ts';
import { writtenValue } from '../../document/written-value.ts';
import type { Schema } from '../../schema/builders.ts';
import { childSchema, narrow, schemaAt } from '../../schema/navigate.ts';

/** The schema of what is written at `path`, narrowed by its tag. */
export function shapeAt(document: AnyDocument, path: Path): Schema {
  const root = writtenValue(document);
  return narrow(schemaAt(document.kind, root, path) ?? {}, follow(root, path));
}

/** The least that `key` of `owner` must hold, with a placeholder wherever only the author knows. */
export function skeletonUnder(owner: Schema, key: string): unknown {
  // `checkComponents` wants two tabs or radio options, though the schema does not.
  const holdsChoices = owner.title?.endsWith(' block') && (key === 'items' || key === 'options');
  return skeletonOf(childSchema(owner, key) ?? {}, holdsChoices ? 2 : 1);
}

function skeletonOf(schema: Schema, entries = 1): unknown {
  if ('const' in schema) return schema.const;
  if (schema.enum) return placeholder(series(schema.enum, 'or', 6));
  if (schema.items) {
    // Nobody can guess how long a table's rows are.
    const length = schema.items.items ? 0 : Math.max(entries, schema.minItems ?? 0);
    return Array.from({ length }, () => skeletonOf(schema.items ?? {}));
  }
  if (schema.type !== 'object') return placeholder(hintFor(schema));
  const required = schema.discriminator ? [schema.discriminator.propertyName] : (schema.required ?? []);
  const keys = schema.title === 'example' ? [...required, 'what', 'source'] : required;
  return Object.fromEntries(keys.map((key) => [key, skeletonUnder(schema, key)]));
}

/** The first sentence of a description, as words within a sentence. */
function hintFor({ description = 'a value' }: Schema): string {
  return lowerFirst(description.replace(/\.(?: .*)?$/s, '').replaceAll('"', ''));
}
