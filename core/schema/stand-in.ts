import type { Schema } from './builders.ts';
import { typesOf } from './navigate.ts';

/** The emptiest value of a schema's type. It takes the place of a required value that was refused. */
export function standInFor(schema: Schema): unknown {
  if (schema.oneOf?.[0]) return standInFor(schema.oneOf[0]);
  if (schema.enum) return schema.standIn ?? schema.enum[0];
  if ('const' in schema) return schema.const;
  switch (typesOf(schema)[0]) {
    case 'object':
      return Object.fromEntries(schema.required?.map((key) => [key, standInFor(schema.properties?.[key] ?? {})]) ?? []);
    case 'array':
      return [];
    case 'number':
    case 'integer':
      return 0;
    case 'boolean':
      return false;
    default:
      return '';
  }
}
