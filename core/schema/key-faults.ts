import type { ErrorObject } from 'ajv';
import { follow, type Path } from '../base/json-path.ts';
import { didYouMean, nearest } from '../base/text/nearest.ts';
import { article, lowerFirst, quote, quoteAll } from '../base/text/words.ts';
import type { Schema } from './builders.ts';
import type { ShapeFault } from './fault.ts';
import { typesOf } from './navigate.ts';
import { MOST_ERRORS } from './validators.generated.js';

/** Whether an error of Ajv's is one for `keyFaults`. */
export const isAboutKeys = ({ keyword }: ErrorObject) => keyword === 'required' || keyword === 'additionalProperties';

/**
 * The faults in one object's keys. They are weighed together, because a key under the
 * wrong name is both unknown and missing, and is one fault.
 */
export function keyFaults(path: Path, object: object, schema: Schema): ShapeFault[] {
  const known = Object.keys(schema.properties ?? {});
  const unknown = Object.keys(object).filter((key) => !known.includes(key));
  const unused = new Set(known.filter((key) => !Object.hasOwn(object, key)));
  const missing = () => schema.required?.filter((key) => unused.has(key)) ?? [];

  const onlyMissingOfSameType = (key: string) => {
    const [wanted, ...others] = missing();
    if (wanted === undefined || others.length > 0 || unknown.length > 1) return undefined;
    const value = follow(object, [key]);
    const type = Array.isArray(value) ? 'array' : typeof value;
    return typesOf(schema.properties?.[wanted] ?? {}).includes(type) ? wanted : undefined;
  };

  const faults = unknown.slice(0, MOST_ERRORS).map((key): ShapeFault => {
    const meant = nearest(key, unused) ?? onlyMissingOfSameType(key);
    if (meant) unused.delete(meant);
    const advice = didYouMean(meant) ?? adviceFor(key, schema, known);
    const refuses = [key, ...(meant ? [meant] : [])].map((name) => [...path, name]);
    return {
      path: [...path, key],
      part: 'key',
      message: `Unknown key ${quote(key)} in this ${schema.title}. ${advice}`,
      refuses,
    };
  });

  const [first, ...more] = missing();
  if (first !== undefined) {
    const meaning = more.length ? '' : ` ${quote(first)}: ${lowerFirst(schema.properties?.[first]?.description)}`;
    const message = `This ${schema.title} has no ${quoteAll(missing(), 'or')}. Add ${more.length ? 'them' : 'it'}.${meaning}`;
    faults.push({ path, message, refuses: missing().map((key) => [...path, key]) });
  }
  return faults;
}

function adviceFor(key: string, schema: Schema, known: string[]): string {
  if (key === '$schema') return 'Remove it: other readers refuse it, and Verdict needs none.';
  return `Remove it: ${article(schema.title ?? 'object')} takes only ${quoteAll(known, 'and', 12)}.`;
}
