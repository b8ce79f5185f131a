import type { Path } from '../../base/json-path.ts';
import type { AnyDocument } from '../../document/document.ts';
import type { Schema } from '../../schema/builders.ts';
import { childSchema, narrow, SCHEMAS } from '../../schema/navigate.ts';

/** An object or list in a document, with the schema that it follows. */
export interface Part {
  value: Record<string, unknown>;
  schema: Schema;
  path: Path;
}

export function rootOf({ kind, value }: AnyDocument): Part {
  return { value, schema: SCHEMAS[kind], path: [] };
}

export function partsOf({ value, schema, path }: Part): Part[] {
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.flatMap(([key, child]) => {
    const known = typeof child === 'object' && child !== null && childSchema(schema, key);
    return known ? [{ value: child, schema: narrow(known, child), path: [...path, key] }] : [];
  });
}

export function* everyPart(part: Part): Iterable<Part> {
  yield part;
  for (const child of partsOf(part)) yield* everyPart(child);
}
