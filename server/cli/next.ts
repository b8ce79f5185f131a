import { resolve } from 'node:path';
import { EXIT, parseCall, wrongCall } from './call.ts';
import { print } from './print.ts';
import { reviewNamed } from './review-name.ts';
import { serviceAt } from './service.ts';

export function run(args: string[]): number {
  const { values, positionals } = parseCall(args, { root: { type: 'string' } });
  const [review, out, extra] = positionals;
  if (!review || extra !== undefined) throw wrongCall('Call it like this: verdict next REVIEW [OUT]');
  const { kind, text } = serviceAt(values.root).nextRound(reviewNamed(review), out && resolve(out));
  print(kind === 'written' ? `${text} Replace each [[fill in: …]]; "verdict check" lists them.` : text);
  return EXIT.ok;
}
