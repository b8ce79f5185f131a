import type { Path } from '../../base/json-path.ts';
import type { AnyDocument } from '../../document/document.ts';
import type { Schema } from '../../schema/builders.ts';
import { childSchema, narrow } from '../../schema/navigate.ts';
import { schemaOf } from '../../schema/schemas.ts';

/** An object or list in a document, with the schema that it follows. */
export interface Container {
  value: Record<string, unknown>;
  schema: Schema;
  path: Path;
}

export function rootOf({ kind, value }: AnyDocument): Container {
  return { value, schema: schemaOf(kind), path: [] };
}

export function containersIn({ value, schema, path }: Container): Container[] {
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.flatMap(([key, child]) => {
    const known = typeof child === 'object' && child !== null && childSchema(schema, key);
    return known ? [{ value: child, schema: narrow(known, child), path: [...path, key] }] : [];
  });
}

export function* everyContainer(container: Container): Iterable<Container> {
  yield container;
  for (const child of containersIn(container)) yield* everyContainer(child);
}
