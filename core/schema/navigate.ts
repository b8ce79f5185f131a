import { isRecord, own } from '../base/collections.ts';
import { follow, type Key, type Path } from '../base/json-path.ts';
import type { FileKind } from '../base/protocol.ts';
import { KINDS_OF } from './box-kinds.ts';
import type { Schema } from './builders.ts';
import { schemaOf } from './schemas.ts';

/** The shapes of a tagged schema, by the value of their tag. */
export function variantsOf(schema: Schema): Map<string, Schema> {
  const tag = schema.discriminator?.propertyName ?? '';
  return new Map(schema.oneOf?.map((variant) => [String(variant.properties?.[tag]?.const), variant]));
}

/** For a tagged schema, the shape that `value` claims to be. Otherwise the schema itself. */
export function narrow(schema: Schema, value: unknown): Schema {
  if (!schema.discriminator || !isRecord(value)) return schema;
  const tag = value[schema.discriminator.propertyName];
  return (typeof tag === 'string' && variantsOf(schema).get(tag)) || schema;
}

export function childSchema(schema: Schema, key: Key): Schema | undefined {
  if (typeof key === 'number') return schema.items;
  if (key === schema.discriminator?.propertyName) return tagSchema(schema, key);
  const { properties, additionalProperties } = schema;
  return own(properties, key) ?? (typeof additionalProperties === 'object' ? additionalProperties : undefined);
}

function tagSchema(schema: Schema, tag: string): Schema {
  const meanings = Object.fromEntries([...variantsOf(schema)].map(([name, shape]) => [name, shape.description ?? '']));
  const description = `What kind of ${schema.title} this is.`;
  return { title: `${schema.title} ${tag}`, description, enum: Object.keys(meanings), meanings };
}

/** The schema of the value at `path`, before its own tag narrows it. */
export function schemaAt(kind: FileKind, root: unknown, path: Path): Schema | undefined {
  let schema: Schema | undefined = schemaOf(kind);
  let value = root;
  for (const key of path) {
    if (!schema) return undefined;
    const isTag: boolean = key === schema.discriminator?.propertyName;
    schema = childSchema(isTag ? schema : narrow(schema, value), key);
    value = own(value as Record<string, unknown> | undefined, String(key));
  }
  return schema;
}

export function typesOf(schema: Schema): string[] {
  return [schema.type ?? (schema.enum ? 'string' : typeof schema.const)].flat();
}

/** The names that the value at `path` may have. The schema knows every kind of box, but each diagram takes only some. */
export function namesThatFit(root: unknown, path: Path, schema: Schema): string[] {
  const diagramKind = schema.title === 'box kind' ? follow(root, [...path.slice(0, 2), 'kind']) : undefined;
  return [...(own(KINDS_OF, String(diagramKind)) ?? schema.enum ?? [])];
}
