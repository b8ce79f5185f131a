// Faults in an answers file. Without these checks, its answers would be dropped silently.
import { Errors, ValueErrorType } from '@sinclair/typebox/errors';
import { nearest } from '../../base/text/nearest.ts';
import { parseDateTime } from '../../base/text/time.ts';
import { isBlank, quote } from '../../base/text/words.ts';
import { choiceSections, entriesOf, itemsIn, stepItems } from '../../meaning/review.ts';
import type { Review } from '../../schema/types.ts';
import { AnswersFile } from './answers-file-schema.ts';

export interface AnswersFileFault {
  pointer: string;
  message: string;
}

const TYPES: Record<string, string> = {
  string: 'text',
  boolean: 'true or false',
  integer: 'a whole number',
  object: 'an object',
  array: 'a list',
};

function hint(name: string, names: Iterable<string>): string {
  const near = nearest(name, names);
  return near ? ` Did you mean ${quote(near)}?` : '';
}

/** Faults of shape. `unknown` are keys that the format does not have. */
export function shapeFaults(value: unknown): { wrong: AnswersFileFault[]; unknown: AnswersFileFault[] } {
  const wrong = new Map<string, AnswersFileFault>();
  const unknown: AnswersFileFault[] = [];
  for (const { type, path: pointer, schema } of Errors(AnswersFile, value)) {
    const key = pointer.slice(pointer.lastIndexOf('/') + 1);
    if (type === ValueErrorType.ObjectAdditionalProperties) {
      unknown.push({ pointer, message: `Unknown key ${quote(key)}.${hint(key, Object.keys(schema.properties))}` });
    } else if (!wrong.has(pointer)) {
      const isMissing = type === ValueErrorType.ObjectRequiredProperty;
      wrong.set(pointer, {
        pointer,
        message: isMissing ? `${quote(key)} is missing.` : `This must be ${TYPES[schema.type]}.`,
      });
    }
  }
  return { wrong: [...wrong.values()], unknown };
}

export function* strayAnswers(review: Review, answersFile: AnswersFile): Iterable<AnswersFileFault> {
  const items = review.items.map(({ id }) => id);
  const sections = choiceSections(review);
  const entries = stepItems(review).flatMap(({ id, step }) => entriesOf(step).map(({ entry }) => `${id}/${entry.id}`));
  const added = (answersFile.added ?? []).flatMap(({ id }) => id ?? []);
  const known = {
    verdicts: ['item', items],
    notes: ['item', items],
    requests: ['item', [...items, ...added]],
    choices: ['choose-one section', sections.map(({ id }) => id)],
    layerVerdicts: ['system or data entry', entries],
  } as const;
  const pointerTo = (member: string, id: string) => `/${member}/${id.replaceAll('~', '~0').replaceAll('/', '~1')}`;

  for (const [member, [noun, ids]] of Object.entries(known)) {
    const lookup = new Set(ids);
    for (const id of Object.keys(answersFile[member as keyof typeof known] ?? {}).filter((key) => !lookup.has(key))) {
      yield { pointer: pointerTo(member, id), message: `The review has no ${noun} ${quote(id)}.${hint(id, ids)}` };
    }
  }
  for (const [id, picked] of Object.entries(answersFile.choices ?? {})) {
    const section = sections.find((candidate) => candidate.id === id);
    const options = section ? itemsIn(review, section).map((item) => item.id) : [picked];
    if (picked && !options.includes(picked)) {
      yield {
        pointer: pointerTo('choices', id),
        message: `${quote(picked)} is no option of this choice.${hint(picked, options)}`,
      };
    }
  }
  for (const [id, { example, explain, note }] of Object.entries(answersFile.requests ?? {})) {
    if (!example && !explain && !isBlank(note)) {
      yield {
        pointer: pointerTo('requests', id),
        message: 'This note asks for nothing. Set "example" or "explain" to true.',
      };
    }
  }
  for (const [index, { comment }] of (answersFile.proposals ?? []).entries()) {
    if (comment && !answersFile.comments?.some(({ id }) => id === comment)) {
      yield { pointer: `/proposals/${index}/comment`, message: `There is no comment ${quote(comment)}.` };
    }
  }
  if (answersFile.exportedAt !== undefined && parseDateTime(answersFile.exportedAt) === undefined) {
    yield { pointer: '/exportedAt', message: 'This must be a date and time, such as "2030-01-31T17:00:00Z".' };
  }
}
