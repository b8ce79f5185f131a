import type { ErrorObject } from 'ajv';
import { isRecord } from '../base/collections.ts';
import type { Path } from '../base/json-path.ts';
import { didYouMean, nearest } from '../base/text/nearest.ts';
import { toUtc } from '../base/text/time.ts';
import { article, count, lengthOf, quote, quoteEvery, series } from '../base/text/words.ts';
import type { Schema } from './builders.ts';
import { type ShapeFault, subjectOf } from './fault.ts';
import { keyMeantBy } from './key-names.ts';
import { childSchema, typesOf } from './navigate.ts';

const TYPE_NAMES: Record<string, string> = {
  string: 'text in quotes',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
  null: 'null',
};

function describe(value: unknown): string {
  if (typeof value === 'string') return `the text ${quote(value, 40)}`;
  if (Array.isArray(value)) return 'a list';
  return isRecord(value) ? 'an object' : String(value);
}

/** Turns one of Ajv's findings about a value into words. */
export function valueFault(error: ErrorObject, path: Path, value: unknown, schema: Schema): ShapeFault {
  const subject = subjectOf(path);
  const refuse = (message: string): ShapeFault => ({ path, message, refuses: [path] });
  const doubt = (message: string): ShapeFault => ({ path, message, doubts: [path] });
  const { limit } = error.params;
  const entries = (amount: number) => count(amount, 'entry', 'entries');
  const size = isRecord(value) || Array.isArray(value) ? Object.keys(value).length : 0;

  switch (error.keyword) {
    case 'type':
      return refuse(wrongType(subject, value, schema));
    case 'enum':
      return refuse(unknownName(subject, value, schema));
    case 'const':
      return refuse(`${subject} must be ${JSON.stringify(schema.const)}, but is ${describe(value)}.`);
    case 'discriminator':
      return tagFault(path, value as Record<string, unknown>, schema);
    case 'pattern':
      return refuse(`${subject} must be ${schema.expects}, but is ${value ? quote(String(value), 40) : 'empty'}.`);
    case 'format':
      return refuse(dateTimeFault(String(value)));
    case 'propertyNames': {
      const { propertyName } = error.params;
      const message = `The key ${quote(propertyName)} must be ${schema.propertyNames?.expects}.`;
      return {
        path: [...path, propertyName],
        part: 'key',
        message,
        refuses: [[...path, propertyName]],
        doubts: [path],
      };
    }
    case 'minLength':
      return doubt(`${subject} is empty. ${schema.description ? `Fill it in: ${schema.description}` : 'Fill it in.'}`);
    case 'maxLength': {
      const length = lengthOf(String(value));
      return doubt(`${subject} has ${count(length, 'character')}, and the limit is ${limit}. Cut ${length - limit}.`);
    }
    case 'minItems':
      return doubt(`${subject} needs at least ${entries(limit)}, but has ${size || 'none'}.`);
    case 'maxItems':
    case 'maxProperties':
      return doubt(`${subject} takes at most ${entries(limit)}, but has ${size}.`);
    case 'uniqueItems': {
      const again = [...path, Math.max(error.params.i, error.params.j)];
      return { path: again, message: `${subject} already has this entry. Remove it.`, doubts: [again] };
    }
    case 'minimum':
      return doubt(`${subject} must be at least ${limit}, but is ${value}.`);
    case 'maximum':
      return doubt(`${subject} must be at most ${limit.toLocaleString('en-US')}, but is ${value}.`);
    case 'exclusiveMinimum':
      return doubt(`${subject} must be above ${limit}, but is ${value}.`);
    default:
      return refuse(`${subject} is not allowed here.`);
  }
}

function wrongType(subject: string, value: unknown, schema: Schema): string {
  const types = typesOf(schema);
  const wanted = series(
    types.map((type) => TYPE_NAMES[type] ?? type),
    'or',
  );
  const isQuotedLiteral = typeof value === 'string' && /^(?:true|false|-?\d+(?:\.\d+)?)$/.test(value);
  const takesLiteral = types.some((type) => ['number', 'integer', 'boolean'].includes(type));
  return `${subject} must be ${wanted}, but is ${describe(value)}.${isQuotedLiteral && takesLiteral ? ' Remove the quotes.' : ''}`;
}

function unknownName(subject: string, value: unknown, { enum: names = [], title }: Schema): string {
  const offer = `Use ${quoteEvery(names, 'or')}.`;
  if (typeof value !== 'string') return `${subject} must be a name in quotes, but is ${describe(value)}. ${offer}`;
  return `Unknown ${title} ${quote(value)}. ${didYouMean(nearest(value, names)) ?? offer}`;
}

/** Without its tag nothing says which keys a block or diagram should have, so all of it is refused. */
function tagFault(path: Path, value: Record<string, unknown>, schema: Schema): ShapeFault {
  const tag = schema.discriminator?.propertyName ?? '';
  const tagSchema = childSchema(schema, tag) ?? {};
  const refuses = [path];
  if (Object.hasOwn(value, tag)) {
    return { path: [...path, tag], message: unknownName(quote(tag), value[tag], tagSchema), refuses };
  }
  const slip = Object.keys(value).find((key) => keyMeantBy(key, [tag]));
  if (slip !== undefined) {
    const message = `Unknown key ${quote(slip)} in this ${schema.title}. ${didYouMean(tag)}`;
    return { path: [...path, slip], part: 'key', message, refuses, meant: tag };
  }
  const names = quoteEvery(tagSchema.enum ?? [], 'or');
  return { path, message: `This ${schema.title} has no "${tag}". Give it ${article(tag)}: ${names}.`, refuses };
}

function dateTimeFault(text: string): string {
  const exact = toUtc(text);
  if (!exact) return `${quote(text)} is not a real date and time with a zone. Write it like "2030-01-31T17:00:00Z".`;
  const lack = text.includes(' ') ? 'a "T" between date and time' : 'a ":" in its zone';
  return `${quote(text)} needs ${lack}. Write "${exact}".`;
}
