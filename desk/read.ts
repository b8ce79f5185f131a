import type { Static, TSchema } from '@sinclair/typebox';
import { Ajv, type ErrorObject } from 'ajv';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { getNodePath } from 'jsonc-parser';
import type { ShapeFault } from '../core/toolkit.ts';
import {
  ANNOTATIONS,
  count,
  fieldOf,
  findExceededLimit,
  follow,
  groupBy,
  isAboutKeys,
  keyFaults,
  lowerFirst,
  overriddenKeys,
  own,
  type Path,
  pathOfPointer,
  quote,
  type Schema,
  Source,
  type Span,
  syntaxFaults,
  valueFault,
} from '../core/toolkit.ts';
import type { Fault, Input, InputFile, InvalidInput } from './desk.ts';
import { digits, isDateTime } from './figures.ts';
import { listLengthsIn } from './list-lengths.ts';

const ajv = new Ajv({
  allErrors: true,
  allowUnionTypes: true,
  verbose: true,
  messages: false,
  // Checking our own schemas at every start would take longer than the work itself.
  validateSchema: false,
  keywords: ANNOTATIONS,
  formats: {
    'date-time': isDateTime,
    uri: fullFormats.uri,
  },
});

/** One input file as JSON, with the way back from a field to its place in the text. */
export class JsonInput {
  readonly value: unknown;
  /** Why the text has no single reading as JSON. */
  readonly faults: Fault[];
  private readonly file: string;
  private readonly source: Source;
  private readonly excess?: { span: Span; message: string };

  constructor({ file, text }: InputFile) {
    this.file = file;
    this.source = new Source(text);
    this.excess = findExceededLimit(text);
    this.faults = this.textFaults();
    this.value = this.faults.length ? undefined : JSON.parse(text);
  }

  /** The value under `root`, if the schema takes it. */
  as<T extends TSchema>(schema: T, root: Path = []): Input<Static<T>> | InvalidInput {
    if (this.faults.length) return { faults: this.tooLongLists(schema) ?? this.faults };
    const value = follow(this.value, root);
    const faultAt = (path: Path, message: string, part?: 'key') => this.faultAt([...root, ...path], message, part);
    const faults = shapeFaults(schema, value).map(({ path, message, part }) => faultAt(path, message, part));
    faults.sort(({ range: a }, { range: b }) => a.start.line - b.start.line || a.start.character - b.start.character);
    return faults.length ? { faults } : { file: this.file, value, faultAt };
  }

  faultAt(path: Path, message: string, part?: 'key'): Fault {
    return this.fault(this.source.spanAt(path, part), path, message);
  }

  /** A file that is too large to read mostly has a list that is too long, whose far lower limit is the one to name. */
  private tooLongLists({ properties }: Schema): Fault[] | undefined {
    const faults = (this.excess ? listLengthsIn(this.source.text) : []).flatMap(({ key, offset, length }) => {
      const most = own(properties, key)?.maxItems ?? length;
      return length > most ? this.fault({ offset, length: key.length + 2 }, [key], tooLong(key, most, length)) : [];
    });
    return faults.length > 0 ? faults : undefined;
  }

  private textFaults(): Fault[] {
    const { excess } = this;
    if (excess) return [this.fault(excess.span, [], excess.message)];
    const syntax = syntaxFaults(this.source).map(({ span, message }) => this.fault(span, [], message));
    if (syntax.length) return syntax;
    return Array.from(overriddenKeys(this.source.tree), ({ again }) =>
      this.fault(again, getNodePath(again), `The key ${quote(again.value)} is written twice here. Remove one.`),
    );
  }

  private fault(span: Span, path: Path, message: string): Fault {
    return { file: this.file, range: this.source.firstLineOf(span), field: fieldOf(path), message };
  }
}

function shapeFaults(schema: TSchema, root: unknown): ShapeFault[] {
  const validate = ajv.compile(schema);
  if (validate(root)) return [];
  return [...groupBy(validate.errors ?? [], (error) => error.instancePath)].flatMap(([pointer, [error]]) => {
    const path = pathOfPointer(root, pointer);
    if (!error) return [];
    if (!isAboutKeys(error)) return faultOfValue(error, path);
    return faultsOfKeys(path, error.data as object, error.parentSchema as Schema);
  });
}

function tooLong(key: string, most: number, length: number): string {
  return `${quote(key)} takes at most ${count(most, 'entry', 'entries')}, but has ${digits(length)}.`;
}

function faultOfValue(error: ErrorObject, path: Path): ShapeFault {
  const { keyword, params, data, parentSchema } = error;
  if (keyword === 'maxItems') return { path, message: tooLong(String(path.at(-1)), params.limit, (data as []).length) };
  if (keyword !== 'format') return valueFault(error, path, data, parentSchema as Schema);
  const wanted =
    params.format === 'uri'
      ? 'a whole address. Write it like "https://example.com/report"'
      : 'a real date and time with seconds and a zone. Write it like "2030-01-31T17:00:00Z"';
  return { path, message: `${quote(String(data))} is not ${wanted}.` };
}

/** One fault for each missing or unknown key, where `keyFaults` would name all missing keys in one. */
function faultsOfKeys(path: Path, object: object, schema: Schema): ShapeFault[] {
  return keyFaults(path, object, schema).flatMap((fault) => {
    if (fault.part === 'key') return fault;
    return (fault.refuses ?? []).map((missing) => {
      const key = String(missing.at(-1));
      const meaning = schema.properties?.[key]?.description;
      return { path: missing, message: `This ${schema.title} has no "${key}". Add it: ${lowerFirst(meaning)}` };
    });
  });
}

/** `file:line:column: field: message` */
export function faultLine({ file, range: { start }, field, message }: Fault): string {
  return `${file}:${start.line + 1}:${start.character + 1}: ${field && `${field}: `}${message}`;
}
