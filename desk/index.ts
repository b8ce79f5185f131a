// The entry of dist/desk.js, which the command line and the extension load only when it is asked for.
import type { Static, TSchema } from '@sinclair/typebox';
import { freshId, nameOf, PROTOCOLS, type Review } from '../core/index.ts';
import { follow, formatUtc, isRecord, type Path, quote, schemaOf, series } from '../core/toolkit.ts';
import { judgeBill } from './bill/index.ts';
import { Bill } from './bill/schema.ts';
import { judgeContract } from './contract/index.ts';
import { ContractRequest } from './contract/schema.ts';
import { judgeCost } from './cost/index.ts';
import { Cost } from './cost/schema.ts';
import type { Assessment, Input, InputFile, Inputs, InvalidInput } from './desk.ts';
import { JsonInput } from './read.ts';
import { fitToSchema, plain } from './text.ts';
import { judgeWorkforce } from './workforce/index.ts';
import { linkedPages } from './workforce/join.ts';
import { WorkforcePage } from './workforce/schema.ts';

export { faultLine } from './read.ts';

function kind<T extends TSchema>(
  holds: string,
  /** Keys that no other kind has. */
  marks: string[],
  schema: T,
  judge: (inputs: Inputs<Static<T>>) => Assessment | InvalidInput,
) {
  return { holds, marks, schema, judge: judge as (inputs: Inputs<unknown>) => Assessment | InvalidInput };
}

export const KINDS = {
  workforce: kind('a workforce report', ['schema_id', 'roster'], WorkforcePage, judgeWorkforce),
  bill: kind('a bill with your own records', ['billed'], Bill, judgeBill),
  cost: kind('the totals of a bill', ['bill_total', 'billed_resolutions'], Cost, judgeCost),
  contract: kind('the terms of a job contract', ['template'], ContractRequest, judgeContract),
};

export type Kind = keyof typeof KINDS;

export interface DeskResult extends Omit<Assessment, 'content'> {
  review: Review;
}

/** Only a workforce report comes in several files. */
export function runDesk(name: Kind, files: [InputFile, ...InputFile[]], now: number): DeskResult | InvalidInput {
  const inputs = files.map((file) => readAs(name, file));
  const faults = inputs.flatMap((input) => ('faults' in input ? input.faults : []));
  const findings = faults.length ? { faults } : KINDS[name].judge(inputs as Inputs<unknown>);
  if ('faults' in findings) return findings;

  const { response, cautions, content } = findings;
  const createdAt = formatUtc(now - (now % 1000));
  const sources = files.map(({ file }) => plain(nameOf(file), 60));
  const review: Review = {
    protocol: PROTOCOLS.review,
    schemaVersion: 1,
    id: freshId(name),
    createdAt,
    createdBy: { agent: 'Verdict', note: `From ${series(sources, 'and', 4)}` },
    ...content,
    brief: { ...content.brief, risks: cautions.length ? cautions : undefined },
  };
  return { response, cautions, review: fitToSchema(review, schemaOf('review')) };
}

/** What a file holds, if its keys say so. */
export function kindOf(file: InputFile): Kind | undefined {
  return kindsOf(new JsonInput(file).value)[0];
}

/** A workforce page, and those of `others` that its cursors lead to or from. */
export function withOtherPages(page: InputFile, others: InputFile[]): [InputFile, ...InputFile[]] {
  const read = (file: InputFile) => {
    const input = readAs('workforce', file);
    return 'faults' in input ? [] : [input as Input<WorkforcePage>];
  };
  const [start] = read(page);
  const linked = start ? linkedPages(start, others.flatMap(read)) : [];
  return [page, ...others.filter(({ file }) => linked.some((input) => input.file === file))];
}

/** A saved response has its report under `data`. */
function rootOf(value: unknown): Path {
  return follow(value, ['data']) !== undefined && follow(value, ['schema_id']) === undefined ? ['data'] : [];
}

function kindsOf(value: unknown): Kind[] {
  const has = (name: Kind, key: string) =>
    follow(value, [...(name === 'workforce' ? rootOf(value) : []), key]) !== undefined;
  return (Object.keys(KINDS) as Kind[]).filter((name) => KINDS[name].marks.some((key) => has(name, key)));
}

function readAs(name: Kind, file: InputFile): Input<unknown> | InvalidInput {
  const reading = new JsonInput(file);
  const mixUp = wrongKindIn(reading.value, name);
  if (mixUp) return { faults: [reading.faultAt([], mixUp)] };
  return reading.as(KINDS[name].schema, name === 'workforce' ? rootOf(reading.value) : []);
}

/** A file that is something else altogether gets one message, not one for each key. */
function wrongKindIn(value: unknown, name: Kind): string | undefined {
  const [other, ...more] = kindsOf(value);
  if (!isRecord(value) || other === name || more.includes(name)) return undefined;
  const wanted = KINDS[name].holds;
  if (other) return `This file holds ${KINDS[other].holds}, not ${wanted}. Use "verdict desk ${other}".`;
  if (typeof value.status === 'number' && typeof value.detail === 'string') {
    return `This file holds a saved error, not ${wanted}: ${value.status} ${quote(value.detail, 200)}.`;
  }
  if ('data' in value && name !== 'workforce') return `This file holds a result under "data", not ${wanted}.`;
  return 'protocol' in value ? `This file holds a review or feedback, not ${wanted}.` : undefined;
}
