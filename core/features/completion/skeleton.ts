// What to insert for an object: the keys that the schema requires, and a few that the rules expect.
import { own } from '../../base/collections.ts';
import { fillIn, OPEN_OBJECT, oneOf, TabStop } from '../../base/json-template.ts';
import { formatUtc } from '../../base/text/time.ts';
import type { Schema } from '../../schema/builders.ts';
import { typesOf, variantsOf } from '../../schema/navigate.ts';
import { DIAGRAM_SAMPLES } from './diagram-samples.ts';

const MINUTE = 60_000;
const WEEK = 7 * 24 * 60 * MINUTE;
const FEW_CHOICES = 12;

/** Asks for an optional key, with the value that its schema suggests. */
const FROM_SCHEMA = Symbol('from schema');
const range = { value: new TabStop(1), min: new TabStop(0), max: new TabStop(10) };

/** By the title of the schema. */
const USUAL_KEYS: Record<string, Record<string, unknown>> = {
  step: { goal: FROM_SCHEMA },
  outcome: { canNow: FROM_SCHEMA },
  screen: { blocks: [new TabStop()] },
  hotspot: { w: new TabStop(20), h: new TabStop(10) },
  example: { what: FROM_SCHEMA, source: FROM_SCHEMA },
  box: { label: FROM_SCHEMA },
  'banner block': { canNow: FROM_SCHEMA },
  'empty-state block': { action: FROM_SCHEMA },
  'progress block': { value: new TabStop(50) },
  'slider block': range,
  'stepper block': range,
  ...DIAGRAM_SAMPLES,
};

export interface SkeletonOptions {
  now: number;
  /** Optional keys that this file needs, by the title of the schema. */
  needed: Record<string, string[]>;
}

export function skeletonOf(schema: Schema, options: SkeletonOptions, extraKeys: string[] = []): object {
  const title = schema.title ?? '';
  const usual = { ...own(USUAL_KEYS, title), ...(title === 'approval' && { expiresAt: aWeekFrom(options.now) }) };
  const wanted = [...(schema.required ?? []), ...Object.keys(usual), ...(own(options.needed, title) ?? [])];
  const members = Object.entries(schema.properties ?? {}).filter(([key]) => [...wanted, ...extraKeys].includes(key));
  // Most lists in a block need two entries, and all allow two.
  const entries = title.endsWith(' block') ? 2 : 1;
  return Object.fromEntries(
    members.map(([key, child]) => {
      const given = own<unknown>(usual, key) ?? FROM_SCHEMA;
      return [key, given === FROM_SCHEMA ? sampleOf(child, key, options, entries) : given];
    }),
  );
}

function aWeekFrom(now: number): TabStop {
  return new TabStop(formatUtc(now - (now % MINUTE) + WEEK));
}

function sampleOf(schema: Schema, name: string, options: SkeletonOptions, entries: number): unknown {
  if ('const' in schema) return schema.const;
  if (schema.enum) return schema.enum.length <= FEW_CHOICES ? oneOf(schema.enum) : fillIn(name);
  if (schema.format === 'date-time') return new TabStop(formatUtc(options.now));
  const [type] = typesOf(schema);
  if (type === 'boolean') return new TabStop(false);
  if (type === 'number' || type === 'integer') return new TabStop(schema.minimum ?? 0);
  if (type === 'object') return skeletonOf([...variantsOf(schema).values()][0] ?? schema, options);
  if (type !== 'array') return fillIn(name);
  const length = Math.max(schema.minItems ?? 0, entries);
  return Array.from({ length }, () => sampleOf(schema.items ?? {}, name.replace(/s$/, ''), options, entries));
}

/** The value that comes with a key. Where there is something to choose, it is left open for the next completion. */
export function blankOf(schema: Schema, name: string, options: SkeletonOptions): unknown {
  if (schema.discriminator) return { [schema.discriminator.propertyName]: new TabStop('') };
  const [type] = typesOf(schema);
  if (type === 'array') return [new TabStop()];
  if (type === 'object' && !schema.required?.length) return OPEN_OBJECT;
  if (type === 'string' && !('const' in schema) && !schema.format) return new TabStop('');
  return type === 'boolean' ? new TabStop(true) : sampleOf(schema, name, options, 1);
}
