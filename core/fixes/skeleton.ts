import { memoize } from '../collections.ts';
import type { AnyDocument } from '../document/document.ts';
import { follow, type Path } from '../document/place.ts';
import { recoverValue } from '../document/syntax.ts';
import type { Schema } from '../schema/builders.ts';
import { childSchema, narrow, schemaAt } from '../schema/navigate.ts';
import { placeholder } from '../text/placeholder.ts';
import { series } from '../text/words.ts';

/** The value as it is written. A document's own value has stand-ins for whatever was refused. */
export const writtenValue = memoize((document: AnyDocument) => recoverValue(document.source.tree));

/** The schema of what is written at `path`, narrowed by its tag. */
export function shapeAt(document: AnyDocument, path: Path): Schema {
  const root = writtenValue(document);
  return narrow(schemaAt(document.kind, root, path) ?? {}, follow(root, path));
}

/** The least that `key` of `owner` must hold, with a placeholder wherever only the author knows. */
export function skeletonUnder(owner: Schema, key: string): unknown {
  // A rule, and not the schema, asks for two tabs or radio options.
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
  const sentence = description.replace(/\.(?: .*)?$/s, '').replaceAll('"', '');
  return sentence.charAt(0).toLowerCase() + sentence.slice(1);
}
