import { join, resolve } from 'node:path';
import { readText, requireReviewName } from '../../core/index.ts';
import { count, groupBy, nearest, quote, quoteAll } from '../../core/toolkit.ts';
import type { Fault, InputFile } from '../../desk/desk.ts';
import type * as Desk from '../../desk/index.ts';
import { disk } from '../files/disk.ts';
import { EXIT, parseCall, wrongCall } from './call.ts';
import { printError, printJson } from './print.ts';
import { serviceAt } from './service.ts';

const USAGE = 'Call it like this: verdict desk workforce|bill|cost|contract INPUT… [--review OUT]';

export function run(args: string[]): number {
  const { values, positionals } = parseCall(args, { review: { type: 'string' } });
  const [name, first, ...others] = positionals;
  if (name === undefined) throw wrongCall(USAGE);
  // A bundle of its own beside this one, so that no other command has to load it.
  const desk: typeof Desk = require(join(__dirname, 'desk.js'));
  const kind = kindNamed(name, Object.keys(desk.KINDS) as Desk.Kind[]);
  if (first === undefined) throw wrongCall(USAGE);
  if (others.length > 0 && kind !== 'workforce') {
    throw wrongCall(`"verdict desk ${kind}" takes one file. To write a review, put --review before its name.`);
  }
  const out = values.review;
  if (out !== undefined) requireReviewName(out);

  const read = (file: string): InputFile => ({ file, text: readText(disk, file) });
  const outcome = desk.runDesk(kind, [read(first), ...others.map(read)], Date.now());
  if ('faults' in outcome) {
    printError(outcome.faults.map(desk.faultLine));
    printJson(problemOf(outcome.faults));
    return EXIT.failed;
  }

  if (out !== undefined) serviceAt().createReview(resolve(out), outcome.review);
  printJson(outcome.response);
  printError(outcome.cautions);
  if (out !== undefined) printError(`Wrote ${out} with ${count(outcome.review.items.length, 'item')} to judge.`);
  return EXIT.ok;
}

function kindNamed(name: string, kinds: Desk.Kind[]): Desk.Kind {
  const kind = kinds.find((known) => known === name);
  if (kind) return kind;
  const near = nearest(name, kinds);
  const advice = near ? `Did you mean "${near}"?` : `Use ${quoteAll(kinds, 'or')}.`;
  throw wrongCall(`The desk has no ${quote(name)}. ${advice}`);
}

/** The spec's answer to an invalid input, for programs. */
function problemOf(faults: Fault[]) {
  const detail = `The input has ${count(faults.length, 'fault')}.`;
  const fields = [...groupBy(faults, ({ field }) => field)].map(([field, all]) => [
    field,
    all.map(({ message }) => message),
  ]);
  return {
    type: 'about:blank',
    title: 'invalid_params',
    status: 400,
    detail,
    code: 'invalid_params',
    error: detail,
    fields: Object.fromEntries(fields),
  };
}
