// Builders for the inputs' schemas, beyond those that the protocol needs.
import { type Static, type TSchema, Type } from '@sinclair/typebox';
import { number, patterned, type Schema, typesOf, whole } from '../core/toolkit.ts';

/** A second type, not `anyOf`, so that a wrong value is one fault. */
export function orNull<T extends TSchema>(schema: T) {
  return Type.Unsafe<Static<T> | null>({ ...schema, type: [...typesOf(schema as Schema), 'null'] });
}

export function oneOf<const V extends string>(title: string, description: string, names: readonly V[]) {
  return Type.Unsafe<V>({ title, description, enum: names });
}

export function amount(description: string, maximum?: number) {
  return number(description, { minimum: 0, ...(maximum && { maximum }) });
}

export function counter(description: string, maximum?: number) {
  return whole(description, 0, maximum);
}

export function uuid(description: string) {
  return patterned(description, /^[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$/, 'a UUID');
}
