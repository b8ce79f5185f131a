import { type Static, type TObject, type TProperties, type TSchema, Type } from '@sinclair/typebox';
import { ID_PATTERN, TRIMMED, TRIMMED_IN_WORDS } from '../base/protocol.ts';

/** The part of JSON Schema that we write, with our own annotations. */
export interface Schema {
  type?: string | string[];
  /** The noun for this value in messages: "item", "box kind". */
  title?: string;
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema;
  oneOf?: Schema[];
  discriminator?: { propertyName: string };
  const?: unknown;
  enum?: string[];
  format?: string;
  pattern?: string;
  minimum?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  /** What each `enum` value means. */
  meanings?: Record<string, string>;
  /** The `pattern` in words. */
  expects?: string;
  /** The neutral `enum` value that takes the place of a refused one. */
  standIn?: string;
  /** Marks text that names something defined elsewhere. The table of symbols says what. */
  refers?: boolean;
}

export const ANNOTATIONS = ['meanings', 'expects', 'standIn', 'refers'];

export const optional = Type.Optional;

export function shape<P extends TProperties>(title: string, description: string, properties: P): TObject<P> {
  return Type.Object(properties, { title, description, additionalProperties: false });
}

/** One of several shapes, told apart by the constant under `tag`. */
export function variants<V extends TSchema[]>(title: string, description: string, tag: string, oneOf: [...V]) {
  const discriminator = { propertyName: tag };
  return Type.Unsafe<Static<V[number]>>({ type: 'object', title, description, discriminator, oneOf });
}

export function list<T extends TSchema>(
  description: string,
  items: T,
  bounds: { minItems?: number; maxItems?: number; uniqueItems?: boolean } = {},
) {
  return Type.Array(items, { description, ...bounds });
}

export function dictionary<T extends TSchema>(description: string, values: T, more: object = {}) {
  return Type.Unsafe<Record<string, Static<T>>>({ type: 'object', description, additionalProperties: values, ...more });
}

/** Text that may be empty. */
export function text(description: string, maxLength?: number) {
  return Type.String({ description, ...(maxLength && { maxLength }) });
}

/** Text that must not be empty. */
export function words(description: string, maxLength?: number) {
  return Type.String({ ...text(description, maxLength), minLength: 1 });
}

export function textOrNull(description: string, maxLength?: number) {
  return Type.Unsafe<string | null>({ ...text(description, maxLength), type: ['string', 'null'] });
}

export function patterned(description: string, pattern: RegExp, expects: string) {
  return Type.String({ description, pattern: pattern.source, expects });
}

export function trimmed(description: string, maxLength: number) {
  return Type.String({ ...patterned(description, TRIMMED, TRIMMED_IN_WORDS), maxLength });
}

const ID_IN_WORDS = 'an id: up to 64 small letters, digits, ".", "_" or "-", starting with a letter or digit';

export function id(description: string) {
  return patterned(description, ID_PATTERN, ID_IN_WORDS);
}

export function reference<T extends TSchema>(name: T): T {
  return { ...name, refers: true };
}

export function dateTime(description: string) {
  return Type.String({ description, format: 'date-time' });
}

export function flag(description: string) {
  return Type.Boolean({ description });
}

export function number(description: string, bounds: object = {}) {
  return Type.Number({ description, ...bounds });
}

export function whole(description: string, minimum: number, maximum?: number) {
  return Type.Integer({ description, minimum, ...(maximum && { maximum }) });
}

export function constant<const V extends string | number | boolean>(description: string, value: V) {
  return Type.Unsafe<V>({ description, const: value });
}

export function choice<V extends string>(
  title: string,
  description: string,
  meanings: Record<V, string>,
  standIn?: NoInfer<V>,
) {
  return Type.Unsafe<V>({ title, description, enum: Object.keys(meanings), meanings, standIn });
}
