import { type Answered, howToReplyToChange, howToReplyToPlan } from '../../core/index.ts';
import { shown } from '../files/disk.ts';
import { openAndWait } from '../open/open-and-wait.ts';
import { parseCall, wrongCall } from './call.ts';
import { afterGoAhead, asArgument, printOutcome, WAIT_FLAGS, waitOptions } from './wait.ts';

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseCall(args, WAIT_FLAGS);
  const [file, surplus] = positionals;
  if (file === undefined || surplus !== undefined) {
    throw wrongCall('Call it like this: verdict open REVIEW [--timeout SECONDS] [--port N]');
  }
  if (/\.(md|markdown)$/i.test(file)) {
    throw wrongCall(`${file} is Markdown, and no review. To review it, run: verdict plan ${asArgument(file)}`);
  }
  return printOutcome(await openAndWait(file, waitOptions(values)), howToReply);
}

function howToReply({ review, isOpen, exitCode, continuedIn, plan, change }: Answered): string[] {
  if (continuedIn) return [`This round is continued, and may be overtaken. The last is ${shown(continuedIn)}.`];
  if (plan && exitCode !== 0) return howToReplyToPlan(plan.openIds, 'give it to verdict plan again');
  if (change && exitCode !== 0) return howToReplyToChange(change.openIds, 'run verdict diff again as before');
  const name = asArgument(shown(review));
  const toReport = `To write the report, run: verdict report ${name}`;
  if (plan) return [toReport, afterGoAhead(review)];
  if (change || !isOpen) return [toReport];
  return [
    `${exitCode === 0 ? 'To reply to the open points' : 'To reply'}, run: verdict next ${name}`,
    'That writes the next round, with every open point carried. Fill in your replies there, and run verdict open on it.',
  ];
}
