import { type Answered, howToReplyToPlan } from '../../core/index.ts';
import { shown } from '../files/disk.ts';
import { openAndWait } from '../open/open-and-wait.ts';
import { asArgument, parseCall, wrongCall } from './call.ts';
import { reviewNamed } from './review-name.ts';
import { afterChangesAsked, afterGoAhead, printOutcome, WAIT_FLAGS, waitOptions } from './wait.ts';

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseCall(args, WAIT_FLAGS);
  const [file, surplus] = positionals;
  if (file === undefined || surplus !== undefined) {
    throw wrongCall('Call it like this: verdict open REVIEW [--timeout SECONDS] [--port N]');
  }
  return printOutcome(await openAndWait(reviewNamed(file), waitOptions(values)), howToReply);
}

function howToReply({ review, isOpen, exitCode, continuedIn, plan, change }: Answered): string[] {
  if (continuedIn) return [`This round is continued, and may be overtaken. The last is ${shown(continuedIn)}.`];
  if (plan && exitCode !== 0) return howToReplyToPlan(plan.openIds, 'give it to verdict plan again');
  if (change && exitCode !== 0) return afterChangesAsked(change.openIds, 'run verdict diff again as before');
  const name = asArgument(shown(review));
  const toReport = `To write the report, run: verdict report ${name}`;
  if (plan) return [toReport, afterGoAhead(review)];
  if (change || !isOpen) return [toReport];
  return [
    `${exitCode === 0 ? 'To reply to the open points' : 'To reply'}, run: verdict next ${name}`,
    'That writes the next round, with every open point carried. Fill in your replies there, and run verdict open on it.',
  ];
}
