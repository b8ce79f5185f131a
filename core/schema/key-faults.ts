import type { ErrorObject } from 'ajv';
import { follow, type Path } from '../base/json-path.ts';
import { LIMITS } from '../base/limits.ts';
import { didYouMean } from '../base/text/nearest.ts';
import { article, lowerFirst, quote, quoteEvery } from '../base/text/words.ts';
import type { Schema } from './builders.ts';
import type { ShapeFault } from './fault.ts';
import { keyMeantBy } from './key-names.ts';
import { namesThatFit, typesOf } from './navigate.ts';

/** Whether an error of Ajv's is one for `keyFaults`. */
export const isAboutKeys = ({ keyword }: ErrorObject) => keyword === 'required' || keyword === 'additionalProperties';

/**
 * The faults in one object's keys. They are weighed together, because a key under the
 * wrong name is both unknown and missing, and is one fault. `root` is the file's whole value.
 */
export function keyFaults(path: Path, object: object, schema: Schema, root?: unknown): ShapeFault[] {
  const known = Object.keys(schema.properties ?? {});
  const unknown = Object.keys(object).filter((key) => !known.includes(key));
  const unused = new Set(known.filter((key) => !Object.hasOwn(object, key)));
  const missing = () => schema.required?.filter((key) => unused.has(key)) ?? [];

  const fitsUnder = (key: string, wanted: string) => {
    const value = follow(object, [key]);
    return typesOf(schema.properties?.[wanted] ?? {}).includes(Array.isArray(value) ? 'array' : typeof value);
  };
  const onlyMissingOfSameType = (key: string) => {
    const [wanted, ...others] = missing();
    if (wanted === undefined || others.length > 0 || unknown.length > 1) return undefined;
    return fitsUnder(key, wanted) ? wanted : undefined;
  };

  const faults = unknown.slice(0, LIMITS.schemaErrors).map((key): ShapeFault => {
    const byName = keyMeantBy(key, unused);
    const meant = byName ?? onlyMissingOfSameType(key);
    if (meant) unused.delete(meant);
    const advice = didYouMean(meant) ?? adviceFor(key, schema, known);
    const refuses = [key, ...(meant ? [meant] : [])].map((name) => [...path, name]);
    return {
      path: [...path, key],
      part: 'key',
      message: `Unknown key ${quote(key)} in this ${schema.title}. ${advice}`,
      refuses,
      meant: byName && fitsUnder(key, byName) ? byName : undefined,
    };
  });

  const [first, ...more] = missing();
  if (first !== undefined) {
    const meaning = more.length ? '' : ` ${quote(first)}: ${lowerFirst(schema.properties?.[first]?.description)}`;
    const offers = missing().flatMap((key) => {
      const names = namesThatFit(root, [...path, key], schema.properties?.[key] ?? {});
      return names.length > 0 ? ` For ${quote(key)}, use ${quoteEvery(names, 'or')}.` : [];
    });
    const lack = `This ${schema.title} has no ${quoteEvery(missing(), 'or')}.`;
    const message = `${lack} Add ${more.length ? 'them' : 'it'}.${meaning}${offers.join('')}`;
    faults.push({ path, message, refuses: missing().map((key) => [...path, key]) });
  }
  return faults;
}

function adviceFor(key: string, schema: Schema, known: string[]): string {
  if (key === '$schema') return 'Remove it: other readers refuse it, and Verdict needs none.';
  return `Remove it: ${article(schema.title ?? 'object')} takes only ${quoteEvery(known, 'and')}.`;
}
