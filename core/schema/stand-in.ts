import type { Schema } from './builders.ts';
import { typesOf } from './navigate.ts';

/** The emptiest value of a schema's type. It takes the place of a required value that was refused. */
export function standInFor(schema: Schema): unknown {
  if (schema.oneOf?.[0]) return standInFor(schema.oneOf[0]);
  if (schema.enum) return schema.standIn ?? schema.enum[0];
  if ('const' in schema) return schema.const;
  const [type] = typesOf(schema);
  if (type === 'array') return [];
  if (type === 'boolean') return false;
  if (type === 'number' || type === 'integer') return 0;
  if (type !== 'object') return '';
  return Object.fromEntries(schema.required?.map((key) => [key, standInFor(schema.properties?.[key] ?? {})]) ?? []);
}
