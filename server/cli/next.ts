import { resolve } from 'node:path';
import { writeNextRound } from '../rounds/next.ts';
import { parseCall, WrongCall } from './call.ts';
import { requireReviewName } from './review-name.ts';
import { announce, openChain } from './written.ts';

export function run(args: string[]): number {
  const { values, positionals } = parseCall(args, { root: { type: 'string' } });
  const [review, out, extra] = positionals;
  if (!review || extra !== undefined) throw new WrongCall('Call it like this: verdict next REVIEW [OUT]');
  if (out !== undefined) requireReviewName(out);
  const { host, document } = openChain(review, values.root);
  const result = writeNextRound(host, document, out && resolve(out));
  const advice = result.kind === 'written' ? ' Replace each [[fill in: …]]; "verdict check" lists them.' : '';
  return announce({ ...result, text: result.text + advice });
}
