import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { type Answered, howToReplyToPlan, readText } from '../../core/index.ts';
import { disk, shown } from '../files/disk.ts';
import { spelledAsOnDisk } from '../files/spelling.ts';
import { submitPlan } from '../plans/submit.ts';
import { parseCall, wrongCall } from './call.ts';
import { ROUND_FLAGS, showRound } from './made-round.ts';
import { afterGoAhead, waitOptions } from './wait.ts';

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseCall(args, ROUND_FLAGS);
  const [input, surplus] = positionals;
  if (input === undefined || surplus !== undefined) {
    throw wrongCall(
      'Call it like this: verdict plan PLAN.md [--name NAME] [--no-open]. For the standard input, give -',
    );
  }
  if (values.name?.trim() === '') throw wrongCall('--name must not be empty.');
  const options = waitOptions(values);
  const file = input === '-' ? undefined : spelledAsOnDisk(resolve(input));
  const text = file ? readText(disk, file) : await standardInput();
  const round = submitPlan({ text, file, name: values.name, folder: values.dir, root: options.root });
  return showRound(round, {
    ...options,
    noOpen: values['no-open'],
    whatNext: (answered) => whatNext(answered, round.sha256),
  });
}

async function standardInput(): Promise<string> {
  const bytes = await buffer(process.stdin);
  return readText({ ...disk, read: () => bytes, shown: () => 'the standard input' }, '-');
}

function whatNext({ plan, exitCode, review }: Answered, sha256: string): string[] {
  if (!plan) return [];
  const edited = `The plan was edited while it was open. These answers are to ${shown(plan.source)}: read that first.`;
  return [
    ...(plan.sha256 === sha256 ? [] : [edited]),
    ...(exitCode === 0 ? [afterGoAhead(review)] : howToReplyToPlan(plan.openIds, 'run the same command again')),
  ];
}
